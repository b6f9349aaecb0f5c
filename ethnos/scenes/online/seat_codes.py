"""The big screen's sheet for phones: a code for each person, and who plays where."""

from functools import partial
from math import inf
from typing import TYPE_CHECKING

from ethnos.language import tr
from ethnos.match.match import Control
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.seating import Seating
from ethnos.scenes.secrets import behind_handover_cost
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import HEADING, shortened
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import CORAL, GOLD, INK, LIME, RED, SAND, WOOD
from ethnos.ui.qr import qr_picture
from ethnos.ui.spots import MAIN_KEY, Action
from ethnos.ui.widgets import Button, button, button_column, button_row, sheet

if TYPE_CHECKING:
    from ethnos.scenes.online.window_host import WindowHost

PATIENCE_SECONDS = 20.0
ALL_IN_SECONDS = 1.5
_QR_SIDE = 99
_CARD = (202, 119)


def usual_causes() -> str:
    return tr(
        "No connection? Phones must be on this computer's network, and guest Wi-Fi keeps devices apart. "
        "A firewall may be in the way, or the address may be a VPN's."
    )


class PhoneSheet(Scene):
    """It closes by itself once the last person has joined, since nobody may be left at the computer."""

    is_overlay = True

    def __init__(self, app: App, hosting: "WindowHost", give_up: Action, then: Action) -> None:
        super().__init__(app)
        self.hosting, self._give_up, self._then = hosting, give_up, then
        self._waited = 0.0
        self._connected = set(hosting.match.connected)
        self._closes_at = inf

    def update(self, seconds: float) -> None:
        if self._waited < PATIENCE_SECONDS <= self._waited + seconds:
            self.app.repaint()
        self._waited += seconds
        match = self.hosting.match
        has_joined, self._connected = not self._connected.issuperset(match.connected), set(match.connected)
        if not match.is_all_on_phones or match.away:
            self._closes_at = inf
        elif has_joined:
            self._closes_at = self._waited + ALL_IN_SECONDS
        elif self._waited >= self._closes_at:
            self.back()

    def back(self) -> None:
        self.app.pop()
        self._then()

    def paint(self, canvas: Canvas) -> None:
        seats = range(len(self.hosting.match.controls))
        columns = 2 if len(seats) == 4 else 3
        rows = [seats[first : first + columns] for first in seats[::columns]]
        foot, body = sheet(canvas, 632, 94 + _CARD[1] * len(rows), tr("Use phones")).cut_bottom(19)
        how, body = body.moved(0, -2).cut_top(15)
        text = tr("Scan your QR code, or open {address} and type your code.", address=self.hosting.typed_address)
        canvas.text(text, how, INK, "centre")
        for row in rows:
            strip, body = body.cut_top(_CARD[1])
            cards = strip.centred((_CARD[0] + 2) * len(row) - 2, strip.h).columns(len(row), gap=2)
            for seat, card in zip(row, cards, strict=True):
                self._paint_seat(canvas, card, seat)
        self._paint_advice(canvas, body.moved(0, 1))
        button_row(canvas, foot.moved(0, 1), self._buttons(), "centre")

    def _paint_advice(self, canvas: Canvas, room: Rect) -> None:
        if not self.hosting.match.connected and self._waited >= PATIENCE_SECONDS:
            canvas.paragraph(usual_causes(), room, RED, "centre")
        else:
            text = tr(
                "Whoever does not join plays at this screen. A code works for the first phone that uses it. "
                "Nothing is encrypted, so use a network that you trust."
            )
            canvas.paragraph(text, room, WOOD, "centre")

    def _buttons(self) -> list[Button]:
        buttons = [Button("stop phones", tr("Stop using phones"), self._stop, "ui/close")]
        if len(self.hosting.server.addresses) > 1:
            buttons.append(Button("next address", tr("Try another address"), self.hosting.next_address, "ui/right"))
        return [*buttons, Button("close", tr("Back to the game"), self.back, "ui/play", (MAIN_KEY,))]

    def _stop(self) -> None:
        self._give_up()
        self.back()

    def _paint_seat(self, canvas: Canvas, card: Rect, seat: int) -> None:
        hosting, seating = self.hosting, Seating.of(self.hosting.match.record)
        canvas.panel("panel/wood_lit" if seat in hosting.match.connected else "panel/wood", card)
        title, body = card.inset(5, 3).cut_top(13)
        canvas.paste_centred(seating.emblem(seat), (title.x + 6, title.centre[1]))
        canvas.text(shortened(seating.names[seat], title.w - 15), title.cut_left(15)[1])
        square, side = body.cut_top(_QR_SIDE)[0].cut_left(_QR_SIDE)
        code, choices = side.cut_left(4)[1].cut_top(30)
        link = hosting.links.seats.get(seat)
        if link and link.device:
            self._paint_phone(canvas, square, seat)
        elif hosting.match.controls[seat] is Control.BOT:
            canvas.panel("panel/field", square)
            face = seating.faces[seat]
            canvas.paste_centred(face.portrait if face else "ui/bot", square.moved(0, -10).centre)
            canvas.text(tr("Bot"), square.moved(0, 20), SAND, "centre")
        else:
            canvas.paste(qr_picture(hosting.url(seat), _QR_SIDE), square.corner)
            canvas.text(hosting.links.of(seat).code, code.moved(0, -2), GOLD, "centre", HEADING)
        button_column(canvas, choices, self._choices(seat), 20)

    def _paint_phone(self, canvas: Canvas, square: Rect, seat: int) -> None:
        is_here = seat in self.hosting.match.connected
        canvas.panel("panel/field", square)
        foot, rest = square.inset(4).cut_bottom(20)
        state, sign = rest.cut_bottom(24)
        canvas.paste_centred("phone/here" if is_here else "phone/away", sign.moved(0, 3).centre)
        canvas.text(tr("Connected") if is_here else tr("Away"), state, LIME if is_here else CORAL, "centre")
        tip = tr("Shuts this phone out, and makes a new code.")
        button(canvas, foot, Button(("free", seat), tr("Free seat"), partial(self.hosting.free, seat), tip=tip))

    def _choices(self, seat: int) -> list[Button]:
        kinds = (
            (Control.PHONE, tr("Phone"), "phone/icon"),
            (Control.SCREEN, tr("Screen"), "ui/human"),
            (Control.BOT, tr("Bot"), "ui/bot"),
        )
        now = self.hosting.match.controls[seat]
        return [
            Button((control, seat), label, partial(self._hand_over, seat, control), icon, chosen=control is now)
            for control, label, icon in kinds
        ]

    def _hand_over(self, seat: int, control: Control) -> None:
        match = self.hosting.match
        if control is not Control.BOT:
            match.hand_over(seat, control)
        elif match.controls[seat] is not Control.BOT:
            behind_handover_cost(self.app, match, seat)
