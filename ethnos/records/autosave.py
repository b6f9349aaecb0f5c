"""Keeping one game safe on disk, move after move."""

import os
from datetime import datetime
from pathlib import Path

from ethnos.records.disk import encode, sweep, trouble, write_atomically
from ethnos.records.folders import data_folder, games_folder
from ethnos.records.lock import library_lock
from ethnos.records.originals import keep_original
from ethnos.records.record import MOST_BYTES, Record
from ethnos.records.writer import record_text
from ethnos.state.messages import Message, message


class Autosave:
    """Saves to `path`, or to a new file in the library. It moves to a new one if anything else changes that file."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or new_file_in(games_folder())
        self._seen = _contents(self.path)
        self._original = self._seen
        """What the file held when it was opened, until the first save."""
        with library_lock():
            sweep(games_folder())
            sweep(data_folder())

    def save(self, record: Record, ended: bool = False) -> Message | None:
        """A warning if the game could not be saved. The next save tries again."""
        contents = encode(record_text(record, ended=ended))
        try:
            with library_lock():
                if _contents(self.path) != self._seen:
                    self.path, self._seen, self._original = new_file_in(games_folder()), None, None
                elif self._original and self._original != contents:
                    keep_original(self.path, self._original)
                write_atomically(self.path, contents)
        except OSError as error:
            return message("The game is not being saved: {trouble}.", trouble=trouble(error))
        self._seen, self._original = contents, None
        return None


def new_file_in(folder: Path) -> Path:
    return folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(4).hex()}.json"


def _contents(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError:
        return None
