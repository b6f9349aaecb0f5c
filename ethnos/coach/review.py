"""Looking back over a decision, knowing only what its player knew: how it compares with the master's choice."""

from collections.abc import Iterable, Mapping
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from attrs import frozen

from ethnos.bots.chaser import quick_move
from ethnos.bots.endings import Fate, cards_drawn
from ethnos.bots.hidden import imagine
from ethnos.bots.options import Option, Value
from ethnos.bots.whole_turns import WholeTurn
from ethnos.coach.effects import age_may_end
from ethnos.coach.reasons import reason
from ethnos.records.replay import Replay
from ethnos.state.messages import Message
from ethnos.state.moves import DRAW, Band, Draw, Move, Take, parse_move
from ethnos.state.phases import Question
from ethnos.state.turn import play
from ethnos.state.view import View, view

SEED = "review"
GUESSES = 16
LEAST_MISTAKE, LEAST_GAIN = 1.5, 0.5
"""In Glory. A smaller loss counts in the totals, but is not singled out."""
SAFE_DELAY = 0.7
"""The share of the network's charge that putting off a band really costs, while the Age cannot end."""
SUSPECTS = 7
"""How many of the costliest decisions are played out."""


class Valued(NamedTuple):
    """An `Option` as plain data."""

    moves: tuple[str, ...]
    margin: float
    chance: float
    fate: int

    @classmethod
    def of(cls, option: Option) -> "Valued":
        margin, chance = option.value
        return cls(tuple(map(str, option.turn.moves)), round(margin, 2), round(chance, 3), int(option.fate))

    @property
    def move(self) -> Move:
        return parse_move(self.moves[0])

    def option(self, seen: View) -> Option:
        moves, after = tuple(map(parse_move, self.moves)), seen
        draws = isinstance(moves[-1], Draw)
        if seen.question is not Question.PILLAGE:
            state = imagine(seen, SEED)
            for move in moves[: len(moves) - draws]:
                state, _ = play(state, move)
            after = view(state, seen.turn)
        turn = WholeTurn(moves, after, cards_drawn(after) if draws else 0)
        return Option(turn, Value(self.margin, self.chance), Fate(self.fate))


class Verdict(NamedTuple):
    """What the network made of one decision. All else in a review is worked out from these."""

    played: Valued
    other: Valued
    """The best move. If that was played, the obvious move or else the next best, if there is any."""
    is_sound: bool
    """Whether the master might have played it too."""
    holds: bool | None = None
    """Whether the loss held when both moves were played out. None unless they were."""

    @property
    def loss(self) -> float:
        """In Glory, against the mean of the rivals'."""
        return 0.0 if self.is_sound else round(max(0.0, self.other.margin - self.played.margin), 1)

    @property
    def is_decisive(self) -> bool:
        """Whether it threw away a certain win or let in a certain loss, whatever it cost in Glory."""
        return self.played.fate < self.other.fate


Verdicts = Mapping[int, Verdict]
"""By the move's number, from 1."""


def judge(seen: View, move: Move) -> Verdict:
    from ethnos.bots.master import CLOSE_CALL, first_impressions  # needs NumPy, which the window leaves to its worker

    best, *others = options = first_impressions(seen, SEED, also=[move])
    played = next(option for option in options if option.move == move)
    other = best
    if played is best and others:
        obvious = quick_move(seen)
        other = next((option for option in others if option.move == obvious), others[0])
    is_sound = played.fate is best.fate and best.value.merit - played.value.merit < CLOSE_CALL
    return Verdict(Valued.of(played), Valued.of(other), is_sound)


def tested(seen: View, verdict: Verdict) -> Verdict:
    """Plays both moves out. The loss holds if it is more than a standard error above none."""
    from ethnos.bots.master import played_out

    had, could_have = (played_out(seen, each.option(seen).turn, GUESSES, SEED) for each in verdict[:2])
    losses = [better.margin - value.margin for better, value in zip(could_have, had, strict=True)]
    return verdict._replace(holds=fmean(losses) > stdev(losses) / sqrt(GUESSES))


def view_before(game: Replay, number: int) -> View:
    """What the player saw who made this move."""
    state = game.states[number - 1]
    return view(state, state.turn)


def decisions_of(game: Replay, seat: int) -> list[int]:
    return [number for number, state in enumerate(game.states[:-1], 1) if state.turn == seat]


def costs(game: Replay, seat: int, verdicts: Verdicts) -> dict[int, float]:
    """The Glory that each of the seat's costly decisions gave away, in the order of play.

    A band that is put off turn after turn is charged once, on the worst of those turns, since the network counts the
    same loss on each.
    """
    worst: dict[object, tuple[float, int]] = {}
    for number in decisions_of(game, seat):
        verdict = verdicts[number]
        if verdict.loss or verdict.is_decisive:
            seen, cost = view_before(game, number), verdict.loss
            idea: object = number
            if isinstance(verdict.played.move, Take | Draw) and isinstance(verdict.other.move, Band):
                idea = number if verdict.is_decisive else (seen.age, len(seen.mover.bands))
                cost *= 1 if age_may_end(seen) else SAFE_DELAY
            worst[idea] = max(worst.get(idea, (cost, number)), (cost, number))
    return dict(sorted((number, round(cost, 1)) for cost, number in worst.values()))


def suspects(game: Replay, seat: int, verdicts: Verdicts) -> list[int]:
    """The decisions that may be listed as mistakes: the decisive ones, then the costliest, and one for each hand."""
    charged = costs(game, seat, verdicts)
    hands: dict[object, int] = {}
    grave = [number for number, cost in charged.items() if cost >= LEAST_MISTAKE or verdicts[number].is_decisive]
    for number in sorted(grave, key=lambda number: (not verdicts[number].is_decisive, -charged[number])):
        state = game.states[number - 1]
        hands.setdefault((state.age, len(state.mover.bands), state.question, type(verdicts[number].other.move)), number)
    return list(hands.values())[:SUSPECTS]


@frozen
class Mistake:
    move: int
    """Its number in the game, from 1."""
    played: Move
    better: Move
    cost: float
    why: Message
    """What is to be said for the better move."""
    is_decisive: bool = False

    @property
    def worse(self) -> Move:
        return self.played


@frozen
class BestMove:
    move: int
    played: Move
    worse: Move
    gain: float
    why: Message

    @property
    def better(self) -> Move:
        return self.played


Finding = Mistake | BestMove


def mistake(game: Replay, number: int, verdict: Verdict, cost: float) -> Mistake:
    seen = view_before(game, number)
    played, better = verdict.played.option(seen), verdict.other.option(seen)
    why = reason(seen, better, [played])
    return Mistake(number, played.move, better.move, cost, why, verdict.is_decisive)


def best_move(game: Replay, numbers: Iterable[int], verdicts: Verdicts) -> BestMove | None:
    """The action that gained most, and if possible one that was neither a draw nor obvious."""
    found = []
    for number in numbers:
        verdict, seen = verdicts[number], view_before(game, number)
        gain = verdict.played.margin - verdict.other.margin
        if verdict.is_sound and gain >= LEAST_GAIN and seen.question is Question.ACTION:
            found.append((verdict.played.move != DRAW, verdict.played.move != quick_move(seen), gain, number))
    if not found:
        return None
    *_, gain, number = max(found)
    seen = view_before(game, number)
    played, worse = verdicts[number].played.option(seen), verdicts[number].other.option(seen)
    return BestMove(number, played.move, worse.move, round(gain, 1), reason(seen, played, [worse]))
