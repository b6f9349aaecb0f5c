"""A peek: one hand, small, in a corner that a palm can cover. The player to move can play from it."""

import math
from functools import partial

from attrs import evolve

from ethnos.language import tr
from ethnos.match.selection import Slot, slots
from ethnos.match.shared_screen import SharedScreen
from ethnos.match.viewpoint import Viewpoint
from ethnos.scenes.app import App
from ethnos.scenes.play.picking import Picking, hand_notes
from ethnos.scenes.play.prompts import question_prompt
from ethnos.scenes.seating import Seating
from ethnos.scenes.table.layout import MINI_CARD, grid
from ethnos.scenes.table.names import Peek, Peeked
from ethnos.scenes.table.pieces import mini_face, sorted_cards
from ethnos.state.cards import Cards
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, width, wrapped
from ethnos.ui.geometry import Rect, Size
from ethnos.ui.palette import AQUA, GOLD, INK, RED, SAND, WHITE
from ethnos.ui.spots import Line, Spot
from ethnos.ui.widgets import BUTTON_HEIGHT, Button, button_row, draw_lines

CORNER = (124, 66)
LINES = 4
PLAYING_CORNER = (244, CORNER[1] + LINES * BODY.line + 6)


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


def paint_peek(canvas: Canvas, hand: Cards, new: Cards, sort_by: str, picking: Picking | None = None) -> None:
    """Cards that are new since the last look sparkle. None has a tooltip, which would show outside the corner."""
    corner = _corner(canvas, CORNER)
    if picking is None:
        _paint_cover(canvas, corner)
    if not hand:
        canvas.text(tr("No cards"), corner, SAND, "centre")
    places = grid(corner.inset(4), len(hand), MINI_CARD)
    for slot, place in zip(slots(sorted_cards(hand, sort_by)), places, strict=True):
        face = canvas.paste(mini_face(slot.card), place.corner)
        if slot.copy < new.count(slot.card) and not (picking and picking.selection.picked):
            canvas.frame(face, GOLD)
            canvas.paste("ui/new", (face.x - 2, face.y - 2))
        if picking:
            _paint_choice(canvas, picking, slot, place)


def _paint_choice(canvas: Canvas, picking: Picking, slot: Slot, place: Rect) -> None:
    lead = partial(picking.lead, slot) if picking.for_band else None
    pointed = canvas.add(Spot(Peeked(*slot), place, partial(picking.pick, slot), other_action=lead))
    if picking.cannot_join(slot):
        canvas.shade(place)
    if pointed or slot in picking.selection.picked:
        canvas.frame(place, WHITE)
    if slot in picking.selection.picked:
        canvas.frame(place.inset(1), GOLD)
        leads = picking.for_band and slot == picking.selection.leader
        canvas.paste_centred("ui/crown" if leads else "ui/check", (place.right - 6, place.bottom - 6))


def _corner(canvas: Canvas, size: Size) -> Rect:
    return canvas.rect.cut_bottom(size[1])[0].cut_right(size[0])[0]


def _paint_cover(canvas: Canvas, corner: Rect) -> None:
    canvas.add(Spot("peek", corner))
    canvas.fill(corner, INK)
    canvas.frame(corner, AQUA)


class PlayingCorner:
    """The notes and buttons round the mover's peek. Nothing outside it changes, not even for a refusal."""

    def __init__(self, app: App, screen: Viewpoint) -> None:
        self.sound, self._screen = app.sound, screen
        self._notes: list[Line] = []
        self._refusal: str | None = None
        self._page = 0

    def refuse(self, reason: str) -> None:
        self._refusal, self._page = reason, 0

    def forget(self) -> None:
        self._refusal, self._page = None, 0

    def _read_on(self) -> None:
        self._page += 1

    def paint(self, canvas: Canvas, picking: Picking, seating: Seating, answers: list[Button]) -> None:
        corner = _corner(canvas, PLAYING_CORNER)
        _paint_cover(canvas, corner)
        lower, paper = corner.cut_bottom(CORNER[1])
        buttons = [*picking.aids(), *answers]
        if self._paint_notes(canvas, paper, picking, seating) > 1:
            buttons.append(Button("read on", "", self._read_on, "ui/down", ("r", "pagedown")))
        if not picking.selection.picked:
            buttons.append(Button("hide", "", self._screen.hide, "ui/lock", ("x",)))
        _paint_buttons(canvas, lower.cut_right(CORNER[0] - 3)[1].inset(3, 4), buttons)

    def _paint_notes(self, canvas: Canvas, paper: Rect, picking: Picking, seating: Seating) -> int:
        """One page of them. Returns the number of pages."""
        if (notes := hand_notes(picking.session, seating)) != self._notes:
            self._notes = notes
            self.forget()
        if self._refusal:
            notes = [Line(self._refusal, colour=RED)]
        elif not notes:
            invitation = tr("Pick a band's cards here, where only you can see. H shows a hint.")
            notes = [Line(invitation if picking.for_band else question_prompt(picking.session.view))]
        room = paper.inset(6, 3)
        lines = [Line(text, colour=note.colour) for note in notes for text in wrapped(note.text, room.w)]
        pages = math.ceil(len(lines) / LINES)
        canvas.panel("panel/tip", paper)
        draw_lines(canvas, room, lines[self._page % pages * LINES :][:LINES])
        return pages


def _paint_buttons(canvas: Canvas, room: Rect, buttons: list[Button]) -> None:
    """Without their tooltips, which would show outside the corner."""
    buttons = [evolve(spec, tip=None) for spec in buttons]
    finders = [spec for spec in buttons if spec.name in ("by tribe", "by kingdom")]
    main = [spec for spec in buttons if spec.name in ("play band", "keep")]
    top, middle, bottom = room.rows(BUTTON_HEIGHT, 3, gap=2)
    taken = button_row(canvas, top, [spec for spec in buttons if spec not in (*finders, *main)], "right")
    if finders and width(label := tr("Find a band:")) + taken.w < top.w:
        canvas.text(label, top, SAND)
    button_row(canvas, middle, finders)
    button_row(canvas, bottom, main, "right")
