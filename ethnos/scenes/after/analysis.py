"""A game in charts: each player's standing over the moves, and Glory by source."""

from functools import partial

from ethnos.language import tr
from ethnos.records.replay import Replay
from ethnos.scenes.after.chart import StandingsChart
from ethnos.scenes.after.earnings import paint_earnings
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.seating import Seating
from ethnos.state.view import onlooker_view
from ethnos.ui.canvas import Canvas
from ethnos.ui.palette import INK
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button_row, sheet


class AnalysisScene(Scene):
    is_overlay = True

    def __init__(self, app: App, game: Replay) -> None:
        super().__init__(app)
        self.seating, self.view = Seating.of(game.record), onlooker_view(game.final)
        self.chart = StandingsChart(game)
        self.by_source = False

    def paint(self, canvas: Canvas) -> None:
        title = tr("Glory by source") if self.by_source else tr("Standings")
        foot, body = sheet(canvas, 624, 324, title).cut_bottom(20)
        if self.by_source:
            paint_earnings(canvas, body.cut_bottom(4)[1], self.seating, self.view.tribes, self.view.history)
        else:
            note, chart = body.cut_top(18)
            canvas.text(tr("Each player's score after every move, had the Age ended then"), note, INK, "centre")
            self.chart.paint(canvas, chart.cut_bottom(4)[1])
        show = partial(setattr, self, "by_source")
        sources = partial(show, True) if self.view.history else None
        tabs = [
            Button("standings", tr("Standings"), partial(show, False), "ui/chart", chosen=not self.by_source),
            Button("sources", tr("Glory by source"), sources, "ui/glory", chosen=self.by_source),
        ]
        button_row(canvas, foot, tabs)
        button_row(canvas, foot, [Button("close", tr("Close"), self.back, keys=(MAIN_KEY,))], "right")
