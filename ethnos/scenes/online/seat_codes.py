"""The big screen's sheet for phones: one QR code for the room, a short code for each seat, and who plays where."""

from functools import partial
from math import inf

from ethnos.hosting.addresses import usual_causes, with_port
from ethnos.hosting.entrance import RoomDoor
from ethnos.language import tr
from ethnos.match.match import Control
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.online.lent_table import LentTable
from ethnos.scenes.seating import Seating
from ethnos.scenes.secrets import behind_handover_cost
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import HEADING, shortened
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import CORAL, GOLD, INK, LIME, RED, SAND, WOOD
from ethnos.ui.qr import qr_picture
from ethnos.ui.spots import MAIN_KEY, Action
from ethnos.ui.widgets import Button, button_row, sheet

PATIENCE_SECONDS = 20.0
ALL_IN_SECONDS = 1.5
_QR_SIDE = 185
_ROW_HEIGHT = 39


class PhoneSheet(Scene):
    """It closes by itself once the last person has joined, since nobody may be left at the computer."""

    is_overlay = True

    def __init__(self, app: App, hosting: LentTable, give_up: Action, then: Action) -> None:
        super().__init__(app)
        self.hosting, self.table, self._give_up, self._then = hosting, hosting.table, give_up, then
        self._waited = 0.0
        self._connected = set(self.table.match.connected)
        self._closes_at = inf
        self._open_door()

    def _open_door(self) -> None:
        self.door = self.hosting.host.entrance.room_door = RoomDoor(self.table)

    def leave(self) -> None:
        """From now on, the room's code must not open the hand of someone who plays at this screen."""
        self.hosting.host.entrance.room_door = None

    def update(self, seconds: float) -> None:
        if self._waited < PATIENCE_SECONDS <= self._waited + seconds:
            self.app.repaint()
        self._waited += seconds
        match = self.table.match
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
        server, seats = self.hosting.server, len(self.table.match.controls)
        foot, body = sheet(canvas, 632, 326, tr("Use phones")).cut_bottom(19)
        advice, body = body.cut_bottom(30)
        left, right = body.cut_left(_QR_SIDE + 8)
        canvas.paste(qr_picture(server.url(self.door.token), _QR_SIDE), left.corner)
        how = tr("Scan this, or open {address} and type your code.", address=with_port(server.address, server.port))
        canvas.paragraph(how, left.cut_top(_QR_SIDE + 4)[1].cut_left(_QR_SIDE)[0], INK, "centre")
        for seat, row in enumerate(right.rows(_ROW_HEIGHT, seats, gap=1)):
            self._paint_seat(canvas, row, seat)
        self._paint_advice(canvas, advice.moved(0, 2))
        button_row(canvas, foot.moved(0, 1), self._buttons(), "centre")

    def _paint_advice(self, canvas: Canvas, room: Rect) -> None:
        if not self.hosting.host.visitors and self._waited >= PATIENCE_SECONDS:
            canvas.paragraph(usual_causes(), room, RED, "centre")
        else:
            text = tr(
                "Whoever does not join plays at this screen. Nothing is encrypted, so use a network that you trust."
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

    def _paint_seat(self, canvas: Canvas, row: Rect, seat: int) -> None:
        match, chair = self.table.match, self.table.listing.chairs[seat]
        seating, is_here = Seating.of(match.record), seat in match.connected
        canvas.panel("panel/wood_lit" if is_here else "panel/wood", row)
        inside = row.inset(6, 2)
        choices = button_row(canvas, inside.centred(inside.w, 20), self._choices(seat), "right")
        name, state = inside.cut_right(choices.w + 4)[1].cut_top(15)
        canvas.paste_centred(seating.emblem(seat), (name.x + 6, name.centre[1]))
        canvas.text(shortened(seating.names[seat], name.w - 15), name.cut_left(15)[1])
        if chair.person:
            words, rest = state.cut_left(96)
            canvas.text(tr("Connected") if is_here else tr("Away"), words, LIME if is_here else CORAL)
            tip = tr("Shuts this phone out, and makes new codes.")
            button_row(
                canvas,
                rest.cut_top(18)[0],
                [Button(("free", seat), tr("Free seat"), partial(self._free, seat), tip=tip)],
            )
        elif match.controls[seat] is Control.BOT:
            canvas.text(tr("Bot"), state, SAND)
        else:
            canvas.text(chair.code, state, GOLD, font=HEADING)

    def _free(self, seat: int) -> None:
        self.hosting.host.seats.free(self.table, seat)
        self._open_door()

    def _choices(self, seat: int) -> list[Button]:
        kinds = (
            (Control.PHONE, tr("Phone"), "phone/icon"),
            (Control.SCREEN, tr("Screen"), "ui/human"),
            (Control.BOT, tr("Bot"), "ui/bot"),
        )
        now = self.table.match.controls[seat]
        return [
            Button((control, seat), label, partial(self._hand_over, seat, control), icon, chosen=control is now)
            for control, label, icon in kinds
        ]

    def _hand_over(self, seat: int, control: Control) -> None:
        match = self.table.match
        if control is not Control.BOT:
            match.hand_over(seat, control)
        elif match.controls[seat] is not Control.BOT:
            behind_handover_cost(self.app, match, seat)
