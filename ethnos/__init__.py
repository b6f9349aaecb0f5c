"""Ethnos, Paolo Mori's card and area-control game. These names, and `ethnos.bots.make_bot`, are the public API."""

from ethnos.state.errors import IllegalMoveError, StateError
from ethnos.state.game import State
from ethnos.state.legal import legal_moves
from ethnos.state.moves import Move, parse_move
from ethnos.state.phases import Phase
from ethnos.state.setup import new_game
from ethnos.state.turn import play
from ethnos.state.view import View, view

__all__ = [
    "IllegalMoveError",
    "Move",
    "Phase",
    "State",
    "StateError",
    "View",
    "legal_moves",
    "new_game",
    "parse_move",
    "play",
    "view",
]
