"""The bot that plays whatever the tuned evaluation scores highest."""

from attrs import field, frozen

from ethnos.bots.candidates import candidates
from ethnos.bots.evaluation import Evaluation
from ethnos.bots.weights import Weights, tuned_weights
from ethnos.state.moves import Move
from ethnos.state.view import View


@frozen
class Chaser:
    """Its plan is its hand: the cards gathered for a kingdom keep that band ahead until a better one overtakes it."""

    weights: Weights = field(factory=tuned_weights)

    def choose(self, view: View) -> Move:
        moves = candidates(view)
        return moves[0] if len(moves) == 1 else max(moves, key=Evaluation(view, self.weights).score)
