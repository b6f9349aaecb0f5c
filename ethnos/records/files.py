"""Records on disk."""

from pathlib import Path

from ethnos.records.disk import blaming, read_text, write_atomically, writing
from ethnos.records.reader import parse_record
from ethnos.records.record import MOST_BYTES, Record
from ethnos.records.replay import replay
from ethnos.records.writer import record_text


def read_record(path: str | Path) -> Record:
    """Raises an `EthnosError` that names the file and quotes the value at fault."""
    path = Path(path)
    text = read_text(path, MOST_BYTES)
    with blaming(path):
        return parse_record(text)


def write_record(path: str | Path, record: Record) -> None:
    """Writes all of the record or leaves the file as it was. Raises `FileError`."""
    path = Path(path)
    with writing(path):
        write_atomically(path, record_text(record, ended=replay(record).ended))
