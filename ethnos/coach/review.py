"""Looking back over a player's decisions, knowing only what that player knew."""

from collections.abc import Iterable

from ethnos.coach.verdicts import BestMove, Mistake, Verdict
from ethnos.state.moves import Move
from ethnos.state.view import View

MISTAKES_SHOWN = 5


def judge(view: View, played: Move, number: int) -> Verdict:
    from ethnos.coach.regret import verdict_on  # needs NumPy, which the window leaves to its worker

    return verdict_on(view, played, number)


def costliest(verdicts: Iterable[Verdict]) -> tuple[Mistake, ...]:
    """The worst first, and of equals the earliest. An idea that was missed again and again is listed once."""
    mistakes = [verdict for verdict in verdicts if isinstance(verdict, Mistake)]
    listed: list[Mistake] = []
    for mistake in sorted(mistakes, key=lambda mistake: (not mistake.is_decisive, -mistake.cost, mistake.move)):
        if all(mistake.idea != other.idea for other in listed):
            listed.append(mistake)
    return tuple(listed[:MISTAKES_SHOWN])


def finest(verdicts: Iterable[Verdict]) -> BestMove | None:
    """The move that gained most, and if possible one that was not obvious."""
    moves = [verdict for verdict in verdicts if isinstance(verdict, BestMove)]
    return max(moves, key=lambda move: (not move.is_obvious, move.gain), default=None)
