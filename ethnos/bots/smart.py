"""The strongest bot: a network trained by self-play values its moves, and it looks ahead on close calls."""

from attrs import frozen

from ethnos.bots.chaser import Chaser
from ethnos.bots.hidden import imagine
from ethnos.bots.judgement import Judgement
from ethnos.bots.lookahead import play_out, reconsidered
from ethnos.state.moves import Move
from ethnos.state.phases import Question
from ethnos.state.view import View

BREADTH = 6
CLOSE_CALL = 0.2
"""In Glory."""
FINALISTS = 2
GUESSES = 4


@frozen
class Smart:
    seed: str

    def choose(self, view: View) -> Move:
        if view.question is Question.PILLAGE:
            return Chaser().choose(view)
        judgement = Judgement(imagine(view, self.seed))
        values = judgement.values(judgement.shortlist(BREADTH))
        ranked = sorted(values, key=values.__getitem__, reverse=True)
        finalists = [move for move in ranked[:FINALISTS] if values[ranked[0]] - values[move] < CLOSE_CALL]
        if len(finalists) == 1:
            return finalists[0]
        played_out = play_out(view, finalists, GUESSES, self.seed)
        return max(finalists, key=lambda move: reconsidered(values[move], played_out[move]))


@frozen
class Planner:
    """The smart bot's judgement, spent only on the moves that the chaser likes best, with no second thoughts."""

    seed: str

    def choose(self, view: View) -> Move:
        if view.question is Question.PILLAGE:
            return Chaser().choose(view)
        judgement = Judgement(imagine(view, self.seed))
        values = judgement.values(judgement.shortlist(1))
        return max(values, key=values.__getitem__)
