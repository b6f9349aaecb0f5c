"""A game in charts: each player's standing over the moves, and Glory by source."""

from functools import partial

from ethnos.language import tr
from ethnos.records.replay import Replay
from ethnos.scenes.after.earnings import paint_earnings
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.table.pieces import AGE_NUMERALS
from ethnos.scenes.table.sight import Cast
from ethnos.state.scoring import standings
from ethnos.state.view import onlooker_view
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened
from ethnos.ui.geometry import Point, Rect
from ethnos.ui.palette import INK, NIGHT, SILVER, SLATE
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button_row, sheet

LEGEND_WIDTH = 160


class AnalysisScene(Scene):
    is_overlay = True

    def __init__(self, app: App, game: Replay) -> None:
        super().__init__(app)
        self.cast, self.view = Cast.of(game.record), onlooker_view(game.final)
        self.standings = [standings(state) for state in game.states]
        self.ages = [state.age for state in game.states]
        self.by_source = False

    def paint(self, canvas: Canvas) -> None:
        title = tr("Glory by source") if self.by_source else tr("Standings")
        foot, body = sheet(canvas, 624, 324, title).cut_bottom(20)
        if self.by_source:
            paint_earnings(canvas, body.moved(0, 10), self.cast, self.view.tribes, self.view.history)
        else:
            note, chart = body.cut_top(18)
            canvas.text(tr("Each player's score after every move, had the Age ended then"), note, INK, "centre")
            self._paint_chart(canvas, chart.cut_bottom(4)[1])
        show = partial(setattr, self, "by_source")
        sources = partial(show, True) if self.view.history else None
        tabs = [
            Button("standings", tr("Standings"), partial(show, False), "ui/chart", chosen=not self.by_source),
            Button("sources", tr("Glory by source"), sources, "ui/glory", chosen=self.by_source),
        ]
        button_row(canvas, foot, tabs)
        button_row(canvas, foot, [Button("close", tr("Close"), self.back, keys=(MAIN_KEY,))], "right")

    def _paint_chart(self, canvas: Canvas, area: Rect) -> None:
        canvas.panel("panel/field", area)
        plot = Rect(area.x + 26, area.y + 20, area.w - 30 - LEGEND_WIDTH, area.h - 36)
        highest = max(1, *map(max, self.standings))
        step = next(step for step in (5, 10, 25, 50, 100, 500, 10**4) if highest <= 6 * step)
        top, moves = -(-highest // step) * step, max(1, len(self.standings) - 1)

        def place(move: int, glory: int) -> Point:
            return plot.x + plot.w * move // moves, plot.bottom - plot.h * glory // top

        for glory in range(0, top + 1, step):
            canvas.line([place(0, glory), place(moves, glory)], NIGHT if glory else SLATE)
            canvas.number(glory, (plot.x - 12, place(0, glory)[1]), SILVER, None)
        for age in dict.fromkeys(self.ages):
            x = place(self.ages.index(age), 0)[0]
            canvas.line([(x, plot.y - 12), (x, plot.bottom)], SLATE)
            canvas.text(AGE_NUMERALS[age - 1], Rect(x + 4, plot.y - 16, 20, 13), SILVER)
            canvas.number(self.ages.index(age), (x, plot.bottom + 8), SILVER, None)
        canvas.number(len(self.standings) - 1, (plot.right, plot.bottom + 8), SILVER, None)

        last = self.standings[-1]
        seats = sorted(self.view.seats, key=last.__getitem__)
        for seat in seats:
            points = [place(move, glory[seat]) for move, glory in enumerate(self.standings)]
            for thickness in (0, 1):
                canvas.line([(x, y - thickness) for x, y in points], self.cast.ink(seat))
            for point in points[12 + 7 * seat :: max(45, moves // 6)]:
                canvas.paste_centred(self.cast.emblem(seat, "small"), point)
        self._paint_legend(canvas, plot, [(seat, place(moves, last[seat])[1]) for seat in seats])

    def _paint_legend(self, canvas: Canvas, plot: Rect, ends: list[tuple[int, int]]) -> None:
        """Each name beside the end of its line, from the lowest up, nudged apart."""
        below = plot.bottom + 13
        for index, (seat, end) in enumerate(ends):
            y = below = max(min(end, below - 13), plot.y - 8 + 13 * (len(ends) - 1 - index))
            canvas.paste_centred(self.cast.emblem(seat), (plot.right + 9, y))
            score, name = Rect(plot.right + 18, y - 6, LEGEND_WIDTH - 20, 13).cut_left(26)
            canvas.text(str(self.standings[-1][seat]), score)
            canvas.text(shortened(self.cast.names[seat], name.w), name, self.cast.ink(seat))
