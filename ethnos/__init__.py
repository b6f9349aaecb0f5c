"""Ethnos, Paolo Mori's card and area-control game. These names, and `ethnos.bots.make_bot`, are the public API."""

from ethnos.records.files import read_record
from ethnos.records.replay import replay
from ethnos.state.errors import IllegalMoveError, StateError
from ethnos.state.game import State
from ethnos.state.legal import legal_moves
from ethnos.state.moves import Band, Draw, Keep, Move, Pass, Pillage, Place, Swap, Take, TakeTroll, parse_move
from ethnos.state.phases import Phase
from ethnos.state.setup import new_game
from ethnos.state.turn import play
from ethnos.state.view import View, view

__all__ = [
    "Band",
    "Draw",
    "IllegalMoveError",
    "Keep",
    "Move",
    "Pass",
    "Phase",
    "Pillage",
    "Place",
    "State",
    "StateError",
    "Swap",
    "Take",
    "TakeTroll",
    "View",
    "legal_moves",
    "new_game",
    "parse_move",
    "play",
    "read_record",
    "replay",
    "view",
]
