"""A peek: one hand, small, in a corner that a palm can cover. The player to move can play from it."""

from functools import partial

from attrs import evolve

from ethnos.language import tr, trn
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
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.cards import Cards
from ethnos.state.moves import PASS
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened, width, wrapped
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import AQUA, GOLD, INK, PARCHMENT, RED, SAND, WHITE
from ethnos.ui.spots import Line, Spot
from ethnos.ui.stage import HOLD_SECONDS
from ethnos.ui.widgets import Button, button, button_row, draw_lines

CORNER = (130, 72)
_BUTTON = (17, 14)
_LINES = 5


def paint_peek_buttons(canvas: Canvas, row: Rect, app: App, screen: SharedScreen, seating: Seating) -> None:
    """One for each person at the screen, with their name and their key as far as there is room."""
    seats = [seat for seat in range(len(seating.names)) if screen.can_peek(seat)]
    if not seats:
        return
    toggles = app.settings.peek_toggles
    pressed_at: dict[int, float] = {}

    def press(seat: int) -> None:
        if (toggles or screen.peek_stays) and screen.peeking == seat:
            screen.hide()
        else:
            screen.peek(seat)
        pressed_at[seat] = app.clock

    def let_go(seat: int) -> None:
        if not toggles:
            screen.end_peek(seat, was_a_tap=app.clock - pressed_at[seat] < HOLD_SECONDS)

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
    """A hand that is only looked at."""
    _paint_cards(canvas, _paint_cover(canvas).inset(4), sorted_cards(hand, sort_by), new)


def _paint_cards(canvas: Canvas, room: Rect, hand: Cards, new: Cards, picking: Picking | None = None) -> None:
    """Cards that are new since the last look sparkle. None has a tooltip, which would show outside the corner."""
    if not hand:
        canvas.text(tr("No cards"), room, SAND, "centre")
    for slot, place in zip(slots(hand), grid(room, len(hand), MINI_CARD), strict=True):
        face = canvas.paste(mini_face(slot.card), place.corner)
        if slot.copy < new.count(slot.card) and not (picking and picking.selection.picked):
            canvas.frame(face, GOLD)
            canvas.paste("ui/new", face.corner)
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


def _paint_cover(canvas: Canvas) -> Rect:
    """Returns the room inside it."""
    corner = canvas.rect.cut_bottom(CORNER[1])[0].cut_right(CORNER[0])[0]
    canvas.add(Spot("peek", corner))
    canvas.fill(corner, INK)
    canvas.frame(corner, AQUA)
    return corner.inset(1)


class PlayingCorner:
    """The mover's peek, with buttons and a line of preview. Nothing outside it changes, not even for a refusal.

    What takes more than a line is read in place of the cards: a refusal, a hint, or the whole preview on request.
    """

    def __init__(self, app: App, screen: Viewpoint) -> None:
        self.sound, self._screen = app.sound, screen
        self._notes: list[Line] = []
        self._refusal: str | None = None
        self._page: int | None = None
        """The page of notes being read; None while the cards are on show."""

    def refuse(self, reason: str) -> None:
        self._refusal, self._page = reason, 0

    def forget(self) -> None:
        self._notes, self._refusal, self._page = [], None, None

    def _turn_to(self, page: int | None) -> None:
        self._page = page
        if page is None:
            self._refusal = None

    def paint(self, canvas: Canvas, picking: Picking, table: TablePicture, new: Cards, answers: list[Button]) -> None:
        session, room = picking.session, _paint_cover(canvas)
        if (notes := hand_notes(session, table.seating)) != self._notes:
            self.forget()
            self._notes, self._page = notes, 0 if session.hint or session.awaits_hint else None
        line, upper = room.cut_bottom(_BUTTON[1])
        column, cards = upper.cut_right(_BUTTON[0])
        pointed = self._paint_buttons(canvas, column, picking, answers)
        if self._page is not None:
            self._paint_page(canvas, room.cut_right(column.w)[1], self._page, picking)
            return
        _paint_cards(canvas, cards, sorted_cards(session.view.hand, table.sort_by), new, picking)
        canvas.fill(line, PARCHMENT)
        canvas.add(Spot("read on", line, partial(self._turn_to, 0), keys=("r",)))
        x = line.x + 2
        for note in [Line(pointed)] if pointed and not picking.selection.picked else _in_one_line(picking):
            x = canvas.paste(note.icon, (x, line.y + 2)).right if note.icon else x
            words = line._replace(x=x, w=line.right - x)
            x = canvas.text(shortened(note.text, words.w), words, note.colour or INK).right + 3

    def _paint_buttons(self, canvas: Canvas, column: Rect, picking: Picking, answers: list[Button]) -> str | None:
        """Each has its own place, and an icon alone. Returns the name of the one pointed at, in place of a tooltip."""
        named = {spec.name: spec for spec in (*picking.aids(), *answers)}
        hide = Button("hide", tr("Hide"), self._screen.hide, keys=("x",))
        main = named.get("play band") or named.get("keep")
        buttons = (
            (named.get("by tribe"), "ui/human"),
            (named.get("by kingdom"), "ui/marker"),
            (named["cancel"], "ui/close") if "cancel" in named else (hide, "ui/lock"),
            (main, "ui/check") if main else (named.get(PASS), "ui/next"),
        )
        pointed = None
        for (spec, icon), place in zip(buttons, column.rows(_BUTTON[1], len(buttons)), strict=True):
            if spec:
                button(canvas, place, evolve(spec, label="", icon=icon, tip=None))
                pointed = spec.label if canvas.pointed == spec.name else pointed
        return pointed

    def _paint_page(self, canvas: Canvas, paper: Rect, page: int, picking: Picking) -> None:
        """A click on it, or R, turns the page, and after the last one brings the cards back."""
        notes = [Line(self._refusal, colour=RED)] if self._refusal else self._notes
        if not notes:
            invitation = tr("Pick a band's cards here, where only you can see. H shows a hint.")
            notes = [Line(invitation if picking.for_band else question_prompt(picking.session.view))]
        room = paper.inset(2)
        lines = [Line(text, colour=note.colour) for note in notes for text in wrapped(note.text, room.w - 7)]
        has_more = len(lines) > (page + 1) * _LINES
        canvas.fill(paper, PARCHMENT)
        canvas.add(Spot("read on", paper, partial(self._turn_to, page + 1 if has_more else None), keys=("r",)))
        draw_lines(canvas, room, lines[page * _LINES :][:_LINES])
        canvas.paste_centred("ui/down" if has_more else "ui/undo", (paper.right - 6, paper.bottom - 6))


def _in_one_line(picking: Picking) -> list[Line]:
    """The Glory that the picked band would gain in all, where its marker would go, and how many cards it gives away."""
    count, preview = len(picking.selection.picked), picking.session.preview
    if picking.for_keeping:
        return [Line(trn("Keep {n} card", "Keep {n} cards", count) if count else tr("Keep none"))]
    if not count or preview is None:
        return [Line(tr("Not a band"), colour=RED) if count else Line(tr("Pick a band"))]
    where = preview.targets[0].label if len(preview.targets) == 1 else tr("choose")
    marker = Line(where, "ui/marker") if preview.targets else Line(tr("none"), "ui/marker", RED)
    given = [Line(str(len(preview.given_away)), "ui/falling")] if preview.given_away else []
    return [Line(f"{preview.gain:+}", "ui/glory"), marker, *given]
