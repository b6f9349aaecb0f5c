"""Each player's chance of winning over the moves of a game, with the turning points to click."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

from ethnos.coach.chances import Chances, TurningPoint, chances, guessed_views, turning_points
from ethnos.language import tr
from ethnos.match.batch import Batch
from ethnos.match.match import without_taken_cards
from ethnos.match.worker import Worker
from ethnos.narration.moves import describe_move
from ethnos.records.replay import Replay
from ethnos.scenes.replay.plot import Plot
from ethnos.scenes.seating import Seating
from ethnos.state.phases import Question
from ethnos.state.view import View, onlooker_view, view
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import STONE
from ethnos.ui.spots import Line, Spot, Tip

POSITIONS_A_JOB = 8


class ChancesChart:
    """The lines grow as the worker reckons them."""

    def __init__(self, worker: Worker, game: Replay, show: Callable[[int], object]) -> None:
        """`show` goes to the position after that many moves."""
        self._game, self._seating, self._show = game, Seating.of(game.record), show
        turns = (index for index, state in enumerate(game.states) if state.question is Question.ACTION or state.is_over)
        self._positions = list(turns)
        views = [_views(game, position) for position in self._positions]
        starts = range(0, len(views), POSITIONS_A_JOB)
        self.batch = Batch(worker, [partial(_each_chances, views[n : n + POSITIONS_A_JOB]) for n in starts])

    @property
    def curve(self) -> dict[int, Chances]:
        return dict(zip(self._positions, chain(*self.batch.results), strict=False))

    @property
    def points(self) -> list[TurningPoint]:
        return turning_points(self.curve) if self.batch.is_done else []

    def paint(self, canvas: Canvas, area: Rect) -> None:
        plot, curve = Plot(self._game, area, 100), self.curve
        plot.paint_axes(canvas)
        if not curve:
            return
        points = self.points
        for point in points:
            canvas.line([plot.place(point.last, 0), plot.place(point.last, 100)], STONE)
        percentages = {position: [100 * chance for chance in row] for position, row in curve.items()}
        plot.paint_lines(canvas, percentages)
        plot.paint_legend(canvas, percentages, "%")
        for number, point in enumerate(points, 1):
            self._paint_button(canvas, Rect(plot.place(point.last, 0)[0] - 9, area.bottom - 2, 18, 18), number, point)

    def _paint_button(self, canvas: Canvas, place: Rect, number: int, point: TurningPoint) -> None:
        watch, tip = partial(self._show, point.first), partial(self._tip, point)
        is_pointed = canvas.add(Spot(("turning point", number), place, watch, tip, keys=(str(number),)))
        canvas.panel("button/hover" if is_pointed else "button/normal", place)
        canvas.text(str(number), place, align="centre")

    def _tip(self, point: TurningPoint) -> Tip:
        game, seating, curve = self._game, self._seating, self.curve
        mover, move = game.states[point.first].turn, describe_move(game.moves[point.first])
        lines = [Line(tr("{name}: {move}", name=seating.names[mover], move=move), seating.emblem(mover))]
        if game.states[point.last].history != game.states[point.first].history:
            lines.append(Line(tr("It ended the Age."), "ui/hourglass"))
        before, after = (round(100 * curve[position][point.seat]) for position in (point.first, point.last))
        rise = tr("{name} went from {before}% to {after}%.", name=seating.names[point.seat], before=before, after=after)
        return Tip(tr("Move {number}", number=point.first + 1), [*lines, Line(rise, "ui/chart")])


def _views(game: Replay, position: int) -> list[View]:
    """While the game keeps secrets, the lines must not tell of anyone's hand."""
    state = game.states[position]
    if not game.keeps_secrets:
        return [view(state, seat) for seat in state.seats]
    public = onlooker_view(state)
    return guessed_views(without_taken_cards(public) if game.record.hides_taken_cards else public)


def _each_chances(positions: Sequence[Sequence[View]]) -> list[Chances]:
    return [chances(views) for views in positions]
