"""Every move that the player to move may make."""

from ethnos.state.cards import Cards
from ethnos.state.game import State
from ethnos.state.moves import Move
from ethnos.state.questions import DECISIONS
from ethnos.state.table import Table


def legal_moves(state: State) -> tuple[Move, ...]:
    """In the same order in every process, and empty only when the game is over."""
    return moves_with(state, state.hand)


def moves_with(table: Table, hand: Cards) -> tuple[Move, ...]:
    """The moves of the player to move, who holds this hand."""
    return DECISIONS[table.question].answers(table, hand)
