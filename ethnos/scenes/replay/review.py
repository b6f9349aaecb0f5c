"""The review: the strongest bot lists a player's costliest decisions, and the best one."""

from functools import partial

from ethnos.coach.review import costliest, finest, judge
from ethnos.coach.verdicts import BestMove, Finding, Verdict
from ethnos.language import tr
from ethnos.match.batch import Batch
from ethnos.records.replay import Replay
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.replay.finding import FindingScene, explanation, worth
from ethnos.scenes.seating import Seating
from ethnos.state.view import view
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import CORAL, GOLD, INK, LIME, SAND, WHITE
from ethnos.ui.spots import MAIN_KEY, Spot
from ethnos.ui.widgets import ICON_ROOM, Button, button_column, button_row, draw_lines, progress_bar, sheet

COACH = "rival/master"
ROW_HEIGHT = 44


class ReviewScene(Scene):
    is_overlay = True

    def __init__(self, app: App, game: Replay) -> None:
        super().__init__(app)
        self.game, self.seating = game, Seating.of(game.record)
        self.seat = 0
        self.review: Batch[Verdict] | None = None
        """None while a player is being chosen."""
        people = [seat for seat, player in enumerate(game.record.players) if player.bot is None]
        if len(people) == 1:
            self._start(people[0])

    @property
    def findings(self) -> list[Finding]:
        verdicts = self.review.results if self.review else []
        return [*costliest(verdicts), *filter(None, [finest(verdicts)])]

    def paint(self, canvas: Canvas) -> None:
        title = tr("Review: {name}", name=self.seating.names[self.seat]) if self.review else tr("Review")
        foot, body = sheet(canvas, 624, 324, title).cut_bottom(20)
        if self.review is None:
            self._paint_choice(canvas, body)
        elif not self.review.is_done:
            self._paint_progress(canvas, body, self.review.progress)
        else:
            self._paint_findings(canvas, body)
            buttons = [Button("another", tr("Another player"), self.leave, "ui/left")]
            if findings := self.findings:
                first = partial(self._show, findings[0])
                buttons.append(Button("show", tr("Show on the board"), first, "ui/eye", (MAIN_KEY,)))
            button_row(canvas, foot, buttons)
        button_row(canvas, foot, [Button("close", tr("Close"), self.back)], "right")

    def _paint_choice(self, canvas: Canvas, area: Rect) -> None:
        text = tr("The strongest bot looks at each decision, knowing only what that player knew. Whose game?")
        canvas.paste_centred(COACH, (area.centre[0], area.y + 24))
        rest = canvas.paragraph(text, area.inset(110, 0).cut_top(48)[1], align="centre")
        buttons = [
            Button(("review", seat), name, partial(self._start, seat), self.seating.emblem(seat))
            for seat, name in enumerate(self.seating.names)
        ]
        button_column(canvas, rest.centred(220, rest.h).moved(0, 12), buttons)

    def _paint_progress(self, canvas: Canvas, area: Rect, progress: float) -> None:
        text = tr("Looking at each decision by {name}…", name=self.seating.names[self.seat])
        canvas.paste_centred(COACH, (area.centre[0], area.centre[1] - 54))
        canvas.text(text, area.moved(0, -24), INK, "centre")
        progress_bar(canvas, area.centred(300, 16), progress)
        button_row(canvas, area.centred(300, 20).moved(0, 28), [Button("cancel", tr("Cancel"), self.leave)], "centre")

    def _paint_findings(self, canvas: Canvas, area: Rect) -> None:
        findings = self.findings
        if all(isinstance(finding, BestMove) for finding in findings):
            praise, area = area.cut_top(130)
            canvas.paste_centred(COACH, praise.centre)
            text = tr("No clear mistakes by {name}. Well played!", name=self.seating.names[self.seat])
            canvas.text(text, praise.cut_bottom(44)[0], INK, "centre")
        for finding, row in zip(findings, area.rows(ROW_HEIGHT, len(findings), gap=1), strict=True):
            self._paint_finding(canvas, row, finding)

    def _paint_finding(self, canvas: Canvas, row: Rect, finding: Finding) -> None:
        is_best = isinstance(finding, BestMove)
        canvas.panel("panel/wood_lit" if is_best else "panel/wood", row)
        label, rest = row.inset(7, 3).cut_left(100)
        right, words = rest.cut_right(24)
        headings = [(tr("Move {number}", number=finding.move), SAND), (worth(finding), GOLD)]
        if is_best:
            headings.insert(0, (tr("Best move"), LIME))
        for (text, colour), place in zip(headings, _lines(label, len(headings)), strict=True):
            canvas.text(text, place, colour)
        for line, place in zip(explanation(finding, LIME, CORAL), _lines(words, 3), strict=True):
            draw_lines(canvas, place, [line._replace(text=shortened(line.text, place.w - ICON_ROOM))], WHITE)
        canvas.paste_centred("ui/right", right.centre)
        if canvas.add(Spot(("show", finding.move), row, partial(self._show, finding))):
            canvas.frame(row, WHITE)

    def _show(self, finding: Finding) -> None:
        self.app.push(FindingScene(self.app, self.game, self.findings, finding))

    def _start(self, seat: int) -> None:
        decisions = enumerate(zip(self.game.states, self.game.moves, strict=False), 1)
        work = [partial(judge, view(state, seat), move, n) for n, (state, move) in decisions if state.turn == seat]
        self.seat, self.review = seat, Batch(self.app.worker, work)

    def update(self, seconds: float) -> None:
        if self.review and self.review.advance():
            self.app.repaint()

    def leave(self) -> None:
        if self.review:
            self.review.cancel()
        self.review = None


def _lines(area: Rect, count: int) -> list[Rect]:
    return area.centred(area.w, 13 * count).rows(13, count)
