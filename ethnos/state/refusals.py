"""Why a move is not allowed, in a player's words."""

from ethnos.state.cards import Cards
from ethnos.state.hands import mixed_band
from ethnos.state.messages import Message, excerpt, message
from ethnos.state.moves import Move
from ethnos.state.obstacles import explain
from ethnos.state.questions import DECISIONS
from ethnos.state.table import Table

__all__ = ["explain", "mixed_band", "refusal"]


def refusal(table: Table, hand: Cards, move: Move) -> Message | None:
    """Why the player to move, who holds this hand, may not make this move; None if they may."""
    decision = DECISIONS[table.question]
    if isinstance(move, decision.kinds):
        return decision.refusal(table, hand, move)
    if isinstance(move, Move):
        return decision.reminder
    return message("{value} is not a move: read its text with parse_move first.", value=excerpt(move))
