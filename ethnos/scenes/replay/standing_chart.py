"""Each player's standing over the moves of a game."""

from ethnos.records.replay import Replay
from ethnos.scenes.replay.plot import Plot
from ethnos.state.scoring import standings
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect


class StandingsChart:
    def __init__(self, game: Replay) -> None:
        self.game = game
        self.standings = [standings(state) for state in game.states]

    def paint(self, canvas: Canvas, area: Rect, legend: bool = True) -> None:
        plot, curve = Plot(self.game, area, max(map(max, self.standings)), legend), dict(enumerate(self.standings))
        plot.paint_axes(canvas)
        plot.paint_lines(canvas, curve)
        if legend:
            plot.paint_legend(canvas, curve)
