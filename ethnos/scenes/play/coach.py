"""What a table asks of the coach in a lesson."""

from collections.abc import Hashable
from typing import Protocol

from ethnos.state.cards import Kingdom
from ethnos.state.moves import Move
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect


class Coach(Protocol):
    def objection(self, move: Move) -> str | None:
        """Why the learner should not make this move now."""

    def instruction(self) -> str | None:
        """For the prompt."""

    def situation(self) -> Hashable:
        """Changes when its buttons come to mean something else."""

    def lit(self) -> tuple[Kingdom, ...]:
        """The kingdoms being talked about."""

    def paint(self, canvas: Canvas, room: Rect) -> None:
        """Its words in the side panel, and its marks on the table."""

    def paint_motion(self, canvas: Canvas) -> None: ...

    def update(self, seconds: float) -> None:
        """Also plays the scripted seat."""

    def moved(self) -> None:
        """A move's animation is over."""

    def undone(self) -> None: ...

    def hint(self) -> None: ...

    def back(self) -> None:
        """Escape has been pressed."""
