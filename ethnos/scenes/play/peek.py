"""A peek: one hand, small, in a corner that a palm can cover."""

from functools import partial

from ethnos.language import tr
from ethnos.match.selection import slots
from ethnos.match.shared_screen import SharedScreen
from ethnos.scenes.app import App
from ethnos.scenes.seating import Seating
from ethnos.scenes.table.layout import MINI_CARD, grid
from ethnos.scenes.table.names import Peek
from ethnos.scenes.table.pieces import mini_face, sorted_cards
from ethnos.state.cards import Cards
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import width
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import AQUA, GOLD, INK, SAND
from ethnos.ui.spots import Spot
from ethnos.ui.widgets import Button, button_row

CORNER = (124, 66)


def paint_peek_buttons(canvas: Canvas, row: Rect, app: App, screen: SharedScreen, seating: Seating) -> None:
    """One for each person at the screen, with their name and their key as far as there is room."""
    seats = [seat for seat in range(len(seating.names)) if screen.can_peek(seat)]
    if not seats:
        return
    toggles = app.settings.peek_toggles

    def press(seat: int) -> None:
        if toggles and screen.peeking == seat:
            screen.hide()
        else:
            screen.peek(seat)

    def let_go(seat: int) -> None:
        if not toggles:
            screen.end_peek(seat)

    keys = {seat: tr("key {number}", number=seat + 1) for seat in seats}
    named = {seat: f"{seating.names[seat]}: {keys[seat]}" for seat in seats}

    def buttons(labels: dict[int, str]) -> list[Button]:
        return [
            Button(
                Peek(seat),
                labels.get(seat, ""),
                partial(press, seat),
                seating.emblem(seat),
                (str(seat + 1),),
                tip=None if labels is named else named[seat],
                chosen=screen.peeking == seat,
                let_go=partial(let_go, seat),
            )
            for seat in seats
        ]

    label = tr("Peek:") if toggles else tr("Hold to peek:")
    words, room = row.cut_left(width(label) + 8)
    for specs in map(buttons, (named, keys, {})):
        if sum(spec.width + 2 for spec in specs) <= room.w:
            canvas.text(label, words, SAND, "centre")
            button_row(canvas, room, specs)
            return
    button_row(canvas, row, buttons({}))


def paint_peek(canvas: Canvas, hand: Cards, new: Cards, sort_by: str) -> None:
    """Cards that are new since the last look are framed."""
    corner = canvas.rect.cut_bottom(CORNER[1])[0].cut_right(CORNER[0])[0]
    canvas.add(Spot("peek", corner))
    canvas.fill(corner, INK)
    canvas.frame(corner, AQUA)
    if not hand:
        canvas.text(tr("No cards"), corner, SAND, "centre")
    for slot, place in zip(
        slots(sorted_cards(hand, sort_by)), grid(corner.inset(4), len(hand), MINI_CARD), strict=True
    ):
        face = canvas.paste(mini_face(slot.card), place.corner)
        if slot.copy < new.count(slot.card):
            canvas.frame(face, GOLD)
            canvas.paste("ui/new", (face.x - 2, face.y - 2))
