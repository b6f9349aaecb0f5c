"""A stack of scenes: hands them the input, and composes their picture with focus, tooltip and notice."""

from pathlib import Path

from PIL import Image

from ethnos.ui import spots as find
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, width, wrapped
from ethnos.ui.geometry import SMALLEST_CANVAS, Point, Rect, Size
from ethnos.ui.host import Host
from ethnos.ui.palette import INK, SKY, WHITE
from ethnos.ui.screen import Screen
from ethnos.ui.spots import DIRECTIONS, MAIN_KEY, Spot
from ethnos.ui.sprites import shaded
from ethnos.ui.text_field import TextField
from ethnos.ui.widgets import tooltip

TIP_DELAY = 0.4
DOUBLE_CLICK_TIME = 0.5
DOUBLE_CLICK_SLIP = 4


class Stage:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.size: Size = SMALLEST_CANVAS
        self.screens: list[Screen] = []
        self.stale = True
        """Whether the frame last shown is out of date."""
        self.notice: str | None = None
        self._canvas: Canvas | None = None
        self._behind: Image.Image | None = None
        self._last_spots: list[Spot] = []
        self._clock = 0.0
        self._pointer: Point | None = None
        """None while the keyboard is in use."""
        self._focus: str | None = None
        self._focus_place: Point = (0, 0)
        self._tip_at: float | None = None
        self._notice_until = 0.0
        self._dragged: str | None = None
        self._last_input: Point | str = ""
        self._deaf_until = 0.0

    # The stack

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
        self._behind = self._focus = self._dragged = None
        self.ignore_repeat()
        self.repaint()

    def ignore_repeat(self) -> None:
        """What the last input pointed at has changed, so the second half of a double click must do nothing."""
        self._deaf_until = self._clock + DOUBLE_CLICK_TIME

    def notify(self, text: str) -> None:
        """Shows a line until the next input, or for long enough to read it."""
        self.notice, self._notice_until, self.stale = text, self._clock + 2.5 + len(text) / 20, True

    # The picture

    def resize(self, size: Size) -> None:
        if size != self.size:
            self.size = size
            for screen in self.screens:
                screen.skip()
            self.repaint(behind_too=True)

    def repaint(self, behind_too: bool = False) -> None:
        self._canvas, self.stale = None, True
        if behind_too:
            self._behind = None

    @property
    def canvas(self) -> Canvas:
        """The top screen's still picture, painted only when something has changed."""
        if self._canvas is None:
            # Spots seldom move, so the last picture's nearly always say what is pointed at, and one painting does.
            self._canvas = self._paint(self._pointed_among(self._last_spots))
            pointed = self._settle_pointing(self._canvas.spots)
            if pointed != self._canvas.pointed:
                self._canvas = self._paint(pointed)
        return self._canvas

    def _paint(self, pointed: str | None) -> Canvas:
        if self._behind is None:
            self._behind = self._paint_behind()
        canvas = Canvas(self._behind.copy(), pointed, self._focus)
        self.top.paint(canvas)
        self._last_spots = canvas.spots
        return canvas

    def _paint_behind(self) -> Image.Image:
        image = Image.new("RGB", self.size, INK)
        if self.top.is_overlay and (solid := [screen for screen in self.screens if not screen.is_overlay]):
            solid[-1].paint(Canvas(image))
            image = shaded(image)
        return image

    def _settle_pointing(self, spots: list[Spot]) -> str | None:
        if self._pointer is None and self._focus and not find.spot_named(spots, self._focus):
            self._set_focus(find.nearest_control(spots, self._focus_place))
        return self._pointed_among(spots)

    def _pointed_among(self, spots: list[Spot]) -> str | None:
        if self._pointer is None:
            return self._focus
        spot = find.spot_at(spots, self._pointer)
        return spot.name if spot else None

    def frame(self) -> Image.Image:
        still = self.canvas
        canvas = Canvas(still.image.copy())
        self.top.paint_motion(canvas)
        if spot := find.spot_named(still.spots, still.pointed):
            if self._pointer is None:
                for gap, colour in enumerate((WHITE, SKY, INK)):
                    canvas.frame(spot.rect.inset(-gap), colour)
            if spot.tip and self._tip_at is not None and self._clock >= self._tip_at:
                tooltip(canvas, spot.tip(), spot.rect)
        if self.notice:
            self._paint_notice(canvas, self.notice)
        self.stale = False
        return canvas.image

    def _paint_notice(self, canvas: Canvas, text: str) -> None:
        lines = wrapped(text, 480)
        w, h = max(map(width, lines)) + 20, len(lines) * BODY.line + 10
        box = Rect((canvas.rect.w - w) // 2, self.top.notice_bottom(canvas.rect) - h, w, h).kept_inside(canvas.rect)
        canvas.panel("panel/ribbon", box)
        for line, row in zip(lines, box.inset(5).rows(BODY.line, len(lines)), strict=True):
            canvas.text(line, row, WHITE, "centre")

    def update(self, seconds: float) -> None:
        before, self._clock = self._clock, self._clock + seconds
        if self._tip_at is not None and before < self._tip_at <= self._clock:
            self.stale = True
        if self.notice and self._clock >= self._notice_until:
            self.notice, self.stale = None, True
        self.top.update(seconds)

    # Input

    def point(self, at: Point) -> None:
        """The mouse has moved."""
        was_keyboard, self._pointer = self._pointer is None, at
        spot = find.spot_at(self.canvas.spots, at)
        if was_keyboard or (spot.name if spot else None) != self.canvas.pointed:
            self._tip_at = self._clock + TIP_DELAY
            self.repaint()

    def click(self, at: Point, other_button: bool = False) -> None:
        self._pointer = at
        seen = find.spot_at(self.canvas.spots, at)
        if not self._begin_input(at):
            return
        # Skipping an animation may move things, and the click belongs to what the player saw.
        spot = find.spot_named(self.canvas.spots, seen.name) if seen else None
        if spot and spot.field and spot.name != self._focus:
            spot.field.select_all()
        elif spot and spot.field:
            spot.field.press("end")
        self._focus = spot.name if spot and spot.field else None
        if spot and spot.drag and not other_button:
            self._dragged = spot.name
            spot.drag(at)
        elif spot:
            self._activate(spot, other_button)
        self.repaint()

    def drag(self, at: Point) -> None:
        spot = find.spot_named(self.canvas.spots, self._dragged)
        if spot and spot.drag:
            spot.drag(at)
            self.repaint()
        else:
            self.point(at)

    def release(self) -> None:
        self._dragged = None

    def scroll(self, rows: int) -> None:
        """Positive is down."""
        self.top.scroll(rows)
        self.repaint()

    def press(self, key: str) -> None:
        """A key by name, such as `d`, `enter`, `shift+tab` or `ctrl+z`."""
        if self._begin_input(key):
            self._handle_key(key)
            self.repaint()

    def type_text(self, text: str) -> None:
        if field := self._field():
            if not field.insert(text):
                self.field_is_full(field)
            self.repaint()

    def _begin_input(self, what: Point | str) -> bool:
        """Any input first skips what is moving. Says whether it should then take effect."""
        is_repeat = self._clock < self._deaf_until and _same_input(what, self._last_input)
        self._last_input, self._tip_at, self.notice, self.stale = what, None, None, True
        if is_repeat:
            self.ignore_repeat()
            return False
        screen = self.top
        screen.skip()
        if screen is not self.top:
            return False
        self._deaf_until = 0.0
        return True

    def _handle_key(self, key: str) -> None:
        field = self._field()
        if field and self._edit(field, key):
            return
        spots = self.canvas.spots
        focused = find.spot_named(spots, self._focus)
        if spot := find.spot_for_key(spots, key):
            self._activate(spot)
        elif key in DIRECTIONS or key in ("tab", "shift+tab") or (field and key == "enter"):
            self._move_focus(spots, focused, key)
        elif key in ("enter", "shift+enter", MAIN_KEY):
            if spot := (focused if self._pointer is None else None) or find.spot_for_key(spots, MAIN_KEY):
                self._activate(spot, key == "shift+enter")
        elif key == "escape":
            self.top.back()
        else:
            self.other_key(key)

    def _move_focus(self, spots: list[Spot], focused: Spot | None, key: str) -> None:
        if focused is None:
            spot = find.first_spot(spots)
        elif key in DIRECTIONS:
            spot = find.neighbour(spots, focused, key)
        else:
            spot = find.next_control(spots, focused, -1 if key == "shift+tab" else 1)
        self._pointer, self._tip_at = None, self._clock + TIP_DELAY
        self._set_focus(spot)

    def _set_focus(self, spot: Spot | None) -> None:
        self._focus = spot.name if spot else None
        if spot:
            self._focus_place = spot.rect.centre
            if spot.field:
                spot.field.select_all()

    def focus(self, name: str) -> None:
        self._focus = name
        self.repaint()

    def _field(self) -> TextField | None:
        spot = find.spot_named(self.canvas.spots, self._focus)
        return spot.field if spot else None

    def _edit(self, field: TextField, key: str) -> bool:
        """Says whether the key belongs to the field. Letters do, though they arrive through `type_text`."""
        if key == "ctrl+v":
            self.type_text(self.host.paste().strip())
        elif key in ("ctrl+c", "ctrl+x"):
            self.host.copy(field.text)
            if key == "ctrl+x":
                field.set("")
        else:
            return field.press(key) or len(key) == 1 or key == "space"
        return True

    def _activate(self, spot: Spot, other: bool = False) -> None:
        if action := spot.other_action if other else spot.action:
            self.activated()
            action()

    # For the application to fill in

    def activated(self) -> None:
        """A control is about to act."""

    def other_key(self, key: str) -> None:
        """A key that the screen has no use for."""

    def field_is_full(self, field: TextField) -> None:
        """Some typed text did not fit."""

    def drop(self, path: Path) -> None:
        """A file has been dropped on the window."""

    def recover(self, error: Exception) -> None:
        """Something unforeseen went wrong while handling input, time or drawing."""
        raise error


def _same_input(one: Point | str, other: Point | str) -> bool:
    if isinstance(one, str) or isinstance(other, str):
        return one == other
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) <= DOUBLE_CLICK_SLIP
