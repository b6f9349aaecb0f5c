"""Looking back over a decision, knowing only what its player knew: how it compares with the master's choice."""

from collections.abc import Iterable, Mapping
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from attrs import frozen

from ethnos.bots.chaser import quick_move
from ethnos.bots.endings import Fate
from ethnos.bots.options import Option, Value
from ethnos.bots.whole_turns import turn_of
from ethnos.coach.effects import age_may_end
from ethnos.coach.reasons import reason
from ethnos.records.replay import Replay
from ethnos.state.messages import Message
from ethnos.state.moves import DRAW, Band, Draw, Move, Take, parse_move
from ethnos.state.phases import Question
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
        turn = turn_of(seen, tuple(map(parse_move, self.moves)))
        return Option(turn, Value(self.margin, self.chance), Fate(self.fate))


class Verdict(NamedTuple):
    """What the network made of one decision. All else in a review is worked out from these."""

    played: Valued
    """The move that was played, valued with the best way to finish its turn. The player may have chosen another."""
    other: Valued
    """The best move. If the best was played, this is the obvious move, or else the next best if there is one."""
    is_sound: bool
    """Whether the master might have played it too."""
    holds: bool | None = None
    """Whether the loss held when both moves were played out. None unless they were."""

    @property
    def loss(self) -> float:
        """How much Glory the decision lost, measured against the mean of the rivals' Glory."""
        return 0.0 if self.is_sound else round(max(0.0, self.other.margin - self.played.margin), 1)

    @property
    def is_decisive(self) -> bool:
        """Whether it threw away a certain win or let in a certain loss, whatever it cost in Glory."""
        return self.played.fate < self.other.fate


Verdicts = Mapping[int, Verdict]
"""The verdict on each move, by its number from 1."""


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


def rest_of_turn(game: Replay, number: int) -> tuple[Move, ...]:
    """The moves that were really played from this one to the end of its turn, or to the end of the record."""
    seat, last = game.states[number - 1].turn, number
    while last < len(game.moves) and game.states[last].turn == seat:
        if game.states[last].question in (Question.ACTION, Question.PILLAGE):
            break
        last += 1
    return game.moves[number - 1 : last]


def as_played(game: Replay, number: int, verdict: Verdict) -> Option:
    """The move with the rest of its turn as it was really played, which is all that the coach may speak of."""
    moves = tuple(map(str, rest_of_turn(game, number)))
    return verdict.played._replace(moves=moves).option(view_before(game, number))


def moves_of(game: Replay, seat: int) -> list[int]:
    """The numbers of all the moves made in a seat, whoever made them."""
    return [number for number, state in enumerate(game.states[:-1], 1) if state.turn == seat]


def decisions_of(game: Replay, seat: int) -> list[int]:
    """The numbers of the moves that a seat's own player made. Those of a bot that stood in are left out."""
    stand_ins = game.stand_in_moves
    return [number for number in moves_of(game, seat) if number not in stand_ins]


def costs(game: Replay, numbers: Iterable[int], verdicts: Verdicts) -> dict[int, float]:
    """The Glory that each costly one of these decisions gave away, in the order of play. They are all one seat's.

    A band that is put off turn after turn is charged once, on the worst of those turns, since the network counts the
    same loss on each.
    """
    worst: dict[object, tuple[float, int]] = {}
    for number in numbers:
        verdict = verdicts[number]
        if verdict.loss or verdict.is_decisive:
            state, cost = game.states[number - 1], cost_alone(game, number, verdict)
            is_repeatable = _puts_off_a_band(verdict) and not verdict.is_decisive
            idea = (state.age, len(state.mover.bands)) if is_repeatable else number
            worst[idea] = max(worst.get(idea, (cost, number)), (cost, number))
    return dict(sorted((number, round(cost, 1)) for cost, number in worst.values()))


def cost_alone(game: Replay, number: int, verdict: Verdict) -> float:
    """The Glory that a decision gave away, before `costs` allows for the same loss on other turns."""
    is_safe_delay = _puts_off_a_band(verdict) and not age_may_end(view_before(game, number))
    return verdict.loss * (SAFE_DELAY if is_safe_delay else 1)


def _puts_off_a_band(verdict: Verdict) -> bool:
    return isinstance(verdict.played.move, Take | Draw) and isinstance(verdict.other.move, Band)


def suspects(game: Replay, seat: int, verdicts: Verdicts) -> list[int]:
    """The decisions that may be listed as mistakes: first the decisive ones, and then the costliest.

    Where the same better idea was missed several times with one hand of cards, only the worst is listed.
    """
    charged = costs(game, decisions_of(game, seat), verdicts)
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
    played, better = as_played(game, number, verdict), verdict.other.option(seen)
    why = reason(seen, better, [played])
    return Mistake(number, played.move, better.move, cost, why, verdict.is_decisive)


def best_move(game: Replay, numbers: Iterable[int], verdicts: Verdicts) -> BestMove | None:
    """The action that gained most, and if possible one that was neither a draw nor obvious.

    The rest of its turn must have been played well too, since the gain depends on that.
    """
    found = []
    for number in numbers:
        verdict, seen = verdicts[number], view_before(game, number)
        gain = verdict.played.margin - verdict.other.margin
        is_sound = all(verdicts[number + step].is_sound for step in range(len(rest_of_turn(game, number))))
        if is_sound and gain >= LEAST_GAIN and seen.question is Question.ACTION:
            found.append((verdict.played.move != DRAW, verdict.played.move != quick_move(seen), gain, number))
    if not found:
        return None
    *_, gain, number = max(found)
    seen = view_before(game, number)
    played, worse = as_played(game, number, verdicts[number]), verdicts[number].other.option(seen)
    return BestMove(number, played.move, worse.move, round(gain, 1), reason(seen, played, [worse]))
