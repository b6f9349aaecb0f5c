"""The title screen."""

from functools import partial
from pathlib import Path

from ethnos.hosting.stored_tables import stored_tables
from ethnos.language import say, tr
from ethnos.narration.ages import age_numeral
from ethnos.people.steps import Steps, Task
from ethnos.people.survey import Survey, latest_unfinished, survey
from ethnos.records.library import game_files, is_large, summarise
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.learn.tutorial.basics import BASICS
from ethnos.scenes.learn.tutorial.chapter import is_finished
from ethnos.scenes.people.daily import DailyScene
from ethnos.scenes.people.hall import HallScene
from ethnos.scenes.people.trials import TrialsScene
from ethnos.scenes.setup.quick import QuickGameScene
from ethnos.state.messages import EthnosError, Message
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import HEADING, shortened, width
from ethnos.ui.geometry import Point, Rect
from ethnos.ui.palette import PARCHMENT, SAND, WHITE
from ethnos.ui.spots import MAIN_KEY, Spot
from ethnos.ui.widgets import BUTTON_HEIGHT, Button, button, button_column, button_row

WING_BEATS_A_SECOND = 8
MENU_WIDTH = 228
BELOW_THE_CORNERS = 24


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._seconds = 0.0
        self.returned()

    def returned(self) -> None:
        """A large library is searched by the worker once the title is on show, and indexed on the way."""
        self._is_searching = is_large()
        self._is_on_show = self._continues_when_found = False
        self._trouble: Message | None = None
        self._offer(None)
        try:
            self._has_no_games = next(game_files(), None) is None
            self._offer(None if self._is_searching else latest_unfinished(stored_tables().of_friends))
        except EthnosError as error:
            self._trouble = error.reason
        self._task = Task(self.app.worker, self._search()) if self._is_searching else None

    def _offer(self, unfinished: Path | None) -> None:
        self.unfinished = unfinished
        self._summary = summarise(unfinished) if unfinished else None

    def _search(self) -> Steps[None]:
        skipped = (yield stored_tables).of_friends
        yield from survey(self._surveyed, skipped)
        if self._is_searching:
            self._found((yield partial(latest_unfinished, skipped)))

    def _surveyed(self, progress: Survey) -> None:
        if self._is_searching and (progress.unfinished or progress.is_done):
            self._found(progress.unfinished)

    def _found(self, unfinished: Path | None) -> None:
        self._is_searching = False
        self._offer(unfinished)
        self.app.repaint()
        if self._continues_when_found:
            self.app.notice = None
            self._continue()

    def paint(self, canvas: Canvas) -> None:
        self._is_on_show = True
        self.paint_backdrop(canvas, "title")
        stage = canvas.rect.centred(640, min(canvas.rect.h, 360))
        logo = canvas.paste_centred("title/logo", (stage.centre[0], stage.y + 54))
        self._paint_menu(canvas, (stage.centre[0], logo.bottom + 12))
        app, corner = self.app, canvas.rect.inset(5).cut_bottom(19)[0]
        tools = [
            Button("codex", "", app.go.codex, "ui/book", tip=tr("Codex: the rules and the tribes (F1)")),
            Button("keys", "", app.go.keys, "ui/keys", tip=tr("Keys (F2)")),
        ]
        button_row(canvas, corner, tools, "right")
        top = canvas.rect.inset(5).cut_top(19)[0]
        button_row(canvas, top, [Button("settings", tr("Settings"), app.go.settings, "ui/gear")])
        button_row(canvas, top, [Button("quit", tr("Quit"), app.go.quit, "ui/close")], "right")
        credit = tr("An unofficial adaptation of Paolo Mori's game")
        plaque = corner.centred(width(credit) + 14, corner.h)
        canvas.panel("panel/plaque", plaque)
        canvas.text(credit, plaque, SAND, "centre")

    def _paint_menu(self, canvas: Canvas, top: Point) -> None:
        """The likeliest way in is large, the other ways to play lie under it, and all else is small."""
        first, *ways = self._ways_in()
        extras = self._extras()
        board = Rect(top[0] - MENU_WIDTH // 2, top[1], MENU_WIDTH, 128 + 23 * len(ways))
        canvas.panel("panel/wood", board)
        large, rest = board.inset(9).cut_top(42)
        _paint_large_button(canvas, large, first)
        button_column(canvas, rest.moved(0, 4), ways)
        upper, lower, last = rest.cut_bottom(58)[0].rows(BUTTON_HEIGHT, 3, gap=2)
        for place, spec in zip((*upper.columns(2, gap=2), *lower.columns(2, gap=2), last), extras, strict=True):
            button(canvas, place, spec)

    def _ways_in(self) -> list[Button]:
        """The likeliest first: a game that is under way, or the tutorial for someone who has played none."""
        app, go = self.app, self.app.go
        ways = [
            Button(
                "quick game", tr("Quick game"), lambda: QuickGameScene(app).open(), tip=tr("You against three bots")
            ),
            Button("new game", tr("New game"), go.setup, tip=tr("Friends or bots, and any rules")),
            Button("online", tr("Play online"), go.online, tip=tr("Friends join from their browsers, by one link")),
        ]
        if self.unfinished or self._is_searching or self._trouble:
            return [Button("continue", tr("Continue"), self._continue, tip=self._last_game()), *ways]
        if self._has_no_games and not is_finished(app, BASICS):
            return [Button("tutorial", tr("Learn to play"), go.tutorial, tip=tr("A short guided game")), *ways]
        return ways

    def _last_game(self) -> str:
        if self._summary is None or self._summary.record is None:
            return tr("Your last game")
        record = self._summary.record
        return tr("Age {age}: {game}", age=age_numeral(self._summary.age), game=record.title or ", ".join(record.names))

    def _extras(self) -> list[Button]:
        app, go = self.app, self.app.go
        daily = tr("Today's deal and bots are the same for everyone")
        return [
            Button("daily deal", tr("Daily deal"), lambda: DailyScene(app).open(), tip=daily),
            Button("trials", tr("Trials"), lambda: TrialsScene(app).open(), tip=tr("Short challenges for one player")),
            Button("hall", tr("Hall of fame"), lambda: app.push(HallScene(app)), tip=tr("Wins, ratings and records")),
            Button("load", tr("Load"), go.library, tip=tr("Saved games and replays")),
            Button("lessons", tr("Lessons"), go.lessons, "ui/book", tip=tr("The tutorial, Conquest, and each tribe")),
        ]

    def _continue(self) -> None:
        self._continues_when_found = self._is_searching
        if self._is_searching:
            self.app.notify(tr("Looking for your last game…"))
        elif self.unfinished:
            self.app.go.resume(self.unfinished)
        elif self._trouble:
            self.app.refuse(say(self._trouble))
        else:
            self.app.notify(tr("Every saved game is finished."))

    def update(self, seconds: float) -> None:
        if self._task and self._is_on_show:
            self._task.update()
        if self.app.pace and self.app.platform.has_focus and not self.app.backdrops.photo:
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
            canvas.paste(f"dragon/fly{self._beat % 4}", (x, max(0, canvas.rect.centre[1] - 180) + BELOW_THE_CORNERS))

    def back(self) -> None:
        pass


def _paint_large_button(canvas: Canvas, rect: Rect, spec: Button) -> None:
    """It has the main key, and its tip is written on it."""
    pointed = canvas.add(Spot(spec.name, rect, spec.action, keys=(MAIN_KEY,)))
    canvas.panel("button/primary_hover" if pointed else "button/primary", rect)
    label, note = rect.inset(5, 3).cut_top(21)
    canvas.text(spec.label, label, WHITE, "centre", HEADING)
    canvas.text(shortened(spec.tip or "", note.w), note.moved(0, -1), PARCHMENT, "centre")
