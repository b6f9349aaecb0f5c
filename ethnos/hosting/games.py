"""The games behind the lobby's tables. A table names its game by id, so the file may be renamed or go missing."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from ethnos.bots.levels import BOT_NAMES
from ethnos.hosting.group import Chair, Listing, Reach, Stage
from ethnos.match.match import Match
from ethnos.match.starting import open_match
from ethnos.records.autosave import Autosave
from ethnos.records.folders import games_folder
from ethnos.records.library import Summary, game_files, saved_games, summarise
from ethnos.records.reader import parse_record
from ethnos.records.record import Record
from ethnos.records.replay import replay
from ethnos.state.messages import EthnosError, message


def game_key(record: Record, path: Path | None) -> str:
    """What tells one game from another. A record with no id is known by its file."""
    return record.id or str(path and path.resolve())


def file_of(path: Path) -> str:
    """A game in the library goes by its file's name alone, so that the whole data folder can move."""
    return path.name if path.parent.resolve() == games_folder().resolve() else str(path.resolve())


def chairs_for(record: Record) -> list[Chair]:
    """A free chair for each of the game's people, and one for each bot."""
    return [Chair(bot=seat.bot if seat.bot in BOT_NAMES else None) for seat in record.players]


def private_listing(record: Record) -> Listing:
    return Listing(reach=Reach.PRIVATE, stage=Stage.PLAYING, chairs=chairs_for(record))


def find_game(listing: Listing) -> tuple[Path, Summary]:
    """The file that holds a table's game, and what is in it. Raises `EthnosError`."""
    path = games_folder() / listing.file
    summary = _summary(path)
    if summary.record and listing.game in ("", game_key(summary.record, path)):
        return path, summary
    named = ((file, _summary(file)) for file in _files_naming(listing.game))
    if found := [(file, each) for file, each in named if each.record and each.record.id == listing.game]:
        return max(found, key=lambda each: len(each[1].record.moves) if each[1].record else 0)
    raise EthnosError(message("Its game is missing from the host's library, or cannot be read."))


def open_game(listing: Listing) -> Match:
    """Holds a table's unfinished game. Raises `EthnosError`."""
    unsaved = parse_record(listing.unsaved) if listing.unsaved else None
    try:
        path, _ = find_game(listing)
    except EthnosError:
        if not unsaved:
            raise
        return Match(replay(unsaved), Autosave.new(unsaved))
    match = open_match(path)
    is_behind = unsaved and unsaved.id == match.record.id and len(unsaved.moves) >= len(match.moves)
    return Match(replay(unsaved), match.autosave) if unsaved and is_behind else match


def unfinished_games() -> Iterator[tuple[Path, Record]]:
    """The library's games that people could play on, the latest first. Raises `EthnosError`."""
    for path in (game.path for game in saved_games()):
        summary = _summary(path)
        if summary.record and not (
            summary.winners or summary.error or all(seat.bot for seat in summary.record.players)
        ):
            yield path, summary.record


def _changed_at(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return None


def _summary(path: Path) -> Summary:
    return _summary_then(path, changed) if (changed := _changed_at(path)) else Summary()


@lru_cache(maxsize=2048)
def _summary_then(path: Path, _: object) -> Summary:
    return summarise(path)


def _files_naming(game: str) -> list[Path]:
    return _search(game, games_folder(), _changed_at(games_folder())) if game else []


@lru_cache(maxsize=256)
def _search(game: str, folder: Path, _: object) -> list[Path]:
    """Looks through the bytes of the whole library, once for each state of its folder."""
    found = []
    with suppress(EthnosError):
        for name, _ in game_files():
            with suppress(OSError):
                found += [folder / name] if game.encode() in (folder / name).read_bytes() else []
    return sorted(found)
