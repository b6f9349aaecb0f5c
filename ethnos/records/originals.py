"""Copies of files that people edited, made before the game writes over their comments and their layout."""

from pathlib import Path
from zlib import crc32

from ethnos.records.disk import write_atomically
from ethnos.records.folders import originals_folder


def keep_original(path: Path, contents: bytes) -> None:
    """The same contents are kept only once. Raises `OSError`."""
    write_atomically(originals_folder() / f"{path.stem[:100]}-{crc32(contents):08x}{path.suffix}", contents)
