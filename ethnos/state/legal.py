"""Every move that the player to move may make, and why another is not allowed."""

from ethnos.state.cards import Cards
from ethnos.state.game import State
from ethnos.state.messages import Message, excerpt, message
from ethnos.state.moves import Move
from ethnos.state.questions import DECISIONS
from ethnos.state.table import Table


def legal_moves(state: State) -> tuple[Move, ...]:
    """In the same order in every process, and empty only when the game is over."""
    return moves_with(state, state.hand)


def moves_with(table: Table, hand: Cards) -> tuple[Move, ...]:
    """The moves of the player to move, who holds this hand."""
    return DECISIONS[table.question].answers(table, hand)


def refusal(table: Table, hand: Cards, move: Move) -> Message | None:
    """Why the player to move, who holds this hand, may not make this move; None if they may."""
    decision = DECISIONS[table.question]
    if isinstance(move, decision.kinds):
        return decision.refusal(table, hand, move)
    if isinstance(move, Move):
        return decision.reminder
    return message("{value} is not a move: read its text with parse_move first.", value=excerpt(move))
