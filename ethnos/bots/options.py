"""What the master makes of a move."""

from typing import NamedTuple

from ethnos.bots.endings import Fate
from ethnos.bots.whole_turns import WholeTurn
from ethnos.state.moves import Move

MARGIN_SHARE, WORTH_OF_WINNING = 0.6, 16.0


class Value(NamedTuple):
    margin: float
    """The final Glory expected, less the mean of the rivals'."""
    chance: float

    @property
    def merit(self) -> float:
        """What the master plays for. The margin steadies the chance, and still counts once a game is decided."""
        return MARGIN_SHARE * self.margin + WORTH_OF_WINNING * self.chance


class Option(NamedTuple):
    """A move, with the best way to finish its turn."""

    turn: WholeTurn
    value: Value
    fate: Fate

    @property
    def move(self) -> Move:
        return self.turn.moves[0]
