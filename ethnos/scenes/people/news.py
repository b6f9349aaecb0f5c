"""What a finished game has changed in the hall of fame, worked out in the background."""

from collections.abc import Callable
from functools import partial

from ethnos.language import say, tr
from ethnos.people.daily import day_of, line_to_share
from ethnos.people.news import NewRating, News, news_of
from ethnos.people.par import find_par
from ethnos.people.steps import Steps, Task
from ethnos.people.survey import survey
from ethnos.people.trials import trial_of
from ethnos.records.record import Record
from ethnos.scenes.app import App
from ethnos.scenes.people.trials import TrialsScene
from ethnos.ui.spots import Line
from ethnos.ui.widgets import Button


class GameNews:
    """Call `update` each frame. It repaints the screen as lines arrive."""

    def __init__(self, app: App, record: Record) -> None:
        self.app, self.record, self.day = app, record, day_of(record.challenge)
        self._news = News()
        self._par: int | None = None
        self.sift: Callable[[News], News] = lambda news: news
        """Leaves what this screen may be told."""
        self.task = Task(app.worker, self._find())

    def _find(self) -> Steps[None]:
        yield from survey()
        self._news = self.sift((yield partial(news_of, self.record, self.app.group)))
        if self.day:
            self._par = yield from find_par(self.day)

    def update(self) -> None:
        before = self._news, self._par
        if self.task.update() and (self._news, self._par) != before:
            self.app.repaint()

    @property
    def caveats(self) -> list[Line]:
        return [Line(say(item.text), item.icon) for item in self._news.caveats]

    @property
    def ratings(self) -> dict[int, NewRating]:
        """The new rating of each person who was rated, by their seat."""
        return {rating.seat: rating for rating in self._news.ratings}

    @property
    def lines(self) -> list[Line]:
        """What the game changed. The weightiest comes first, so that a screen with little room can drop the last."""
        lines = [Line(say(item.text), item.icon) for item in self._news.items]
        if self._par is not None:
            lines.insert(
                0, Line(tr("Par: the strongest bot makes {par} Glory from this seat.", par=self._par), "ui/bot")
            )
        return lines

    @property
    def buttons(self) -> list[Button]:
        """One at most: to go on from a trial or try it again, or to copy the result of a daily deal that counts."""
        if self._news.passes_trial:
            return [Button("trials", tr("On to the next trial"), lambda: TrialsScene(self.app).open(), "ui/right")]
        if trial := trial_of(self.record.challenge):
            again = partial(self.app.go.game, trial.record(self.record.players[0]))
            return [Button("try again", tr("Try the trial again"), again, "ui/undo")]
        if not self.day or not self._news.daily_score or self._par is None:
            return []
        return [share_button(self.app, say(line_to_share(self.day, self._news.daily_score, self._par)))]


def share_button(app: App, line: str) -> Button:
    def copy() -> None:
        app.platform.copy(line)
        app.notify(tr("On the clipboard: {line}", line=line))

    return Button("share", tr("Copy the result"), copy, "ui/copy", tip=tr("A line for friends, with no spoilers"))
