"""The title screen."""

from datetime import date
from functools import partial

from ethnos.language import tr
from ethnos.records.library import latest_unfinished
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.dialog import Confirm
from ethnos.scenes.setup.presets import daily_deal, fresh_seed, quick_game
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import width
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import SAND
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button_column, button_row

WING_BEATS_A_SECOND = 8


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.unfinished = latest_unfinished()
        self._seconds = 0.0

    def offer_tutorial(self) -> None:
        """Once, on the first start."""
        if not self.app.settings.tutorial_offered:
            self.app.change_settings(tutorial_offered=True)
            text = tr("New to Ethnos? A short guided game teaches it in five minutes.")
            self.app.push(Confirm(self.app, tr("Welcome"), text, tr("Teach me"), self.app.go.tutorial, tr("Not now")))

    def returned(self) -> None:
        self.unfinished = latest_unfinished()

    def paint(self, canvas: Canvas) -> None:
        self.paint_backdrop(canvas, "title")
        stage = canvas.rect.centred(640, min(canvas.rect.h, 360))
        logo = canvas.paste_centred("title/logo", (stage.centre[0], stage.y + 54))
        buttons = self._buttons()
        board = Rect(stage.centre[0] - 88, logo.bottom + 12, 176, 23 * len(buttons) + 15)
        canvas.panel("panel/wood", board)
        button_column(canvas, board.inset(9), buttons)
        app, corner = self.app, canvas.rect.inset(5).cut_bottom(19)[0]
        tools = [
            Button("codex", "", app.go.codex, "ui/book", tip=tr("Codex: the rules and the tribes (F1)")),
            Button("keys", "", app.go.keys, "ui/keys", tip=tr("Keys (F2)")),
        ]
        button_row(canvas, corner, tools, "right")
        credit = tr("An unofficial adaptation of Paolo Mori's game")
        plaque = corner.centred(width(credit) + 14, corner.h)
        canvas.panel("panel/plaque", plaque)
        canvas.text(credit, plaque, SAND, "centre")

    def _buttons(self) -> list[Button]:
        app, path = self.app, self.unfinished
        quick, daily = tr("You against three bots"), tr("Today's deal and bots are the same for everyone")
        return [
            Button(
                "continue",
                tr("Continue"),
                partial(app.go.resume, path) if path else None,
                keys=(MAIN_KEY,) * bool(path),
            ),
            Button("new game", tr("New game"), app.go.setup, keys=(MAIN_KEY,) * (not path)),
            Button("quick game", tr("Quick game"), lambda: app.go.game(quick_game(fresh_seed())), tip=quick),
            Button("daily deal", tr("Daily deal"), lambda: app.go.game(daily_deal(date.today())), tip=daily),
            Button("load", tr("Load"), app.go.library, tip=tr("Saved games and replays")),
            Button("tutorial", tr("Learn to play"), app.go.tutorial),
            Button("settings", tr("Settings"), app.go.settings),
            Button("quit", tr("Quit"), app.host.close),
        ]

    def update(self, seconds: float) -> None:
        if self.app.pace and not self.app.backdrops.photo:
            beat = self._beat
            self._seconds += seconds
            self.app.stale |= self._beat != beat

    @property
    def _beat(self) -> int:
        return int(self._seconds * WING_BEATS_A_SECOND)

    def paint_motion(self, canvas: Canvas) -> None:
        """A Dragon crosses the sky now and then."""
        if self._beat:
            x = self._beat * 3 % (2 * canvas.rect.w) - 40
            canvas.paste(f"dragon/fly{self._beat % 4}", (x, max(0, canvas.rect.centre[1] - 180)))

    def back(self) -> None:
        pass
