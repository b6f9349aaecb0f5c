"""Renaming a person, which rewrites the name in each of their records. Taking another person's name merges the two."""

from collections.abc import Sequence

from attrs import evolve

from ethnos.people.hall_of_fame import HallOfFame
from ethnos.people.index import Index
from ethnos.people.names import person_key
from ethnos.records.folders import games_folder
from ethnos.records.library import _amend as amend
from ethnos.records.record import Record
from ethnos.state.messages import EthnosError, message


def files_to_rename(house: HallOfFame, old: str, new: str) -> list[str]:
    """The files that name this person. Raises `EthnosError` if any would then have two seats of one name."""
    files = []
    for game in house.games:
        if own := next((score for score in game.scores if _is_called(score.name, score.bot, old)), None):
            if any(person_key(score.name) == person_key(new) for score in game.scores if score is not own):
                raise EthnosError(
                    message("{one} and {other} sat at one table, so they cannot be one person.", one=old, other=new)
                )
            files.append(game.file)
    return files


def rename_in(files: Sequence[str], old: str, new: str) -> None:
    """Raises `EthnosError` at a file that cannot be rewritten. Renaming again takes up the rest."""

    def renamed(record: Record) -> Record:
        seats = list(record.players)
        if own := next((seat for seat in seats if _is_called(seat.name, seat.bot, old)), None):
            seats[seats.index(own)] = evolve(own, name=new)
        return evolve(record, players=tuple(seats))

    try:
        for file in files:
            amend(games_folder() / file, renamed)
    finally:
        Index().forget(files)


def _is_called(name: str, bot: str | None, wanted: str) -> bool:
    return bot is None and person_key(name) == person_key(wanted)
