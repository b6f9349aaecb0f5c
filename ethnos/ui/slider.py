"""A slider for a level, with a button at each end."""

from collections.abc import Callable

from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Point, Rect
from ethnos.ui.palette import GOLD, STONE
from ethnos.ui.spots import Spot
from ethnos.ui.widgets import Button, button

_KNOB = 18


def slider(
    canvas: Canvas, rect: Rect, name: str, level: int, most: int, change: Callable[[int], object], live: bool = True
) -> None:
    """While the keyboard's focus is on any part of it, Left and Right move it."""
    less, rest = rect.cut_left(rect.h)
    more, groove = rest.cut_right(rect.h)
    groove = groove.inset(3, 0)
    travel = groove.w - _KNOB

    def move_to(new: int) -> None:
        if (new := max(0, min(new, most))) != level:
            change(new)

    def drag(at: Point) -> None:
        move_to(round((at[0] - groove.x - _KNOB / 2) / travel * most))

    down, up = f"{name} down", f"{name} up"
    left, right = (("left",), ("right",)) if canvas.focused in (down, name, up) else ((), ())
    button(canvas, less, Button(down, "", lambda: move_to(level - 1), "ui/left", left))
    is_pointed = canvas.add(Spot(name, groove, drag=drag))
    button(canvas, more, Button(up, "", lambda: move_to(level + 1), "ui/right", right))
    bar, knob = groove.centred(groove.w, 10), Rect(groove.x + travel * level // most, groove.y, _KNOB, groove.h)
    canvas.panel("panel/field", bar)
    canvas.fill(bar.inset(3).cut_left(knob.x - bar.x)[0], GOLD if live else STONE)
    canvas.panel("button/hover" if is_pointed else "button/normal", knob)
    canvas.text(str(level), knob, align="centre")
