"""The story of one seat's game, in figures: its accuracy, where its margin came from, its habits and its mistakes."""

from collections.abc import Collection, Mapping
from math import exp, fsum
from typing import NamedTuple

from attrs import frozen

from ethnos.bots.network.race_features import margin
from ethnos.coach.habits import Lapses, habits_in
from ethnos.coach.luck import AgeLuck, luck_by_age
from ethnos.coach.review import (
    BestMove,
    Mistake,
    Verdicts,
    best_move,
    costs,
    decisions_of,
    mistake,
    moves_of,
    suspects,
)
from ethnos.records.replay import Replay
from ethnos.state.messages import Message
from ethnos.state.phases import Question
from ethnos.state.results import SOURCES, glory_by_source
from ethnos.state.table import Table

HABITS_SHOWN, MISTAKES_SHOWN = 3, 5
STRICTNESS = 1.2
"""Accuracy falls by a factor of e for each 1 / STRICTNESS Glory that is given away in a mean turn."""


class Grade(NamedTuple):
    accuracy: int | None
    """From 0 to 100, or None if the player had no turn."""
    given_away: float


class Split(NamedTuple):
    """What made the final margin over the mean of the rivals, in whole Glory. The parts add up to that margin."""

    own: int
    rivals: int
    cards: int
    """Whatever decisions do not explain."""
    stand_in: int = 0
    """What the decisions of a bot that stood in for the player cost."""

    @property
    def margin(self) -> int:
        return sum(self)


class Gap(NamedTuple):
    """The source of Glory in which the winner gained most on a player, and what it paid each."""

    source: Message
    winners: int
    own: int


@frozen
class Story:
    turns: int
    """How many turns the player took in person."""
    grade: Grade
    ages: tuple[Grade, ...]
    split: Split | None
    """None until the game is over, since it needs every hand."""
    has_won: bool
    habits: tuple[Lapses, ...]
    mistakes: tuple[Mistake, ...]
    best: BestMove | None
    luck: tuple[AgeLuck, ...] = ()
    """Empty until the game is over."""
    gap: Gap | None = None
    stand_in_turns: int = 0
    """How many turns a bot took for the player. They count in no grade, habit or mistake."""


def story_of(game: Replay, seat: int, verdicts: Verdicts) -> Story:
    """A seat's story, from the verdicts on its decisions and, once the game is over, on everyone's."""
    numbers = decisions_of(game, seat)
    charged, turns = costs(game, numbers, verdicts), _turns(game, numbers)
    by_age = [[n for n in numbers if game.states[n - 1].age == age] for age in range(1, game.final.age + 1)]
    upheld = [n for n in suspects(game, seat, verdicts) if verdicts[n].holds or verdicts[n].is_decisive]
    split, luck = None, []
    if game.final.is_over:
        split = split_of(game, seat, verdicts)
        luck = luck_by_age(game, seat, verdicts, _effects(game, seat, verdicts), split.cards)
    return Story(
        turns=turns,
        grade=grade(game, numbers, charged),
        ages=tuple(grade(game, age, charged) for age in by_age),
        split=split,
        has_won=seat in game.final.winners,
        habits=tuple(habits_in(game, seat, verdicts)[:HABITS_SHOWN]),
        mistakes=tuple(mistake(game, n, verdicts[n], charged[n]) for n in upheld[:MISTAKES_SHOWN]),
        best=best_move(game, numbers, verdicts),
        luck=tuple(luck),
        gap=_widest_gap(game.final, seat) if split and seat not in game.final.winners else None,
        stand_in_turns=_turns(game, moves_of(game, seat)) - turns,
    )


def grade(game: Replay, numbers: Collection[int], charged: Mapping[int, float]) -> Grade:
    """The grade of these decisions, given what each costly one was `charged`."""
    given_away, turns = fsum(charged.get(number, 0) for number in numbers), _turns(game, numbers)
    return Grade(round(100 * exp(-STRICTNESS * given_away / turns)) if turns else None, round(given_away, 1))


def split_of(game: Replay, seat: int, verdicts: Verdicts) -> Split:
    """Where a seat's final margin came from, in a game that is over."""
    effects, decisions, moves = _effects(game, seat, verdicts), decisions_of(game, seat), moves_of(game, seat)
    parts = decisions, effects.keys() - moves, set(moves) - set(decisions)
    own, rivals, stand_in = (round(round(fsum(effects.get(n, 0) for n in numbers), 1)) for numbers in parts)
    return Split(own, rivals, round(margin(game.final.glory, seat)) - own - rivals - stand_in, stand_in)


def _effects(game: Replay, seat: int, verdicts: Verdicts) -> dict[int, float]:
    """What each costly move of the game did to this seat's margin, by the move's number.

    The margin is measured against the rivals' mean, so what one rival gives away is divided by the number of rivals.
    """
    effects: dict[int, float] = {}
    stand_ins = game.stand_in_moves
    for mover in game.final.seats:
        share = -1 if mover == seat else 1 / (len(game.final.players) - 1)
        for numbers in (decisions_of(game, mover), [n for n in moves_of(game, mover) if n in stand_ins]):
            effects |= {number: share * cost for number, cost in costs(game, numbers, verdicts).items()}
    return effects


def _turns(game: Replay, numbers: Collection[int]) -> int:
    return sum(game.states[number - 1].question is Question.ACTION for number in numbers)


def _widest_gap(table: Table, seat: int) -> Gap | None:
    theirs, own = (glory_by_source(table.history, each) for each in (table.winners[0], seat))
    source = max(SOURCES, key=lambda each: theirs[each] - own[each])
    return Gap(SOURCES[source], theirs[source], own[source]) if theirs[source] > own[source] else None
