"""Looking back over a player's decisions, knowing only what that player knew."""

from collections.abc import Iterable
from math import sqrt
from statistics import fmean, stdev

from attrs import frozen

from ethnos.bots.evaluation import Evaluation
from ethnos.bots.hidden import imagine
from ethnos.bots.judgement import Judgement
from ethnos.bots.lookahead import play_out, reconsidered
from ethnos.bots.smart import BREADTH
from ethnos.bots.weights import tuned_weights
from ethnos.state.moves import Move
from ethnos.state.phases import Question
from ethnos.state.view import View

LEAST_MISTAKE = 2.0
"""In Glory. A smaller loss is within the network's own error."""
GUESSES = 16
MISTAKES_SHOWN = 5
SEED = "review"


@frozen
class Mistake:
    move: int
    """Its number in the game, from 1."""
    played: Move
    better: Move
    cost: float
    """The estimated Glory lost, against the mean of the rivals'."""


def judge(view: View, played: Move, number: int) -> Mistake | None:
    """A mistake must look costly to the network, and again when both moves are played out."""
    values = _values(view, played)
    better = max(values, key=values.__getitem__)
    cost = values[better] - values[played]
    if cost >= LEAST_MISTAKE and view.question is not Question.PILLAGE:
        cost = _confirmed_cost(view, played, better, cost)
    return Mistake(number, played, better, round(cost, 1)) if cost >= LEAST_MISTAKE else None


def costliest(mistakes: Iterable[Mistake]) -> tuple[Mistake, ...]:
    """The worst first; of equals, the earliest."""
    return tuple(sorted(mistakes, key=lambda mistake: (-mistake.cost, mistake.move))[:MISTAKES_SHOWN])


def _values(view: View, played: Move) -> dict[Move, float]:
    if view.question is Question.PILLAGE:
        evaluation = Evaluation(view, tuned_weights())
        return {move: evaluation.score(move) for move in view.legal_moves}
    judgement = Judgement(imagine(view, SEED))
    return judgement.values([played, *judgement.shortlist(BREADTH)])


def _confirmed_cost(view: View, played: Move, better: Move, cost: float) -> float:
    """Nothing, if the loss in the games played out is within two standard errors of none."""
    played_out = play_out(view, (played, better), GUESSES, SEED)
    losses = [best - had for best, had in zip(played_out[better], played_out[played], strict=True)]
    return reconsidered(cost, losses) if fmean(losses) > 2 * stdev(losses) / sqrt(GUESSES) else 0.0
