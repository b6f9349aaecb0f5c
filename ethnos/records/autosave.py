"""Holding one game, and keeping it safe on disk move after move."""

import os
import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from tempfile import gettempdir
from typing import Self

from attrs import evolve

from ethnos.records.disk import encode, shown, sweep, trouble, write_atomically
from ethnos.records.files import read_record
from ethnos.records.folders import data_folder, exports_folder, games_folder
from ethnos.records.lock import GameInUseError, GameLock, file_stem
from ethnos.records.originals import keep_original
from ethnos.records.record import MOST_BYTES, Record
from ethnos.records.replay import Replay, replay
from ethnos.records.writer import record_text
from ethnos.state.messages import Message, message


class Autosave:
    """The one writer of a game's file, from `new` or `open` until `close`.

    While that file cannot be written, the game goes to a spare file in another folder, where `open` finds it again.
    If something else changes the file, this line of play leaves it alone and goes on in a new one, under a new id.
    """

    def __init__(self, path: Path, record: Record) -> None:
        self.path, self.record = path, record
        self.spare: Path | None = None
        self.spare_folders = [games_folder(), exports_folder(), Path(gettempdir())]
        self.is_saved = False
        """Whether `record` is on disk, in the game's own file or in the spare."""
        self._lock, self._address = GameLock(record.id or os.path.realpath(path)), ""
        self._seen: bytes | None = None
        """What the file held when it was last read or written."""
        self._written: Record | None = None
        self._original: bytes | None = None
        """What the file held when it was opened, if that is not how the game would have written it."""
        self._failure: Message | None = None
        self._has_split = self._has_ended = self.is_closed = False
        self._lock.take()
        sweep(games_folder())
        sweep(data_folder())

    @classmethod
    def new(cls, record: Record) -> Self:
        """In a new file of the library, from the first `save`."""
        return cls(_new_file(), record)

    @classmethod
    def open(cls, path: Path) -> tuple[Self, Replay]:
        """Raises `GameInUseError`, or another `EthnosError` if the file cannot be read."""
        held = cls(path, read_record(path))
        try:
            return held, held._read()  # again, since its last holder may have moved before letting go
        except BaseException:
            held.close()
            raise

    def _read(self) -> Replay:
        with suppress(OSError):
            self._seen = _contents(self.path)
        self.record = self._written = read_record(self.path)
        if self._seen not in [encode(record_text(self.record, ended=ended)) for ended in (False, True)]:
            self._original = self._seen
        if spares := [spare for spare in self._spares() if os.path.isfile(spare)]:  # noqa: PTH113  (never raises)
            self.spare = max(spares, key=os.path.getmtime)
            self.record = read_record(self.spare)
        game = replay(self.record)
        self._has_ended, self.is_saved = game.ended, True
        return game

    def hosted_at(self, address: str) -> None:
        self._address = address
        self._lock.note(address)

    def close(self) -> None:
        self.is_closed = True
        self._lock.release()

    @property
    def is_in_own_file(self) -> bool:
        return self.is_saved and self.spare is None

    @property
    def warning(self) -> Message | None:
        """What the players must be told."""
        if not self._has_split:
            return self._failure
        split = message(
            "Something else changed this game's file. Both are kept: this game goes on in the library, as {file}.",
            file=self.path.name,
        )
        return message("{first} {second}", first=self._failure, second=split) if self._failure else split

    def save(self, record: Record, ended: bool = False) -> None:
        """Never raises: see `warning`. Afterwards `record` may have another id, or the mark of opened secrets."""
        self.record = record
        if self.is_closed:
            return
        if not self._has_ended and os.path.exists(_opened_mark(record, self.path)):  # noqa: PTH110  (never raises)
            self.record = evolve(record, secrets_opened=True)
        self._failure, self.is_saved = None, True
        try:
            self.write(self.record, ended)
        except OSError as error:
            self._failure = self._save_elsewhere(ended, trouble(error))
        self._has_ended = ended

    def write(self, record: Record, ended: bool) -> None:
        """To the game's own file. Raises `OSError`."""
        self.record, found = record, _contents(self.path)
        if found not in (None, self._seen) or not self._holds_the_lock():
            self._split()
        elif found and record == self._written and not self.spare:
            return
        if self._original:
            keep_original(self.path, self._original)
        contents = encode(record_text(self.record, ended=ended))
        write_atomically(self.path, contents)
        self._seen, self._written, self._original = contents, self.record, None
        self._replace_spare(None)

    def _holds_the_lock(self) -> bool:
        """It may not have been possible to make the lock when the game was opened."""
        try:
            self._lock.take(self._address)
        except GameInUseError:
            return False
        return True

    def _split(self) -> None:
        self._lock.release()
        self.record = evolve(self.record, id=(line := new_id()), split_from=self.record.game_id)
        self.path, self._lock = _new_file(), GameLock(line)
        self._seen = self._original = None
        self._has_split = True
        self._lock.take(self._address)

    def _save_elsewhere(self, ended: bool, cause: Message | str) -> Message:
        text = record_text(self.record, ended=ended)
        for spare in self._spares():
            with suppress(OSError):
                write_atomically(spare, text)
                self._replace_spare(spare)
                return message(
                    "The game cannot be saved in its own file: {trouble}. It is kept in {path}",
                    trouble=cause,
                    path=shown(spare),
                )
        self.is_saved = False
        return message("The game is not being saved: {trouble}.", trouble=cause)

    def _spares(self) -> list[Path]:
        """Named after what the game's own file holds, so that they are taken up only while it is as it was left."""
        name = f"ethnos-unsaved-{file_stem(f'{os.path.realpath(self.path)} {self._seen!r}')}.json"
        return [folder / name for folder in self.spare_folders if folder != self.path.parent]

    def _replace_spare(self, spare: Path | None) -> None:
        """A finished game that reached the library stays there, since it counts."""
        old, self.spare = self.spare, spare
        if old and old != spare and not (self._has_ended and old.parent == games_folder()):
            with suppress(OSError):
                old.unlink()


def new_id() -> str:
    return secrets.token_hex(8)


def leave_opened_mark(record: Record, path: Path) -> None:
    """Whoever plays on in any copy of this game will note that its secrets were opened. Raises `OSError`."""
    write_atomically(_opened_mark(record, path), "")


def _opened_mark(record: Record, path: Path) -> Path:
    return data_folder() / "opened" / file_stem(record.game_id or os.path.realpath(path))


def _new_file() -> Path:
    return games_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(4).hex()}.json"


def _contents(path: Path) -> bytes | None:
    """None if there is no such file. Raises `OSError`."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        return None
