"""The bots that play whatever the quick evaluation scores highest."""

from collections.abc import Sequence

from attrs import frozen

from ethnos.bots.candidates import candidates
from ethnos.bots.endings import viable_moves
from ethnos.bots.heuristic.move_value import Evaluation
from ethnos.bots.heuristic.weights import Weights, tuned_weights
from ethnos.state.moves import Move
from ethnos.state.view import View


class Chaser:
    """Its plan is its hand: the cards gathered for a kingdom keep that band ahead until a better one overtakes it."""

    def choose(self, view: View) -> Move:
        return _highest(view, viable_moves(view), tuned_weights())


@frozen
class Amateur:
    """A chaser with weights of its own, who does not work out how the game will end."""

    weights: Weights

    def choose(self, view: View) -> Move:
        return _highest(view, candidates(view), self.weights)


def quick_move(view: View) -> Move:
    """The move that stronger bots expect of everyone, when they look ahead."""
    return _highest(view, candidates(view), tuned_weights())


def _highest(view: View, moves: Sequence[Move], weights: Weights) -> Move:
    return moves[0] if len(moves) == 1 else max(moves, key=Evaluation(view, weights).score)
