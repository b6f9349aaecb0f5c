"""When a person first had help in a game, from a hint or from a bot that stood in, and whether that was early."""

from ethnos.records.replay import Replay
from ethnos.state.phases import Question

PRACTICE_TURNS = 10
"""Help that begins within this many of a person's own turns makes the game practice for them."""


def help_began(game: Replay, seat: int) -> int | None:
    """How many moves had been made when this seat first had help, or None if it never had any.

    A hand-over is no help until the bot moves. In a bot's seat, this gives the moment at which it first changed hands.
    """
    record = game.record
    if record.players[seat].bot:
        return next((handover.move for handover in record.handovers if handover.seat == seat), None)
    moments = [number - 1 for number in game.stand_in_moves if game.states[number - 1].turn == seat]
    if seat in record.hinted:
        moments.append(min((hint.move for hint in record.first_hints if hint.seat == seat), default=0))
    return min(moments, default=None)


def is_early(game: Replay, seat: int, moves: int) -> bool:
    """Whether, after that many moves, the seat had yet to finish its first `PRACTICE_TURNS` turns."""
    *before, now = game.states[: moves + 1]
    begun = sum(state.turn == seat and state.question is Question.ACTION for state in before)
    is_in_mid_turn = now.to_move == seat and now.question not in (Question.ACTION, Question.PILLAGE)
    return begun - is_in_mid_turn < PRACTICE_TURNS
