"""The story of one seat's game, in figures: its accuracy, where its margin came from, its habits and its mistakes."""

from collections.abc import Collection, Mapping
from math import exp, fsum
from typing import NamedTuple

from attrs import frozen

from ethnos.coach.habits import Habit, habits_in
from ethnos.coach.review import (
    BestMove,
    Finding,
    Mistake,
    Verdicts,
    best_move,
    costs,
    decisions_of,
    mistake,
    suspects,
)
from ethnos.records.replay import Replay
from ethnos.state.events import DragonDrawn
from ethnos.state.messages import Message
from ethnos.state.phases import Question
from ethnos.state.results import SOURCES, glory_by_source
from ethnos.state.table import Table

HABITS_SHOWN, MISTAKES_SHOWN = 3, 5
REAL_LUCK = 5
"""In Glory. Less is within the error of the estimates."""
STRICTNESS = 1.2
"""Accuracy falls by a factor of e for each 1 / STRICTNESS Glory that is given away in a mean turn."""


class Grade(NamedTuple):
    accuracy: int
    """From 0 to 100."""
    given_away: float


class Split(NamedTuple):
    """What made the final margin over the mean of the rivals, in whole Glory. The three parts add up to it."""

    own: int
    rivals: int
    cards: int
    """Whatever decisions do not explain."""

    @property
    def margin(self) -> int:
        return sum(self)


class Blow(NamedTuple):
    """A fall in a player's prospects between two of their decisions."""

    cost: int
    after: int
    """The number of the earlier one."""
    age_ended: int | None
    cards_held: int
    """Just before that Age's last move."""


class Gap(NamedTuple):
    """The source of Glory in which the winner gained most on a player, and what it paid each."""

    source: Message
    winners: int
    own: int


@frozen
class Lapses:
    """One habit in one game."""

    habit: Habit
    mistakes: tuple[Mistake, ...]
    """In the order of play."""

    @property
    def cost(self) -> float:
        return round(fsum(mistake.cost for mistake in self.mistakes), 1)


@frozen
class Story:
    turns: int
    grade: Grade
    ages: tuple[Grade, ...]
    split: Split | None
    """None until the game is over, since it needs every hand."""
    has_won: bool
    habits: tuple[Lapses, ...]
    mistakes: tuple[Mistake, ...]
    best: BestMove | None
    blow: Blow | None = None
    """The worst luck, if the cards were against the player."""
    gap: Gap | None = None

    @property
    def setbacks(self) -> list[Gap | Blow]:
        return [setback for setback in (self.gap, self.blow) if setback]

    @property
    def findings(self) -> list[Finding]:
        return [*self.mistakes, *filter(None, [self.best])]


def story_of(game: Replay, seat: int, verdicts: Verdicts) -> Story:
    """From the verdicts on the seat's decisions and, once the game is over, on everyone's."""
    numbers, charged = decisions_of(game, seat), costs(game, seat, verdicts)
    by_age = [[n for n in numbers if game.states[n - 1].age == age] for age in range(1, game.final.age + 1)]
    upheld = [n for n in suspects(game, seat, verdicts) if verdicts[n].holds or verdicts[n].is_decisive]
    whole = grade(game, numbers, charged)
    split = _split(game, seat, whole.given_away, verdicts) if game.final.is_over else None
    return Story(
        turns=_turns(game, numbers),
        grade=whole,
        ages=tuple(grade(game, age, charged) for age in by_age),
        split=split,
        has_won=seat in game.final.winners,
        habits=lapses(game, seat, verdicts)[:HABITS_SHOWN],
        mistakes=tuple(mistake(game, n, verdicts[n], charged[n]) for n in upheld[:MISTAKES_SHOWN]),
        best=best_move(game, numbers, verdicts),
        blow=_worst_blow(game, seat, split, verdicts) if split and split.cards <= -REAL_LUCK else None,
        gap=_widest_gap(game.final, seat) if split and seat not in game.final.winners else None,
    )


def grade(game: Replay, numbers: Collection[int], charged: Mapping[int, float]) -> Grade:
    given_away = fsum(charged.get(number, 0) for number in numbers)
    return Grade(round(100 * exp(-STRICTNESS * given_away / max(1, _turns(game, numbers)))), round(given_away, 1))


def lapses(game: Replay, seat: int, verdicts: Verdicts) -> tuple[Lapses, ...]:
    return tuple(
        Lapses(habit, tuple(mistake(game, number, verdicts[number], cost) for number, cost in moves.items()))
        for habit, moves in habits_in(game, seat, verdicts).items()
    )


def _turns(game: Replay, numbers: Collection[int]) -> int:
    return sum(game.states[number - 1].question is Question.ACTION for number in numbers)


def _split(game: Replay, seat: int, given_away: float, verdicts: Verdicts) -> Split:
    """What a rival gives away is shared among the others."""
    glory, rivals = game.final.glory, game.final.clockwise_from(seat)[1:]
    margin = round(glory[seat] - sum(glory[rival] for rival in rivals) / len(rivals))
    own = -round(given_away)
    theirs = round(fsum(cost for rival in rivals for cost in costs(game, rival, verdicts).values()) / len(rivals))
    return Split(own, theirs, margin - own - theirs)


def _widest_gap(table: Table, seat: int) -> Gap | None:
    theirs, own = (glory_by_source(table.history, each) for each in (table.winners[0], seat))
    source = max(SOURCES, key=lambda each: theirs[each] - own[each])
    return Gap(SOURCES[source], theirs[source], own[source]) if theirs[source] > own[source] else None


def _worst_blow(game: Replay, seat: int, split: Split, verdicts: Verdicts) -> Blow | None:
    numbers = decisions_of(game, seat)
    prospects = [max(verdicts[n].played.margin, verdicts[n].other.margin) for n in numbers[1:]] + [split.margin]
    falls = [round(verdicts[n].played.margin - then) for n, then in zip(numbers, prospects, strict=False)]
    if max(falls, default=0) < REAL_LUCK:
        return None
    cost, number, following = max(zip(falls, numbers, [*numbers[1:], len(game.states)], strict=True))
    for before, events in zip(game.states[number - 1 : following - 1], game.events[number - 1 :], strict=False):
        if any(isinstance(event, DragonDrawn) and event.ends_age for event in events):
            return Blow(cost, number, before.age, len(before.hands[seat]))
    return Blow(cost, number, None, 0)
