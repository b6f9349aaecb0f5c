"""What a chapter of the tutorial is made of."""

from collections.abc import Iterable

from attrs import field, frozen

from ethnos.records.position import Position
from ethnos.state.messages import Message
from ethnos.state.moves import Move, parse_move
from ethnos.state.rules import Rules
from ethnos.ui.spots import SpotName


def parse_moves(texts: Iterable[str]) -> tuple[Move, ...]:
    return tuple(map(parse_move, texts))


@frozen
class LessonStep:
    """One idea. It waits for the learner's move if it starts with one, and otherwise until it has been read."""

    says: Message
    moves: tuple[Move, ...] = field(default=(), converter=parse_moves)
    """The learner's and the rival's, as they fall."""
    shows: tuple[SpotName, ...] = ()
    """The names of the spots that it talks about."""
    once_picked: Message | None = None
    """What is said instead when the cards of the band are picked."""
    plays_itself: bool = False
    """Whether the learner's moves are made for them, to pass some turns quickly."""


@frozen
class Chapter:
    name: str
    """Its key in the settings."""
    title: Message
    summary: Message
    portrait: str
    rules: Rules
    position: Position
    steps: tuple[LessonStep, ...]

    def moves_before(self, step: int) -> tuple[Move, ...]:
        return tuple(move for earlier in self.steps[:step] for move in earlier.moves)

    def step_of(self, move: int) -> int:
        """The step in which a move is made, both counted from 0."""
        return next(step for step in range(len(self.steps)) if len(self.moves_before(step + 1)) > move)
