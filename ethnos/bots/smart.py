"""The strongest bot."""

from attrs import frozen

from ethnos.bots.candidates import candidates
from ethnos.bots.evaluation import Evaluation
from ethnos.bots.weights import tuned_weights
from ethnos.state.moves import Move
from ethnos.state.view import View


@frozen
class Smart:
    seed: str

    def choose(self, view: View) -> Move:
        return max(candidates(view), key=Evaluation(view, tuned_weights()).score)
