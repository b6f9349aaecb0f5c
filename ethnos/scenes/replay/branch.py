"""Play from here: a position of a recorded game becomes a new game."""

from functools import partial

from ethnos.bots.levels import BOT_NAMES
from ethnos.language import tr
from ethnos.match.starting import USUAL_RIVAL, branched, own_seat
from ethnos.records.replay import Replay
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.seating import Seating
from ethnos.scenes.setup.presets import next_player_kind, player_kind, player_kind_tip
from ethnos.ui.canvas import Canvas
from ethnos.ui.palette import INK
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button, button_row, sheet


class BranchScene(Scene):
    is_overlay = True

    def __init__(self, app: App, game: Replay, position: int) -> None:
        super().__init__(app)
        self.game, self.position, self.seating = game, position, Seating.of(game.record)
        self.bots = [bot if bot in BOT_NAMES else None for bot in self.seating.bots]
        if app.is_guest:
            self._seat_alone(own_seat(game.record, app.settings.me or ""))

    def paint(self, canvas: Canvas) -> None:
        foot, body = sheet(canvas, 400, 100 + 23 * len(self.bots), tr("Play from here")).cut_bottom(20)
        note, seats = body.cut_top(38)
        canvas.paragraph(
            tr("This starts a new game, and the original stays as it is."), note.moved(0, 4), align="centre"
        )
        for seat, row in enumerate(seats.inset(30, 0).rows(20, len(self.bots), gap=3)):
            kind, name = row.cut_right(104)
            bot = self.bots[seat]
            canvas.paste_centred(self.seating.emblem(seat), (name.x + 5, name.centre[1]))
            canvas.text(self.seating.names[seat], name.cut_left(16)[1], INK)
            change, icon = partial(self._change_player, seat), "ui/bot" if bot else "ui/human"
            spec = Button(f"kind {seat}", player_kind(bot), change, icon, tip=player_kind_tip(bot))
            if self.app.is_guest and not bot:
                canvas.text(tr("You"), kind, INK, "centre")
            else:
                button(canvas, kind, spec)
        from_here = None if self.game.states[self.position].is_over else partial(self._start, self.position)
        buttons = [
            Button("no", tr("Cancel"), self.back),
            Button("same deal", tr("Same deal again"), partial(self._start, 0), "ui/undo"),
            Button("yes", tr("Play from here"), from_here, "ui/branch", (MAIN_KEY,)),
        ]
        button_row(canvas, foot, buttons, "centre")

    def _change_player(self, seat: int) -> None:
        self.bots[seat] = next_player_kind(self.bots[seat])
        if self.app.is_guest and not self.bots[seat]:
            self._seat_alone(seat)

    def _seat_alone(self, own: int) -> None:
        """A browser is one person's, so every other seat is a bot's."""
        self.bots = [None if seat == own else bot or USUAL_RIVAL for seat, bot in enumerate(self.bots)]

    def _start(self, moves: int) -> None:
        self.app.go.game(branched(self.game.record, moves, self.bots))
