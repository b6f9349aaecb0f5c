"""The stage as a page has it: its picture is a list, its motions are filmed, and input comes by a spot's name."""

from enum import StrEnum, auto
from typing import cast

from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Point
from ethnos.ui.page.canvas import Drawn, PageCanvas
from ethnos.ui.page.panes import SHOTS_A_SECOND, Shot
from ethnos.ui.page.platform import PagePlatform
from ethnos.ui.spots import Spot, SpotName, spot_named
from ethnos.ui.sprites import BEHIND_A_SHEET
from ethnos.ui.stage import MOUSE, Stage
from ethnos.ui.widgets import notice, tooltip

_MOST_SHOTS = 60 * SHOTS_A_SECOND


class Gesture(StrEnum):
    """What a page says was done."""

    TAP = auto()
    OTHER = auto()
    """The right button, or Shift and Enter."""
    POINT = auto()
    """The pointer or a finger has rested on the spot, or left it."""
    FOCUS = auto()
    DRAG = auto()
    DROP = auto()
    KEY = auto()
    WHEEL = auto()
    BACK = auto()


class PageStage(Stage):
    platform: PagePlatform

    def __init__(self, platform: PagePlatform) -> None:
        super().__init__(platform)
        self.led_to: SpotName = None
        """Where a screen has put the keyboard's focus, until the page has been told."""
        self._pointed: SpotName = None
        self._beneath: list[Drawn] | None = None
        self.seconds_ahead = 0.0
        """The seconds of film that the page has yet to play."""

    def pass_time(self, seconds: float) -> None:
        """The screens have lived through a film already, so they wait until the page has caught up."""
        waited = min(seconds, self.seconds_ahead)
        self.seconds_ahead, self._clock = self.seconds_ahead - waited, self._clock + waited
        if not self.seconds_ahead:
            self.update(seconds - waited)

    # The picture

    def repaint(self, behind_too: bool = False) -> None:
        super().repaint(behind_too)
        if behind_too:
            self._beneath = None

    def _changed_screen(self) -> None:
        self._pointed = None
        super()._changed_screen()

    def _paint(self, pointed: SpotName) -> Canvas:
        canvas = PageCanvas(self.size, self._pointed, self._pointing.focus)
        if self.top.is_overlay:
            self._beneath = self._beneath or self._paint_beneath()
            canvas.drawn += self._beneath
        self.top.paint(canvas)
        return canvas

    def _paint_beneath(self) -> list[Drawn]:
        canvas = PageCanvas(self.size)
        if solid := [screen for screen in self.screens if not screen.is_overlay]:
            solid[-1].paint(canvas)
        canvas.shade(canvas.rect, BEHIND_A_SHEET)
        return canvas.drawn

    @property
    def still(self) -> PageCanvas:
        return cast(PageCanvas, self.canvas)

    def moving(self) -> PageCanvas:
        """What lies over the still picture now."""
        canvas = PageCanvas(self.size)
        self.top.paint_motion(canvas)
        if self.notice:
            notice(canvas, self.notice, self.top.notice_room(canvas.rect), self.notice_is_trouble)
        return canvas

    def tip(self) -> PageCanvas:
        canvas = PageCanvas(self.size)
        if (spot := spot_named(self.canvas.spots, self._pointed)) and spot.tip:
            tooltip(canvas, spot.tip(), spot.rect, self.top.instructions())
        return canvas

    def film(self) -> list[Shot]:
        """Runs the top screen's motion to its end, at once."""
        shots: list[Shot] = []
        painted: Canvas | None = None
        top = self.top
        while self.top is top and top.is_moving() and len(shots) < _MOST_SHOTS:
            still = shots[-1].still if self.still is painted else tuple(self.still.drawn)
            painted = self.still
            shots.append(Shot(still, tuple(self.moving().drawn), self.platform.take_sounds()))
            self.update(1 / SHOTS_A_SECOND)
        self.seconds_ahead += len(shots) / SHOTS_A_SECOND
        return shots

    # Input

    def focus(self, name: SpotName) -> None:
        self.led_to = name
        super().focus(name)

    def _appeared(self, spots: list[Spot], when: float) -> None:
        """A page has a picture only once it is painted, however long ago the change was."""
        super()._appeared(spots, self._clock)

    def wait_for(self, spot: Spot) -> float:
        """The seconds until it takes input."""
        return self._guard.wait(((self.top, self.top.situation()), spot.name, spot.rect), self._clock)

    def rest_on(self, spot: Spot | None, by_keyboard: bool) -> None:
        self._pointed = spot.name if spot else None
        if by_keyboard:
            self._pointing.focus = self._pointed
        self.repaint()

    def use(self, spot: Spot, gesture: Gesture, at: Point) -> None:
        if not self._is_seen(spot) or not self._begin_input():
            return
        self.notice = self._pointed = None
        if gesture is Gesture.DRAG and spot.drag:
            spot.drag(at)
        elif gesture is Gesture.DROP and spot.cargo:
            spot.cargo.drop(at)
        elif gesture in (Gesture.TAP, Gesture.OTHER):
            self._activate(spot, MOUSE, gesture is Gesture.OTHER)
        self._answer(spot.rect.centre)

    def _begin_input(self) -> bool:
        self.seconds_ahead = 0.0
        return super()._begin_input()

    def interrupt(self) -> None:
        """For an input that names no spot, as on a sheet of HTML. What that uncovers has yet to be seen."""
        self.notice, self.seconds_ahead, self._asked_by = None, 0.0, None
        self._guard.show((), self._clock)
        self.repaint(behind_too=True)
