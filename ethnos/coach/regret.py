"""How a move that was played compares with what the strongest bot would have done."""

from math import sqrt
from statistics import fmean, stdev

from ethnos.bots.chaser import quick_move
from ethnos.bots.master import played_out, ranked_options
from ethnos.bots.options import Option
from ethnos.bots.search import reconsidered
from ethnos.coach.reasons import reason
from ethnos.coach.verdicts import BestMove, Mistake, Verdict
from ethnos.state.moves import DRAW, Band, Move
from ethnos.state.phases import Question
from ethnos.state.view import View

LEAST_MISTAKE = 2.0
"""The least loss of Glory that is reported. A smaller one is within the network's own error."""
LEAST_GAIN = 0.5
GUESSES = 16
SEED = "review"


def verdict_on(view: View, move: Move, number: int) -> Verdict:
    best, *others = options = ranked_options(view, SEED, also=[move])
    if move == best.move:
        return _praise(view, best, others, number)
    played = next(option for option in options if option.move == move)
    cost = best.value.margin - played.value.margin
    is_decisive = played.fate < best.fate
    if cost >= LEAST_MISTAKE and not is_decisive:
        cost = _confirmed_cost(view, played, best, cost)
    if cost < LEAST_MISTAKE and not is_decisive:
        return None
    why = reason(view, best, [played])
    return Mistake(number, move, best.move, round(max(0.0, cost), 1), why, _idea(view, best.move), is_decisive)


def _praise(view: View, best: Option, others: list[Option], number: int) -> BestMove | None:
    """Measured against the obvious move, or against the next best if it was itself the obvious one."""
    if view.question is not Question.ACTION or not others:
        return None
    obvious = quick_move(view)
    other = next((option for option in others if option.move == obvious), others[0])
    gain = best.value.margin - other.value.margin
    if gain < LEAST_GAIN:
        return None
    is_obvious = best.move in (obvious, DRAW)
    return BestMove(number, best.move, other.move, round(gain, 1), reason(view, best, [other]), is_obvious)


def _confirmed_cost(view: View, played: Option, better: Option, cost: float) -> float:
    """Nothing, if the loss in the games played out is within two standard errors of none."""
    had, could_have = (played_out(view, option.turn, GUESSES, SEED) for option in (played, better))
    losses = [best.margin - value.margin for best, value in zip(could_have, had, strict=True)]
    return reconsidered(cost, losses) if fmean(losses) > 2 * stdev(losses) / sqrt(GUESSES) else 0.0


def _idea(view: View, better: Move) -> str:
    """To play a band is one idea for as long as the hand is being gathered, however the band grows."""
    what = "band" if isinstance(better, Band) else str(better)
    return f"{view.age}/{len(view.mover.bands)}/{view.question.name}/{what}"
