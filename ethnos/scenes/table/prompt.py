"""The bar between the map and the cards: whose turn it is and what they can do, or notes on a band."""

from collections.abc import Sequence

from attrs import frozen

from ethnos.scenes.seating import Seating
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, HEADING, shortened, width, wrapped
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import INK, WHITE, Colour
from ethnos.ui.spots import Line, Spot
from ethnos.ui.widgets import ICON_ROOM, draw_lines, lines_height

WIDEST_NAME = 124
NOTES = "notes"


@frozen
class Prompt:
    seat: int | None
    """Whose name stands before it."""
    text: str
    colour: Colour = WHITE


def paint_prompt(canvas: Canvas, bar: Rect, seating: Seating, prompt: Prompt) -> None:
    canvas.panel("panel/plaque", bar)
    room = bar.inset(2)
    if prompt.seat is not None:
        name = seating.names[prompt.seat]
        font = HEADING if width(name, HEADING) <= WIDEST_NAME else BODY
        name = shortened(name, WIDEST_NAME, font)
        tile, room = room.cut_left(width(name, font) + 38)
        canvas.fill(tile, seating.ink(prompt.seat))
        canvas.paste_centred(seating.emblem(prompt.seat, "large"), (tile.x + 15, tile.centre[1]))
        canvas.text(name, tile.cut_left(32)[1], INK, font=font)
    room = room.inset(5, 0)
    lines = min(2, len(wrapped(prompt.text, room.w)))
    canvas.paragraph(prompt.text, room.centred(room.w, lines * BODY.line), prompt.colour)


def paint_notes(canvas: Canvas, bar: Rect, notes: Sequence[Line]) -> None:
    """Each goes on the first line that has room for it. The bar grows upwards if it must."""
    room = bar.w - 14
    spare: list[Rect] = []  # what is left of each line
    places = []
    for note in notes:
        w = min(room, width(note.text) + ICON_ROOM)
        if not any(line.w >= w for line in spare):
            spare.append(Rect(0, spare[-1].bottom if spare else 0, room, lines_height([note], w)))
        index = next(index for index, line in enumerate(spare) if line.w >= w)
        places.append(spare[index].cut_left(w)[0])
        spare[index] = spare[index].cut_left(w + 8)[1]
    height = spare[-1].bottom
    sheet = bar._replace(y=min(bar.y, bar.bottom - height - 6), h=max(bar.h, height + 6))
    canvas.panel("panel/tip", sheet)
    canvas.add(Spot(NOTES, sheet))
    for note, place in zip(notes, places, strict=True):
        draw_lines(canvas, place.moved(*sheet.centred(room, height).corner), [note])
