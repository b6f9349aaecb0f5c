"""What every question has: its legal answers, its refusals, and what follows an answer."""

from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import Generic, TypeVar

from ethnos.state.cards import Cards
from ethnos.state.game import State, Step
from ethnos.state.messages import Message
from ethnos.state.moves import Move
from ethnos.state.table import Table

Answer = TypeVar("Answer", bound=Move)


class TurnStage(Enum):
    """The point in a turn from which play goes on after an answer. `turn.py` leads from each to the next."""

    SEND_MARKER = auto()
    USE_POWER = auto()
    ASK_OR_DISCARD = auto()
    DISCARD = auto()
    END_TURN = auto()
    END_AGE = auto()

    __hash__ = object.__hash__  # an enum's own is slow


class Decision(ABC, Generic[Answer]):
    """The rules of one `Question`. In each method, `hand` is that of the player to move."""

    kinds: tuple[type[Answer], ...]
    """The kinds of move that answer it. No other kind reaches `refusal` or `answer`."""
    reminder: Message
    """What a player who makes another kind of move is told."""

    @abstractmethod
    def answers(self, table: Table, hand: Cards) -> tuple[Answer, ...]:
        """Every legal answer, in a fixed order."""

    def refusal(self, table: Table, hand: Cards, move: Answer) -> Message | None:
        """Why this is not among the answers, or None if it is. Override it to give a closer reason."""
        return None if move in self.answers(table, hand) else self.reminder

    @abstractmethod
    def answer(self, state: State, move: Answer) -> tuple[Step, TurnStage]:
        """What a legal answer does, and where the turn goes on."""
