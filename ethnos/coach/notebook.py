"""The verdicts on a game, reached a few at a time and kept on disk, so that nobody works one out twice.

A game's file has a line of JSON for each verdict: the move's number, then the fields of `Verdict`. A later line about
a move replaces an earlier one. A line that cannot be read is worked out again.
"""

import json
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ethnos.bots.endings import Fate
from ethnos.coach.review import Valued, Verdict, Verdicts, judge, moves_of, suspects, tested, view_before
from ethnos.coach.story import Story, story_of
from ethnos.records.disk import encode
from ethnos.records.folders import data_folder
from ethnos.records.record import Record, Seat
from ethnos.records.replay import replay
from ethnos.records.writer import record_text
from ethnos.state.moves import parse_move

DECISIONS_A_STEP = 16
"""Judging this many takes about as long as one move by the master. So does playing out one suspect."""
FIRST_PART = 0.7
"""The share of the progress bar that judging the decisions fills. Playing out the suspects fills the rest."""

_replay = lru_cache(maxsize=2)(replay)


class Study(NamedTuple):
    """How far a review has come."""

    verdicts: Verdicts
    progress: float = 0.0
    story: Story | None = None


def study(record: Record, seat: int, known: Verdicts) -> Study:
    """Takes a review one step further. `known` is the last step's verdicts, in case they could not be written down."""
    game, verdicts = _replay(record), stored_verdicts(record)
    verdicts |= {n: verdict for n, verdict in known.items() if n not in verdicts or verdict.holds is not None}
    needed = range(1, len(game.moves) + 1) if game.final.is_over else moves_of(game, seat)
    if missing := [number for number in needed if number not in verdicts]:
        new = {n: judge(view_before(game, n), game.moves[n - 1]) for n in missing[:DECISIONS_A_STEP]}
        return Study(verdicts | _kept(record, new), FIRST_PART * (1 - (len(missing) - len(new)) / len(needed)))
    doubtful = suspects(game, seat, verdicts)
    if untested := [number for number in doubtful if verdicts[number].holds is None]:
        new = {untested[0]: tested(view_before(game, untested[0]), verdicts[untested[0]])}
        return Study(verdicts | _kept(record, new), 1 - (1 - FIRST_PART) * len(untested) / (len(doubtful) + 1))
    return Study(verdicts, 1.0, story_of(game, seat, verdicts))


def stored_verdicts(record: Record) -> dict[int, Verdict]:
    verdicts = {}
    with suppress(OSError):
        for line in verdicts_file(record).read_bytes().splitlines():
            with suppress(ValueError, TypeError):
                number, played, other, is_sound, holds = json.loads(line)
                verdicts[number] = Verdict(_valued(*played), _valued(*other), is_sound, holds)
    return verdicts


def verdicts_file(record: Record) -> Path:
    """The file of a game's verdicts. Its name comes from the deal, rules and moves, so every copy finds it."""
    seats = tuple(Seat(str(seat)) for seat in range(len(record.players)))
    play = Record(
        record.seed, seats, record.rules, record.tribes, record.moves, first=record.first, position=record.position
    )
    return data_folder() / "reviews" / f"{sha256(encode(record_text(play))).hexdigest()[:24]}.jsonl"


def _valued(moves: list[str], margin: float, chance: float, fate: int) -> Valued:
    return Valued(tuple(str(parse_move(move)) for move in moves), float(margin), float(chance), Fate(fate))


def _kept(record: Record, new: dict[int, Verdict]) -> dict[int, Verdict]:
    """Adds the new verdicts to the game's file, and returns them.

    The newline goes before each line, not after it, so that a line which was cut short spoils no other.
    """
    path = verdicts_file(record)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as file:
            file.write("".join("\n" + json.dumps([n, *verdict], separators=(",", ":")) for n, verdict in new.items()))
    return new
