"""Looking back over a player's decisions, knowing only what that player knew."""

from collections.abc import Iterable

from attrs import frozen

from ethnos.bots.candidates import candidates
from ethnos.bots.evaluation import Evaluation
from ethnos.bots.weights import tuned_weights
from ethnos.state.moves import Move
from ethnos.state.view import View

CLOSE_CALL = 1.5
"""A loss of less Glory than this is no mistake."""
MISTAKES_SHOWN = 5


@frozen
class Mistake:
    move: int
    """Its number in the game, from 1."""
    played: Move
    better: Move
    cost: float
    """The estimated Glory lost."""


def judge(view: View, played: Move, number: int) -> Mistake | None:
    score = Evaluation(view, tuned_weights()).score
    better = max(candidates(view), key=score)
    cost = score(better) - score(played)
    return Mistake(number, played, better, round(cost, 1)) if cost >= CLOSE_CALL else None


def costliest(mistakes: Iterable[Mistake]) -> tuple[Mistake, ...]:
    """The worst first; of equals, the earliest."""
    return tuple(sorted(mistakes, key=lambda mistake: (-mistake.cost, mistake.move))[:MISTAKES_SHOWN])
