"""Looking back over a player's decisions, knowing only what that player knew."""

from collections.abc import Iterable

from attrs import frozen

from ethnos.state.moves import Move
from ethnos.state.view import View

LEAST_MISTAKE = 2.0
"""In Glory. A smaller loss is within the network's own error."""
MISTAKES_SHOWN = 5


@frozen
class Mistake:
    move: int
    """Its number in the game, from 1."""
    played: Move
    better: Move
    cost: float
    """The estimated Glory lost, against the mean of the rivals'."""


def judge(view: View, played: Move, number: int) -> Mistake | None:
    from ethnos.bots.regret import regret  # needs NumPy, which the window leaves to its worker

    better, cost = regret(view, played, LEAST_MISTAKE)
    return Mistake(number, played, better, round(cost, 1)) if cost >= LEAST_MISTAKE else None


def costliest(mistakes: Iterable[Mistake]) -> tuple[Mistake, ...]:
    """The worst first; of equals, the earliest."""
    return tuple(sorted(mistakes, key=lambda mistake: (-mistake.cost, mistake.move))[:MISTAKES_SHOWN])
