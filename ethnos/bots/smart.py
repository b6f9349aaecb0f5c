"""A small network trained by self-play values the best few moves, and close calls are played out."""

from attrs import frozen

from ethnos.bots.chaser import quick_move
from ethnos.bots.endings import viable_moves
from ethnos.bots.hidden import imagine
from ethnos.bots.judgement import Judgement, judge_position
from ethnos.bots.search import a_round_later, reconsidered
from ethnos.state.moves import Move
from ethnos.state.phases import Question
from ethnos.state.view import View

FINALISTS = 2
GUESSES = 4


@frozen
class Smart:
    seed: str
    breadth: int = 6
    """The most moves of each kind that it values."""
    close_call: float = 0.2
    """Two moves within this much Glory of each other are played out. With 0 it never looks ahead."""

    def choose(self, view: View) -> Move:
        if view.question is Question.PILLAGE:
            return quick_move(view)
        judgement = Judgement(imagine(view, self.seed))
        values = judgement.values(judgement.evaluation.shortlist(viable_moves(view), self.breadth))
        ranked = sorted(values, key=values.__getitem__, reverse=True)
        finalists = [move for move in ranked[:FINALISTS] if values[ranked[0]] - values[move] < self.close_call]
        if len(finalists) < FINALISTS:
            return ranked[0]
        return max(finalists, key=lambda move: reconsidered(values[move], self._played_out(view, move)))

    def _played_out(self, view: View, move: Move) -> list[float]:
        return [judge_position(state, view.turn) for state in a_round_later(view, [move], GUESSES, self.seed)]
