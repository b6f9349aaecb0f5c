"""Second thoughts on a close call: each choice is played out for a round, in games with the hidden cards guessed."""

from collections.abc import Sequence

from ethnos.bots.chaser import quick_move
from ethnos.bots.hidden import imagine, position_label
from ethnos.state.game import State
from ethnos.state.moves import Move
from ethnos.state.phases import Question
from ethnos.state.turn import play
from ethnos.state.view import View, view


def a_round_later(seen: View, moves: Sequence[Move], guesses: int, seed: str) -> list[State]:
    """Each guess, when the seat next begins a turn or the game is over.

    The guesses do not depend on the moves, so that luck cancels between two choices.
    """
    return [_play_on(imagine(seen, f"{seed}/{position_label(seen)}/{guess}"), moves) for guess in range(guesses)]


def _play_on(state: State, moves: Sequence[Move]) -> State:
    """The rivals reply, perhaps taking what was discarded or drawing a Dragon."""
    seat = state.turn
    for move in moves:
        state, _ = play(state, move)
    while not state.is_over and not (state.turn == seat and state.question is Question.ACTION):
        state, _ = play(state, quick_move(view(state, state.turn)))
    return state
