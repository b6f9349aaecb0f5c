"""Each player's standing over the moves of a game."""

from ethnos.narration.ages import age_numeral
from ethnos.records.replay import Replay
from ethnos.scenes.seating import Seating
from ethnos.state.scoring import standings
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened
from ethnos.ui.geometry import Point, Rect
from ethnos.ui.palette import NIGHT, SAND, SILVER, SLATE

LEGEND_WIDTH = 182
LEGEND_ROW = 13


class StandingsChart:
    def __init__(self, game: Replay) -> None:
        self.seating = Seating.of(game.record)
        self.standings = [standings(state) for state in game.states]
        self.ages = [state.age for state in game.states]

    def paint(self, canvas: Canvas, area: Rect, legend: bool = True) -> None:
        canvas.panel("panel/field", area)
        plot = Rect(area.x + 26, area.y + 20, area.w - 30 - (LEGEND_WIDTH if legend else 10), area.h - 36)
        highest = max(1, *map(max, self.standings))
        step = next(step for step in (5, 10, 25, 50, 100, 500, 10**5) if highest <= step * (plot.h // 18))
        top, moves = -(-highest // step) * step, max(1, len(self.standings) - 1)

        def place(move: int, glory: int) -> Point:
            return plot.x + plot.w * move // moves, plot.bottom - plot.h * glory // top

        for glory in range(0, top + 1, step):
            canvas.line([place(0, glory), place(moves, glory)], NIGHT if glory else SLATE)
            canvas.number(glory, (plot.x - 12, place(0, glory)[1]), SILVER, None)
        for age in dict.fromkeys(self.ages):
            x = place(self.ages.index(age), 0)[0]
            canvas.line([(x, plot.y - 12), (x, plot.bottom)], SLATE)
            canvas.text(age_numeral(age), Rect(x + 4, plot.y - 16, 20, 13), SILVER)
            canvas.number(self.ages.index(age), (x, plot.bottom + 8), SILVER, None)
        canvas.number(len(self.standings) - 1, (plot.right, plot.bottom + 8), SILVER, None)

        last = self.standings[-1]
        seats = sorted(range(len(last)), key=last.__getitem__)
        for seat in seats:
            points = [place(move, glory[seat]) for move, glory in enumerate(self.standings)]
            for thickness in (0, 1):
                canvas.line([(x, y - thickness) for x, y in points], self.seating.ink(seat))
            for point in points[12 + 7 * seat :: max(45, moves // 6)]:
                canvas.paste_centred(self.seating.emblem(seat, "small"), point)
        if legend:
            self._paint_legend(canvas, plot, [(seat, place(moves, last[seat])[1]) for seat in seats])

    def _paint_legend(self, canvas: Canvas, plot: Rect, ends: list[tuple[int, int]]) -> None:
        """Each name beside the end of its line, from the lowest up, nudged apart."""
        y = plot.bottom + LEGEND_ROW
        for index, (seat, end) in enumerate(ends):
            y = max(min(end, y - LEGEND_ROW), plot.y - 8 + LEGEND_ROW * (len(ends) - 1 - index))
            canvas.paste_centred(self.seating.emblem(seat), (plot.right + 9, y))
            row = Rect(plot.right + 18, y - 6, LEGEND_WIDTH - 20, LEGEND_ROW)
            name = row._replace(x=canvas.text(str(self.standings[-1][seat]), row).right + 4)
            canvas.text(shortened(self.seating.names[seat], row.right - name.x), name, SAND)
