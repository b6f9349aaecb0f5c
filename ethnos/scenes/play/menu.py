"""The menu that Escape opens during a game, and its sheet for handing a seat to a bot."""

from functools import partial

from ethnos.language import say, tr
from ethnos.match.match import Control, Match
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.dialog import Menu
from ethnos.scenes.people.trials import goal_lines
from ethnos.scenes.seating import Seating
from ethnos.scenes.secrets import behind_handover_cost, behind_secrets
from ethnos.state.messages import message
from ethnos.ui.canvas import Canvas
from ethnos.ui.palette import INK
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button, button_row, sheet


def game_menu(app: App, match: Match, over_a_review: bool) -> Menu:
    def back_to_review() -> None:
        app.pop()
        app.pop()

    def use_phones() -> None:
        app.pop()
        app.go.phones()

    def copy_seed() -> None:
        behind_secrets(app, match.keeps_secrets, match.open_secrets, partial(app.copy_seed, match.record.seed))

    def buttons() -> list[Button]:
        saving = say(match.save_warning) if match.save_warning else tr("The game is saved after every move.")
        return [
            Button("resume", tr("Back to the game"), app.pop, keys=(MAIN_KEY,)),
            Button("review", tr("Back to the review"), back_to_review, "ui/hint")
            if over_a_review
            else Button("phones", tr("Use phones"), use_phones, "phone/icon"),
            Button("seats", tr("Hand a seat to a bot"), lambda: app.push(SeatsScene(app, match)), "ui/bot"),
            Button("settings", tr("Settings"), app.go.settings, "ui/gear"),
            Button("keys", tr("Keys"), app.go.keys, "ui/keys"),
            Button("copy seed", tr("Copy the seed"), copy_seed, "ui/copy"),
            Button("title", tr("Leave for the title"), app.go.title, tip=saving),
            Button("quit", tr("Quit"), app.go.quit, tip=saving),
        ]

    return Menu(app, message("Paused"), buttons, partial(goal_lines, match.record.challenge))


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
            hand_over = partial(behind_handover_cost, self.app, match, seat)
            return Button(("seat", seat), tr("Hand to a bot"), hand_over, "ui/bot")
        label = tr("Take over") if own_bot else tr("Take it back")
        control = Control.PHONE if seat in match.connected else Control.SCREEN
        return Button(("seat", seat), label, partial(match.hand_over, seat, control), "ui/human", chosen=True)
