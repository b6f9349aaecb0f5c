"""A move, followed through the questions that it raises to the end of its turn."""

from collections.abc import Iterator
from typing import NamedTuple

from ethnos.bots.endings import cards_drawn, viable_moves
from ethnos.bots.heuristic.move_value import Evaluation
from ethnos.bots.heuristic.weights import tuned_weights
from ethnos.bots.hidden import imagine
from ethnos.state.game import State
from ethnos.state.moves import Draw, Move
from ethnos.state.phases import Question
from ethnos.state.turn import play
from ethnos.state.view import View, view


class WholeTurn(NamedTuple):
    """The moves of one turn. A final draw is left unmade, so that no hidden card affects the result."""

    moves: tuple[Move, ...]
    after: View
    """The mover's view after them."""
    cards_coming: int
    """How many cards its last move is about to draw."""


def turn_of(seen: View, moves: tuple[Move, ...]) -> WholeTurn:
    """The turn that these moves make, from the mover's view before them."""
    after, draws = seen, isinstance(moves[-1], Draw)
    if seen.question is not Question.PILLAGE:
        state = imagine(seen, "turn")
        for move in moves[: len(moves) - draws]:
            state, _ = play(state, move)
        after = view(state, seen.turn)
    return WholeTurn(moves, after, cards_drawn(after) if draws else 0)


def whole_turns(state: State, move: Move, answers: int = 1) -> Iterator[WholeTurn]:
    """Good ways to finish the turn that this move begins.

    It tries the best `answers` to the first question, by the quick evaluation, and one fewer to each later question.
    """
    seat = state.turn
    if isinstance(move, Draw):
        seen = view(state, seat)
        yield WholeTurn((move,), seen, cards_drawn(seen))
        return
    state, _ = play(state, move)
    seen = view(state, seat)
    if state.turn != seat:
        yield WholeTurn((move,), seen, 0)
        return
    moves = viable_moves(seen)
    if len(moves) > 1:
        moves.sort(key=Evaluation(seen, tuned_weights()).score, reverse=True)
    for answer in moves[: max(1, answers)]:
        for turn in whole_turns(state, answer, answers - 1):
            yield turn._replace(moves=(move, *turn.moves))
