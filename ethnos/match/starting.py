"""The ways in which a match comes to be."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from attrs import evolve

from ethnos.match.match import Match
from ethnos.records.autosave import Autosave, new_id
from ethnos.records.record import BranchPoint, Record, person_key, tidy_title
from ethnos.records.replay import replay
from ethnos.state.messages import EthnosError

USUAL_RIVAL = "smart"
"""The bot that takes another person's seat in a deal that is played again alone."""


def new_match(record: Record) -> Match:
    """Plays on from the record's last move as a game of its own: with a new id, today's date and a new file."""
    now = datetime.now().astimezone().isoformat(timespec="seconds")
    game = replay(evolve(record, id=new_id(), split_from=None, played=now, ended_at=None))
    return Match(game, Autosave.new(game.record))


def open_match(path: Path) -> Match:
    """Goes on with a saved game in its own file, and holds it until `close`.

    Raises `GameInUseError` if it is open somewhere else, or another `EthnosError` for a bad file or a bad move in it.
    """
    autosave, game = Autosave.open(path)
    if game.error:
        autosave.close()
        raise EthnosError(game.error)
    return Match(game, autosave)


def branched(source: Record, moves: int, bots: Sequence[str | None]) -> Record:
    """The game after that many moves, with these bots in its seats."""
    return evolve(
        source.afresh(source.seed),
        players=tuple(evolve(seat, bot=bot) for seat, bot in zip(source.players, bots, strict=True)),
        moves=source.moves[:moves],
        position=source.position,
        branched_from=BranchPoint(moves, tidy_title(source.title or ", ".join(source.names)) or "", source.id),
    )


def own_seat(record: Record, name: str) -> int:
    """Where someone sits to play this deal alone: in their own seat, or else in the first person's."""
    people = [seat for seat, player in enumerate(record.players) if not player.bot] or [0]
    return next((seat for seat in people if person_key(record.names[seat]) == person_key(name)), people[0])
