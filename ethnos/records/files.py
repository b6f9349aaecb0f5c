"""Records on disk."""

from pathlib import Path

from ethnos.records.disk import blaming, read_text, write_atomically, writing
from ethnos.records.folders import games_folder
from ethnos.records.originals import keep_original
from ethnos.records.reader import parse_record, says_it_ended
from ethnos.records.record import MOST_BYTES, Record
from ethnos.records.replay import replay
from ethnos.records.writer import record_text
from ethnos.state.messages import EthnosError

__all__ = ["MOST_BYTES", "read_record", "write_record"]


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
        if path.parent == games_folder() and path.is_file() and _was_edited(path):
            keep_original(path, path.read_bytes())
        write_atomically(path, record_text(record, ended=replay(record).ended))


def _was_edited(path: Path) -> bool:
    try:
        text = read_text(path, MOST_BYTES)
        return text != record_text(parse_record(text), ended=says_it_ended(text))
    except EthnosError:
        return True
