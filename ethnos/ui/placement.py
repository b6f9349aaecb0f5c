"""Where the window opens: where it was left, or else clear of title bar and taskbar."""

import re
from collections.abc import Sequence

from ethnos.ui.geometry import SMALLEST_CANVAS, Rect

_PLACE = re.compile(r"(\d{1,5})x(\d{1,5})\+(-?\d{1,5})\+(-?\d{1,5})")


def place_text(window: Rect) -> str:
    return f"{window.w}x{window.h}+{window.x}+{window.y}"


def opening_place(remembered: str | None, screens: Sequence[Rect]) -> Rect:
    """The main screen comes first. A place on a monitor that has gone is forgotten."""
    if found := _PLACE.fullmatch(remembered or ""):
        width, height, x, y = map(int, found.groups())
        last = Rect(x, y, max(width, SMALLEST_CANVAS[0]), max(height, SMALLEST_CANVAS[1]))
        for screen in screens:
            if screen.contains(last.centre):
                return last.kept_inside(screen) if last.w <= screen.w and last.h < screen.h else _first_place(screen)
    return _first_place(screens[0])


def _first_place(screen: Rect) -> Rect:
    """Centred, at the largest whole scale that fits. Where only 1× fits, the window takes all the room."""
    room = Rect(screen.x, screen.y + screen.h * 45 // 1000, screen.w, screen.h * 89 // 100).inset(screen.w // 40, 0)
    least_width, least_height = SMALLEST_CANVAS
    scale = min(room.w // least_width, room.h // least_height)
    width, height = (least_width * scale, min(360 * scale, room.h)) if scale > 1 else room.size
    return room.centred(max(width, least_width), max(height, least_height))
