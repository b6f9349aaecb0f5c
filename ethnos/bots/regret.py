"""How much better than the move played the strongest bot could have done."""

from math import sqrt
from statistics import fmean, stdev

from ethnos.bots.evaluation import Evaluation
from ethnos.bots.hidden import imagine
from ethnos.bots.judgement import Judgement
from ethnos.bots.lookahead import play_out, reconsidered
from ethnos.bots.smart import BREADTH
from ethnos.bots.weights import tuned_weights
from ethnos.state.moves import Move
from ethnos.state.phases import Question
from ethnos.state.view import View

GUESSES = 16
SEED = "review"


def regret(view: View, played: Move, worth_checking: float) -> tuple[Move, float]:
    """The best move and the Glory lost. A loss worth checking must show again when both moves are played out."""
    values = _values(view, played)
    better = max(values, key=values.__getitem__)
    cost = values[better] - values[played]
    if cost >= worth_checking and view.question is not Question.PILLAGE:
        cost = _confirmed_cost(view, played, better, cost)
    return better, cost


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
