"""Second thoughts on a close call: each move is played out for a round, in games with the hidden cards guessed."""

from collections.abc import Iterable
from math import fsum

from ethnos.bots.chaser import Chaser
from ethnos.bots.hidden import imagine, position_label
from ethnos.bots.judgement import Judgement
from ethnos.bots.map_features import margin
from ethnos.state.game import State
from ethnos.state.moves import Move
from ethnos.state.phases import Question
from ethnos.state.turn import play
from ethnos.state.view import View, view

FIRST_IMPRESSION = 12
"""The network's own value counts as much as this many guesses."""
BREADTH = 2


def play_out(seen: View, moves: Iterable[Move], guesses: int, seed: str) -> dict[Move, list[float]]:
    """Each move's value in each guess. All meet the same guesses, so that luck cancels between them."""
    worlds = [imagine(seen, f"{seed}/{position_label(seen)}/{guess}") for guess in range(guesses)]
    return {move: [_value_a_round_later(world, move) for world in worlds] for move in moves}


def reconsidered(value: float, played_out: list[float]) -> float:
    return fsum([FIRST_IMPRESSION * value, *played_out]) / (FIRST_IMPRESSION + len(played_out))


def _value_a_round_later(world: State, move: Move) -> float:
    """The rivals reply, perhaps taking what was discarded or drawing a Dragon. Then the best next move is valued."""
    seat, everyone = world.turn, Chaser()
    state, _ = play(world, move)
    while not state.is_over:
        if state.turn == seat and state.question is Question.ACTION:
            judgement = Judgement(state)
            return max(judgement.values(judgement.shortlist(BREADTH)).values())
        state, _ = play(state, everyone.choose(view(state, state.turn)))
    return margin(state.glory, seat)
