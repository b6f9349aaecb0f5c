"""The coach's part of a person's page: their accuracy over time, and the habit that recurs."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import fmean

from ethnos.coach.progress import RECENT_GAMES, Reviewed, recurring, reviewed
from ethnos.coach.review import Mistake
from ethnos.language import say, tr, trn
from ethnos.match.batch import Batch
from ethnos.people.person import Person
from ethnos.records.files import read_record
from ethnos.records.folders import games_folder
from ethnos.records.replay import replay
from ethnos.scenes.app import App
from ethnos.scenes.findings import COACH, ROW_HEIGHT, paint_finding
from ethnos.scenes.people.pieces import section
from ethnos.state.messages import EthnosError
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, INK, SILVER, SLATE, WHITE, WOOD
from ethnos.ui.widgets import progress_bar

GAMES_A_JOB = 8


class Coaching:
    def __init__(self, app: App, person: Person) -> None:
        self._app = app
        results = [result for result in reversed(person.results) if not result.score.is_helped]
        seats = [(games_folder() / game.file, game.scores.index(score)) for game, score in results]
        starts = range(0, len(seats), GAMES_A_JOB)
        self.batch = Batch(app.worker, [partial(reviewed, seats[n : n + GAMES_A_JOB]) for n in starts])

    def paint(self, canvas: Canvas, area: Rect) -> None:
        games = list(chain(*self.batch.results))
        if games:
            top, rows = area.cut_top(93)
            chart, habit = top.cut_left(250)
            title = tr("Accuracy: {mean} on average", mean=round(fmean(game.accuracy for game in games)))
            _paint_chart(
                canvas, section(canvas, chart, title).cut_bottom(3)[1], [game.accuracy for game in games[::-1]]
            )
            self._paint_habit(canvas, habit.cut_left(12)[1], rows, games)
        elif self.batch.is_done:
            canvas.paste_centred(COACH, area.moved(0, -30).centre)
            text = tr("Review a game that was played without help, and the coach will follow your progress here.")
            canvas.paragraph(text, area.centred(360, 26).moved(0, 10), WOOD, "centre")
        else:
            progress_bar(canvas, area.centred(300, 16), self.batch.progress)

    def _paint_habit(self, canvas: Canvas, area: Rect, rows: Rect, games: Sequence[Reviewed]) -> None:
        if (found := recurring(games)) is None:
            canvas.paragraph(tr("No bad habit shows in the latest games."), section(canvas, area, tr("Habit")), INK)
            return
        count = trn(
            "It shows in {games} of {n} recent game, at about {glory} Glory.",
            "It shows in {games} of {n} recent games, at about {glory} Glory each.",
            len(games[:RECENT_GAMES]),
            games=found.games,
            glory=round(found.cost),
        )
        area = canvas.paragraph(count, section(canvas, area, say(found.habit.name)), WOOD)
        canvas.paragraph(say(found.habit.advice), area.cut_top(4)[1], INK)
        places = rows.rows(ROW_HEIGHT, len(found.positions), gap=1)
        for index, ((file, mistake), row) in enumerate(zip(found.positions, places, strict=True)):
            paint_finding(canvas, row, ("position", index), mistake, partial(self._show, file, mistake))

    def _show(self, file: Path, mistake: Mistake) -> None:
        try:
            self._app.go.finding(replay(read_record(file)), mistake)
        except EthnosError as error:
            self._app.refuse(say(error.reason))


def _paint_chart(canvas: Canvas, area: Rect, accuracies: Sequence[int]) -> None:
    """The oldest game first."""
    canvas.panel("panel/field", area)
    plot = Rect(area.x + 26, area.y + 8, area.w - 38, area.h - 16)
    for level in (0, 50, 100):
        y = plot.bottom - plot.h * level // 100
        canvas.line([(plot.x, y), (plot.right, y)], SLATE)
        canvas.number(level, (plot.x - 12, y), SILVER, None)
    points = [
        (plot.x + plot.w * (2 * index + 1) // (2 * len(accuracies)), plot.bottom - plot.h * accuracy // 100)
        for index, accuracy in enumerate(accuracies)
    ]
    canvas.line(points, GOLD)
    for x, y in points:
        canvas.fill(Rect(x - 1, y - 1, 3, 3), WHITE)
