"""The ways in which a match comes to be."""

import secrets
from collections.abc import Sequence
from datetime import datetime

from attrs import evolve

from ethnos.match.match import Match
from ethnos.records.autosave import Autosave
from ethnos.records.record import BranchPoint, Record, tidy_title
from ethnos.records.replay import replay


def new_match(record: Record) -> Match:
    """Plays on from the record's last move as a game of its own: with a new id, today's date and a new file."""
    now = datetime.now().astimezone().isoformat(timespec="seconds")
    return Match(replay(evolve(record, id=secrets.token_hex(8), played=now)), Autosave())


def branched(source: Record, moves: int, bots: Sequence[str | None]) -> Record:
    """The game after that many moves, with these bots in its seats."""
    return evolve(
        source.afresh(source.seed),
        players=tuple(evolve(seat, bot=bot) for seat, bot in zip(source.players, bots, strict=True)),
        moves=source.moves[:moves],
        position=source.position,
        branched_from=BranchPoint(moves, tidy_title(source.title or ", ".join(source.names)) or "", source.id),
    )
