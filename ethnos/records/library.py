"""The saved games: one file each, in one folder."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import closing, nullcontext, suppress
from datetime import datetime
from functools import lru_cache
from itertools import count, islice
from pathlib import Path

from attrs import evolve, frozen

from ethnos.records.autosave import Autosave, leave_opened_mark
from ethnos.records.disk import FileError, shown, trouble, writing
from ethnos.records.files import read_record, write_record
from ethnos.records.folders import exports_folder, games_folder
from ethnos.records.lock import GameInUseError, library_lock
from ethnos.records.record import Record, plain, tidy_title
from ethnos.records.replay import Replay, replay
from ethnos.state.messages import EthnosError, Message, message
from ethnos.state.rules import Numbers

_LONGEST_FILE_STEM = 50
_QUICKLY_SEARCHED = 20


@frozen
class SavedGame:
    path: Path
    modified: datetime


@frozen
class Summary:
    """An unreadable file has only an `error`. One with a bad move also says how far it gets."""

    record: Record | None = None
    age: int = 0
    winners: Numbers = ()
    glory: Numbers = ()
    error: Message | None = None
    stand_ins: Numbers = ()
    """The people's seats in which a bot has moved."""


def game_files() -> Iterator[tuple[str, os.stat_result]]:
    """The name and status of each saved game's file, in no order. None is opened. Raises `FileError`."""
    try:
        with os.scandir(f"{games_folder()}/.") as entries:  # the dot fails in a folder that can only be listed
            for entry in entries:
                with suppress(OSError):
                    if entry.name.lower().endswith(".json") and not entry.name.startswith(".") and entry.is_file():
                        yield entry.name, entry.stat()
    except FileNotFoundError:
        return
    except OSError as error:
        reason = message("Cannot read {path}: {trouble}.", path=shown(games_folder()), trouble=trouble(error))
        raise FileError(reason) from None


def saved_games() -> list[SavedGame]:
    """Newest first. Raises `FileError`."""
    folder, found = games_folder(), sorted(((stat.st_mtime, name) for name, stat in game_files()), reverse=True)
    return [SavedGame(folder / name, local_time(seconds)) for seconds, name in found]


def summarise(path: Path) -> Summary:
    try:
        record = read_record(path)
        return evolve(_summary(record), record=record)  # an equal record in the cache may differ in unknown keys
    except EthnosError as error:
        return Summary(error=error.reason)
    except Exception as error:  # one game that crashes the engine must not shut the player out of the title
        return Summary(error=message("Something unexpected went wrong: {error}", error=plain(repr(error))))


def is_large() -> bool:
    """Whether there are too many games to look through while a screen opens."""
    with suppress(FileError):
        return any(islice(game_files(), _QUICKLY_SEARCHED, None))
    return False


def rename(path: Path, title: str) -> None:
    """Gives the game a title, or none if it is blank. The file keeps its name."""
    _amend(path, lambda game: evolve(game.record, title=tidy_title(title)))


def amend(path: Path, change: Callable[[Record], Record]) -> None:
    """Rewrites the record in a file. Raises `GameInUseError`, or another `EthnosError`."""
    _amend(path, lambda game: change(game.record))


def open_secrets(path: Path) -> None:
    """Marks an unfinished game for good. If it is open somewhere, its holder does that at the next move.

    A game that has ended since it was put on show keeps its result.
    """
    with writing(path), suppress(GameInUseError):
        leave_opened_mark(read_record(path), path)
        _amend(path, lambda game: game.record if game.ended else evolve(game.record, secrets_opened=True))


def _amend(path: Path, change: Callable[[Replay], Record]) -> None:
    """Rewrites a game's file, in the library or anywhere else. It keeps its date. Raises `GameInUseError`."""
    held, game = Autosave.open(path)
    with closing(held), writing(path):
        before = path.stat()
        held.write(change(game), game.ended)
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def delete(path: Path) -> None:
    """Raises `GameInUseError` or `FileError`."""
    record = summarise(path).record
    with closing(Autosave(path, record)) if record else nullcontext():
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            reason = message("Cannot delete {path}: {trouble}.", path=shown(path), trouble=trouble(error))
            raise FileError(reason) from None


def export(path: Path) -> Path:
    """Copies a game to where the player can find it, and never over another file."""
    record = read_record(path)
    words = re.sub(r"[\W_]+", " ", record.title or " ".join(record.names))
    stem = f"Ethnos {words.strip()}"[:_LONGEST_FILE_STEM].strip()
    names = (f"{stem}.json" if number == 1 else f"{stem} ({number}).json" for number in count(1))
    with library_lock(), writing(exports_folder()):
        copy = next(copy for name in names if not (copy := exports_folder() / name).exists())
        write_record(copy, record)
    return copy


@lru_cache(maxsize=256)
def _summary(record: Record) -> Summary:
    played = replay(record)
    return Summary(
        record, played.final.age, played.final.winners, played.final.glory, played.error, tuple(played.stand_ins)
    )


def local_time(seconds: float) -> datetime:
    try:
        return datetime.fromtimestamp(seconds)
    except (OSError, OverflowError, ValueError):  # Windows knows no time before 1970
        return datetime(1970, 1, 1)
