"""Playing a move out for one round, in a game whose hidden cards have been guessed."""

from ethnos.bots.chaser import Chaser
from ethnos.bots.judgement import Judgement
from ethnos.bots.map_features import margin
from ethnos.state.game import State
from ethnos.state.moves import Move
from ethnos.state.phases import Question
from ethnos.state.turn import play
from ethnos.state.view import view

BREADTH = 2


def value_a_round_later(world: State, move: Move) -> float:
    """The rivals reply, taking what was discarded or drawing a Dragon, and the mover's best next move is valued."""
    seat, everyone = world.turn, Chaser()
    state, _ = play(world, move)
    while not state.is_over:
        if state.turn == seat and state.question is Question.ACTION:
            judgement = Judgement(state)
            return max(judgement.values(judgement.shortlist(BREADTH)).values())
        state, _ = play(state, everyone.choose(view(state, state.turn)))
    return margin(state.glory, seat)
