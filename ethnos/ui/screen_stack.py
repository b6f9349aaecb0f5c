"""A stack of screens, and the picture that they make together with focus, tooltip and notice."""

import math

from PIL import Image

from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import SMALLEST_CANVAS, Point, Size
from ethnos.ui.overlay import Overlay
from ethnos.ui.palette import INK
from ethnos.ui.pointing import Pointing
from ethnos.ui.screen import Screen
from ethnos.ui.spots import Spot, SpotName, spot_named
from ethnos.ui.sprites import shaded
from ethnos.ui.widgets import focus_ring, notice, tooltip


class ScreenStack:
    def __init__(self) -> None:
        self.size: Size = SMALLEST_CANVAS
        self.screens: list[Screen] = []
        self.stale = True
        """Whether the frame last shown is out of date."""
        self.notice: str | None = None
        self.notice_is_trouble = False
        self._canvas: Canvas | None = None
        self._last_spots: list[Spot] = []
        self._behind: Image.Image | None = None
        self._pointing = Pointing()
        self._clock = 0.0
        self._changed_at = -math.inf
        self._tip_at: float | None = None
        self._notice_until = 0.0
        self._dragged: SpotName = None
        self._carried_to: Point | None = None

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def show(self, screen: Screen) -> None:
        """Makes this the only screen."""
        while self.screens:
            self.screens.pop().leave()
        self.push(screen)

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._changed_screen()

    def pop(self) -> None:
        self.screens.pop().leave()
        self.top.returned()
        self._changed_screen()

    def _changed_screen(self) -> None:
        self._pointing.focus = self._dragged = self._carried_to = None
        self.repaint(behind_too=True)

    def focus(self, name: SpotName) -> None:
        self._pointing.focus = name
        self.repaint()

    @property
    def clock(self) -> float:
        """The seconds for which it has run."""
        return self._clock

    def notify(self, text: str, is_trouble: bool = False) -> None:
        """Shows a line until the next input, or for long enough to read it."""
        self.notice, self._notice_until, self.stale = text, self._clock + 2.5 + len(text) / 20, True
        self.notice_is_trouble = is_trouble

    def resize(self, size: Size) -> None:
        if size != self.size:
            self.size = size
            if self.screens:
                self.top.skip()
            self.repaint(behind_too=True)

    def repaint(self, behind_too: bool = False) -> None:
        if self._canvas is not None:
            self._changed_at = self._clock
        self._canvas, self.stale = None, True
        if behind_too:
            self._behind = None

    def update(self, seconds: float) -> None:
        before, self._clock = self._clock, self._clock + seconds
        if self._tip_at is not None and before < self._tip_at <= self._clock:
            self.stale = True
        if self.notice and self._clock >= self._notice_until:
            self.notice, self.stale = None, True
        self.top.update(seconds)

    @property
    def canvas(self) -> Canvas:
        """The top screen's still picture, painted only when something has changed."""
        if self._canvas is None:
            # What is pointed at is known only once the spots are, so guess from the last picture and check.
            guess = self._pointing.settle(self._last_spots) if self._pointing.mouse else self._pointing.focus
            self._canvas = self._paint(guess)
            if (pointed := self._pointing.settle(self._canvas.spots)) != guess:
                self._canvas = self._paint(pointed)
            self._last_spots = self._canvas.spots
            self._appeared(self._canvas.spots, self._changed_at)
        return self._canvas

    def _appeared(self, spots: list[Spot], when: float) -> None:
        """A new picture is on show."""

    def _paint(self, pointed: SpotName) -> Canvas:
        if self.top.is_overlay:
            self._behind = self._behind or self._paint_behind()
        image = self._behind.copy() if self._behind else Image.new("RGB", self.size, INK)
        canvas = Canvas(image, pointed, self._pointing.focus)
        self.top.paint(canvas)
        return canvas

    def _paint_behind(self) -> Image.Image:
        image = Image.new("RGB", self.size, INK)
        if solid := [screen for screen in self.screens if not screen.is_overlay]:
            solid[-1].paint(Canvas(image))
            image = shaded(image)
        return image

    def frame(self) -> Image.Image:
        return self.overlay().flattened()

    def overlay(self) -> Overlay:
        """The still picture, and the sprites over it: what moves, the focus, a tooltip and a notice."""
        still = self.canvas
        canvas = Overlay(still.image)
        self.top.paint_motion(canvas)
        if spot := spot_named(still.spots, still.pointed):
            if self._pointing.mouse is None:
                focus_ring(canvas, spot.rect)
            if spot.tip and self._tip_at is not None and self._clock >= self._tip_at:
                tooltip(canvas, spot.tip(), spot.rect, self.top.instructions())
        if self._carried_to and (dragged := spot_named(still.spots, self._dragged)) and dragged.cargo:
            canvas.paste_centred(dragged.cargo.picture, self._carried_to)
        if self.notice:
            notice(canvas, self.notice, self.top.notice_room(canvas.rect), self.notice_is_trouble)
        self.stale = False
        return canvas
