"""What a review can say of a decision."""

from attrs import frozen

from ethnos.state.messages import Message
from ethnos.state.moves import Move


@frozen
class Mistake:
    move: int
    """Its number in the game, from 1."""
    played: Move
    better: Move
    cost: float
    """The estimated Glory lost, against the mean of the rivals'."""
    why: Message
    """What is to be said for the better move."""
    idea: str
    """A key shared by the turns on which the same opportunity was missed."""
    is_decisive: bool = False
    """Whether it threw away a certain win or let in a certain loss, whatever it cost in Glory."""

    @property
    def worse(self) -> Move:
        return self.played


@frozen
class BestMove:
    move: int
    played: Move
    worse: Move
    gain: float
    why: Message
    is_obvious: bool = False
    """Whether it is a draw, or what the quick evaluation would have played too."""

    @property
    def better(self) -> Move:
        return self.played


Finding = Mistake | BestMove
Verdict = Finding | None
