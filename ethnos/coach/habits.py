"""Habits: the kinds of costly decision that a player makes again and again."""

from collections import Counter
from collections.abc import Callable
from math import fsum

from attrs import frozen

from ethnos.coach.effects import Effects, age_may_end
from ethnos.coach.review import (
    Mistake,
    Verdict,
    Verdicts,
    as_played,
    cost_alone,
    costs,
    decisions_of,
    mistake,
    rest_of_turn,
    view_before,
)
from ethnos.records.replay import Replay
from ethnos.state.messages import Message, message
from ethnos.state.moves import Band, Draw, Keep, Pass, TakeTroll

LEAST_COST, LEAST_TURNS = 2.0, 2
SMALL_BAND, MANY_CARDS = 3, 3


@frozen
class Habit:
    id: str
    name: Message
    advice: Message
    shows_in: Callable[[Effects, Effects], bool]
    """Whether a decision shows the habit, given the turn that was played and the better one."""


@frozen
class Lapses:
    """One habit in one game."""

    habit: Habit
    mistakes: tuple[Mistake, ...]
    """The decisions that show it, in the order of play."""
    cost: float
    """What they cost in all. A band that was put off on several of them is charged only once."""


def _left_a_power(played: Effects, better: Effects) -> bool:
    match played.move, better.move:
        case Pass(), _:
            return True
        case Keep(kept), Keep(more):
            return len(kept) < len(more)
        case TakeTroll(value), TakeTroll(higher):
            return value < higher
    return False


def _risked_the_dragon(played: Effects, better: Effects) -> bool:
    return _put_off_a_band(played, better) and age_may_end(played.view)


def _waited_too_long(played: Effects, better: Effects) -> bool:
    return _put_off_a_band(played, better) and not age_may_end(played.view)


def _put_off_a_band(played: Effects, better: Effects) -> bool:
    return played.recruits and better.bands_played > 0


def _drew_blind(played: Effects, better: Effects) -> bool:
    return isinstance(played.move, Draw) and better.taken is not None


def _took_a_poor_card(played: Effects, better: Effects) -> bool:
    return played.taken is not None and better.recruits


def _fed_rivals(played: Effects, better: Effects) -> bool:
    return played.given_away >= max(MANY_CARDS, better.given_away + 1)


def _chose_a_poor_leader(played: Effects, better: Effects) -> bool:
    mine, best = played.move, better.move
    return isinstance(mine, Band) and isinstance(best, Band) and Counter(mine.cards) == Counter(best.cards)


def _wasted_a_marker(played: Effects, better: Effects) -> bool:
    wasted = [kingdom for kingdom in played.marked if kingdom not in better.marked]
    return any(not played.bought(kingdom) for kingdom in wasted)


def _played_too_small(played: Effects, better: Effects) -> bool:
    is_small = 0 < played.size_played <= SMALL_BAND
    return is_small and (better.recruits or better.size_played > played.size_played)


HABITS = (
    Habit(
        "unused_powers",
        message("Leaving a power unused"),
        message("Take all that a power offers: an extra band, cards, the best token."),
        _left_a_power,
    ),
    Habit(
        "last_dragon",
        message("Holding cards as the last Dragon nears"),
        message("Once any draw may end the Age, play the band that you have."),
        _risked_the_dragon,
    ),
    Habit(
        "late_bands",
        message("Playing bands too late"),
        message("When a band can win a good marker, play it and start the next."),
        _waited_too_long,
    ),
    Habit(
        "blind_draws",
        message("Drawing blind past a useful card"),
        message("Look at the display first: a card that fits beats a guess."),
        _drew_blind,
    ),
    Habit(
        "poor_cards",
        message("Taking cards that do little for you"),
        message("Take what grows your band. If nothing on display does, draw."),
        _took_a_poor_card,
    ),
    Habit(
        "idle_markers",
        message("Markers that bought nothing"),
        message("See what the new place pays. If nothing, lead elsewhere or wait."),
        _wasted_a_marker,
    ),
    Habit(
        "poor_leaders",
        message("Choosing the wrong leader"),
        message("Try each card as leader: it decides the kingdom and the power."),
        _chose_a_poor_leader,
    ),
    Habit(
        "feeding",
        message("Feeding your rivals"),
        message("Your spare cards go to them: play a band when it leaves few behind."),
        _fed_rivals,
    ),
    Habit(
        "small_bands",
        message("Playing bands too small"),
        message("If there is time, let a band grow: each new card is worth more."),
        _played_too_small,
    ),
)
"""A decision is put down to the first of these habits that it shows, so that none is charged twice."""


def habits_in(game: Replay, seat: int, verdicts: Verdicts) -> list[Lapses]:
    """The habits that a player showed on at least `LEAST_TURNS` different turns, with the costliest first."""
    decisions = decisions_of(game, seat)
    shown: dict[Habit, list[int]] = {}
    for number in decisions:
        if verdicts[number].loss and (habit := _habit_shown(game, number, verdicts[number])):
            shown.setdefault(habit, []).append(number)
    charged, found = costs(game, decisions, verdicts), []
    for habit, numbers in shown.items():
        cost = round(fsum(charged.get(number, 0) for number in numbers), 1)
        turn_ends = {number + len(rest_of_turn(game, number)) for number in numbers}
        if cost >= LEAST_COST and len(turn_ends) >= LEAST_TURNS:
            mistakes = (mistake(game, n, verdicts[n], round(cost_alone(game, n, verdicts[n]), 1)) for n in numbers)
            found.append(Lapses(habit, tuple(mistakes), cost))
    return sorted(found, key=lambda lapses: -lapses.cost)


def _habit_shown(game: Replay, number: int, verdict: Verdict) -> Habit | None:
    """The habit that a costly decision shows, if any.

    It must show in the turn as it was really played. It must also show in the best way to finish that turn, or else
    the fault lies with a later decision of the turn, which is judged by itself.
    """
    seen = view_before(game, number)
    better = Effects(seen, verdict.other.option(seen).turn)
    turns = [Effects(seen, each.turn) for each in (as_played(game, number, verdict), verdict.played.option(seen))]
    return next((habit for habit in HABITS if all(habit.shows_in(turn, better) for turn in turns)), None)
