"""The coach's panel: a strip between the map and the hand, where it hides nothing."""

from collections.abc import Sequence

from attrs import evolve, frozen

from ethnos.scenes.table.layout import Layout
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import BLUE, INK, OAK, Colour
from ethnos.ui.spots import Spot
from ethnos.ui.widgets import BUTTON_HEIGHT, Button, button_row

HEIGHT = 47
_BEACH = 7
"""How much of the island's foot holds no piece, and so may be covered."""


@frozen
class Advice:
    text: str
    buttons: Sequence[Button] = ()
    status: str = ""
    """A few characters above the buttons."""
    portrait: str = "portrait/wizard"
    colour: Colour = INK


def with_room_for_coach(layout: Layout, has_track: bool) -> Layout:
    """The prompt grows upwards into the panel, and what lay there moves out of its way."""
    growth = HEIGHT - layout.prompt.h
    panel = Rect(layout.prompt.x, layout.prompt.y - growth, layout.prompt.w, HEIGHT)
    track = layout.track._replace(y=panel.y - layout.track.h) if has_track else panel.centred(*layout.track.size)
    overlap = layout.island.bottom - min(track.y, panel.y)
    return evolve(
        layout,
        prompt=panel,
        sea=layout.sea.cut_bottom(growth)[1],
        display=layout.display.cut_bottom(growth)[1],
        track=track,
        island=layout.island.moved(0, -max(0, overlap - _BEACH)),
    )


def paint_coach(canvas: Canvas, panel: Rect, advice: Advice, instruction: str) -> None:
    """An instruction takes the last line."""
    canvas.add(Spot("coach", panel))
    canvas.panel("panel/parchment", panel)
    frame, room = panel.inset(4).cut_left(40)
    canvas.panel("panel/stone", frame)
    canvas.paste_centred(advice.portrait, frame.centre)
    row, above = room.moved(-1, 0).cut_bottom(BUTTON_HEIGHT)
    taken = button_row(canvas, row, advice.buttons, "right")
    corner = max(taken.w, 38 * bool(advice.status))
    canvas.text(advice.status, above.cut_right(corner)[0], OAK, "right")
    words = room.cut_right(corner)[1].inset(5, 0)
    if instruction:
        last, words = words.cut_bottom(BODY.line)
        canvas.text(instruction, last, BLUE)
    canvas.paragraph(advice.text, words, advice.colour)
