"""What the stage asks of a screen."""

from collections.abc import Hashable

from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.spots import SpotName


class Screen:
    is_overlay = False
    """Whether it is drawn over the darkened screen beneath it."""
    music: str | None = None
    """The tune for this screen and those above it."""
    unguarded: tuple[SpotName, ...] = ()
    """The controls that take input at any moment, since they mean the same whoever's turn it is."""

    def paint(self, canvas: Canvas) -> None:
        """Draws the still picture and adds its spots. Called only after a change."""

    def paint_motion(self, canvas: Canvas) -> None:
        """Draws what moves. This canvas is an `Overlay`: what is drawn on it becomes sprites over the still picture."""

    def update(self, seconds: float) -> None:
        """Time passes, for the top screen alone."""

    def lose_focus(self) -> None:
        """The window is no longer the one in use. Every screen of the stack is told."""

    def skip(self) -> None:
        """Finishes any animation at once."""

    def is_moving(self) -> bool:
        """Whether an animation that will come to an end is under way."""
        return False

    def is_telling(self) -> bool:
        """Whether something worth watching is under way. Space and Enter then only skip it."""
        return False

    def situation(self) -> Hashable:
        """Changes when controls that look as before come to mean something else, as after a move."""
        return None

    def player(self, name: SpotName) -> Hashable:
        """For whom a control acts, where several people take turns. Only those that are held may differ in this."""
        return None

    def other_key(self, key: str) -> None:
        """A key that none of the screen's spots has."""

    def scroll(self, rows: int) -> None:
        """The mouse wheel has turned; positive is down."""

    def back(self) -> None:
        """Escape has been pressed."""

    def returned(self) -> None:
        """The screen above it has closed."""

    def leave(self) -> None:
        """The screen is taken off the stage for good."""

    def instructions(self) -> tuple[Rect, ...]:
        """What a tooltip should not cover."""
        return ()

    def notice_room(self, canvas: Rect) -> Rect:
        """A notice stands at the foot of this."""
        return canvas.centred(500, canvas.h).cut_bottom(34)[1]
