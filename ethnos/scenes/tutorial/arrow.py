"""The coach's bouncing arrow, which comes at its target from a side where it cannot be mistaken."""

from ethnos.scenes.table.layout import CARD, Layout
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.widgets import point_at

_GAP = 7
_GLORY = (16, 54)
"""In a player's panel, just below the Glory and the first band."""


def paint_arrow(canvas: Canvas, layout: Layout, target: Rect, bounce: int) -> None:
    (x, y), gap = target.centre, _GAP + bounce
    is_crown = target.overlaps(layout.hand) and target.size != CARD
    if target in layout.players:
        canvas.paste_centred("ui/pointer_up", (target.x + _GLORY[0], target.y + _GLORY[1] + gap))
    elif target in (layout.deck, layout.discard_pile):
        canvas.paste_centred("ui/pointer_right", (target.x - gap, y))
    elif layout.supply.holds(target) or is_crown:
        canvas.paste_centred("ui/pointer_left", (target.right + gap, y))
    elif layout.island.holds(target):
        canvas.paste_centred("ui/pointer_right", (target.x - bounce, y))
    elif target.overlaps(layout.display):
        canvas.paste_centred("ui/pointer_up", (x, target.bottom + gap))
    else:
        point_at(canvas, target, bounce)
