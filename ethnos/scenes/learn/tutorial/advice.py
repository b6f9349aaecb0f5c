"""The coach's words and buttons, in the panel below the players."""

from collections.abc import Sequence

from attrs import frozen

from ethnos.language import tr
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import INK, OAK, Colour
from ethnos.ui.spots import Spot
from ethnos.ui.widgets import BUTTON_HEIGHT, Button, button_row, progress_bar


@frozen
class Advice:
    text: str
    buttons: Sequence[Button] = ()
    progress: tuple[int, int] | None = None
    """The number of this step, and how many there are."""
    portrait: str = "portrait/wizard"
    colour: Colour = INK


def paint_advice(canvas: Canvas, room: Rect, advice: Advice) -> None:
    canvas.add(Spot("coach", room))
    head, body = room.cut_top(40)
    frame = head.cut_top(36)[0].cut_left(36)[0]
    canvas.panel("panel/stone", frame)
    canvas.paste_centred(advice.portrait, frame.centre)
    if advice.progress:
        step, steps = advice.progress
        words, bar = head.cut_left(42)[1].inset(0, 4).cut_top(17)
        canvas.text(tr("Step {step} of {steps}", step=step, steps=steps), words, OAK)
        progress_bar(canvas, bar.cut_top(10)[0], step / steps)
    foot, words = body.cut_bottom(BUTTON_HEIGHT + 1)
    canvas.paragraph(advice.text, words, advice.colour)
    button_row(canvas, foot.cut_top(BUTTON_HEIGHT)[0], advice.buttons, "right")
