"""The coach's bouncing arrow, which comes at its target from a side where it cannot be mistaken."""

from ethnos.scenes.table.layout import CARD, Layout
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.widgets import point_at

_GAP = 7


def paint_arrow(canvas: Canvas, layout: Layout, target: Rect, bounce: int) -> None:
    y, gap = target.centre[1], _GAP + bounce
    if target in layout.players or (target.overlaps(layout.cards) and target.h < CARD[1] // 2):
        canvas.paste_centred("ui/pointer_left", (target.right + gap, y))
    elif layout.supply.holds(target) or (layout.island.holds(target) and target.h < CARD[1] // 2):
        canvas.paste_centred("ui/pointer_right", (target.x - gap, y))
    elif layout.island.holds(target):
        canvas.paste_centred("ui/pointer_right", (target.x - bounce, y))
    elif target.overlaps(layout.cards):
        canvas.paste_centred("ui/pointer_up", (target.centre[0], target.bottom + gap))
    else:
        point_at(canvas, target, bounce)
