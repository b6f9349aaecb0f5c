"""The coach's words and buttons, in the panel below the players."""

from collections.abc import Sequence

from attrs import frozen

from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import INK, OAK, Colour
from ethnos.ui.spots import Spot
from ethnos.ui.widgets import BUTTON_HEIGHT, Button, button_row


@frozen
class Advice:
    text: str
    buttons: Sequence[Button] = ()
    status: str = ""
    """A few characters beside the portrait."""
    portrait: str = "portrait/wizard"
    colour: Colour = INK


def paint_advice(canvas: Canvas, room: Rect, advice: Advice) -> None:
    canvas.add(Spot("coach", room))
    head, body = room.cut_top(38)
    frame = head.cut_top(36)[0].cut_left(36)[0]
    canvas.panel("panel/stone", frame)
    canvas.paste_centred(advice.portrait, frame.centre)
    canvas.text(advice.status, head, OAK, "right")
    foot, words = body.cut_bottom(BUTTON_HEIGHT + 1)
    canvas.paragraph(advice.text, words, advice.colour)
    button_row(canvas, foot.cut_top(BUTTON_HEIGHT)[0], advice.buttons, "right")
