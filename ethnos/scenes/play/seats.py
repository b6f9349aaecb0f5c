"""Handing a seat to a bot, and taking it back."""

from functools import partial

from ethnos.language import tr
from ethnos.match.driver import hand_to_bot
from ethnos.match.match import Control, Match
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.seating import Seating
from ethnos.ui.canvas import Canvas
from ethnos.ui.palette import INK
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button, button_row, sheet


class SeatsScene(Scene):
    is_overlay = True

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match

    def paint(self, canvas: Canvas) -> None:
        seating = Seating.of(self.match.record)
        foot, body = sheet(canvas, 400, 100 + 23 * len(seating.names), tr("Seats")).cut_bottom(20)
        note, seats = body.cut_top(38)
        text = tr("A bot can play for someone who steps away. The game then does not count as their win.")
        canvas.paragraph(text, note.moved(0, 4), align="centre")
        for seat, row in enumerate(seats.inset(20, 0).rows(20, len(seating.names), gap=3)):
            change, name = row.cut_right(160)
            canvas.paste_centred(seating.emblem(seat), (name.x + 5, name.centre[1]))
            canvas.text(seating.names[seat], name.cut_left(16)[1], INK)
            button(canvas, change, self._change(seat))
        button_row(canvas, foot, [Button("close", tr("Close"), self.back, keys=(MAIN_KEY,))], "centre")

    def _change(self, seat: int) -> Button:
        match, own_bot = self.match, self.match.record.players[seat].bot
        if match.controls[seat] is not Control.BOT:
            return Button(("seat", seat), tr("Hand to a bot"), partial(hand_to_bot, match, seat), "ui/bot")
        label = tr("Take over") if own_bot else tr("Take it back")
        control = Control.PHONE if seat in match.connected else Control.SCREEN
        return Button(("seat", seat), label, partial(match.hand_over, seat, control), "ui/human", chosen=True)
