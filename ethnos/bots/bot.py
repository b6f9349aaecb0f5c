"""What a bot is."""

from typing import Protocol

from ethnos.state.moves import Move
from ethnos.state.view import View


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.legal_moves`."""
