"""The bots that let the network choose among the chaser's best few moves, and play nothing out."""

from attrs import frozen

from ethnos.bots.chaser import quick_move
from ethnos.bots.endings import viable_moves
from ethnos.bots.heuristic.move_value import Evaluation
from ethnos.bots.heuristic.weights import tuned_weights
from ethnos.bots.hidden import imagine
from ethnos.bots.network.value import outcomes, values_of
from ethnos.state.moves import Move
from ethnos.state.phases import Question
from ethnos.state.view import View


@frozen
class Smart:
    seed: str
    breadth: int
    """The most moves of each kind that it values."""

    def choose(self, view: View) -> Move:
        if view.question is Question.PILLAGE:
            return quick_move(view)
        moves = viable_moves(view)
        if len(moves) > 1:
            moves = Evaluation(view, tuned_weights()).shortlist(moves, self.breadth)
        if len(moves) == 1:
            return moves[0]
        merits = [value.merit for value in values_of([end for _, end in outcomes(imagine(view, self.seed), moves, 1)])]
        return moves[merits.index(max(merits))]
