"""A game in charts: each player's chance of winning and standing over the moves, and Glory by source."""

from collections.abc import Callable
from functools import partial

from ethnos.language import tr
from ethnos.records.replay import Replay
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.replay.chances_chart import ChancesChart
from ethnos.scenes.replay.standing_chart import StandingsChart
from ethnos.scenes.seating import Seating
from ethnos.scenes.table.score_sheet import paint_game_sheet
from ethnos.state.view import onlooker_view
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import INK
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button_row, sheet


class AnalysisScene(Scene):
    is_overlay = True

    def __init__(self, app: App, game: Replay, seek: Callable[[int], object] | None = None) -> None:
        """`seek` moves the replay that lies beneath. Without it, a turning point opens one."""
        super().__init__(app)
        self.game, self._seek = game, seek
        self.seating, self.view = Seating.of(game.record), onlooker_view(game.final)
        self.chances, self.chart = ChancesChart(app.worker, game, self._show), StandingsChart(game)
        self.page = "chances"

    def paint(self, canvas: Canvas) -> None:
        pages = {
            "chances": (tr("Chance of winning"), "ui/score", self._paint_chances),
            "standings": (tr("Standings"), "ui/chart", self._paint_standings),
        }
        if self.view.history:
            pages["sources"] = (tr("Glory by source"), "ui/glory", self._paint_sources)
        title, _, paint_page = pages[self.page]
        foot, body = sheet(canvas, 624, 324, title).cut_bottom(20)
        paint_page(canvas, body.cut_bottom(4)[1])
        tabs = [
            Button(page, label, partial(setattr, self, "page", page), icon, chosen=page == self.page)
            for page, (label, icon, _) in pages.items()
        ]
        button_row(canvas, foot, tabs)
        button_row(canvas, foot, [Button("close", tr("Close"), self.back, keys=(MAIN_KEY,))], "right")

    def _paint_chances(self, canvas: Canvas, area: Rect) -> None:
        note, chart = area.cut_top(18)
        if self.chances.points:
            words = tr("As the strongest bot sees it. Pick a numbered turning point to watch it.")
        else:
            words = tr("Each player's chance of winning, as the strongest bot sees it")
        canvas.text(words, note, INK, "centre")
        self.chances.paint(canvas, chart.cut_bottom(16)[1])

    def _paint_standings(self, canvas: Canvas, area: Rect) -> None:
        note, chart = area.cut_top(18)
        canvas.text(tr("Each player's score after every move, had the Age ended then"), note, INK, "centre")
        self.chart.paint(canvas, chart)

    def _paint_sources(self, canvas: Canvas, area: Rect) -> None:
        paint_game_sheet(canvas, area, self.seating, self.view)

    def _show(self, position: int) -> None:
        if self._seek:
            self.back()
            self._seek(position)
        else:
            self.app.go.watch(self.game, position)

    def update(self, seconds: float) -> None:
        if self.chances.batch.advance():
            self.app.repaint()

    def leave(self) -> None:
        self.chances.batch.cancel()
