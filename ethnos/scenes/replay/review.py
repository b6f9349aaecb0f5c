"""The review: the story of one player's game, then their luck, their habits and their worst and best decisions."""

from collections.abc import Sequence
from functools import partial

from ethnos.coach.passages import Kind, Moment, Passage, moments, passages
from ethnos.coach.story import Story
from ethnos.language import tr
from ethnos.match.reviewing import Reviewing
from ethnos.records.replay import Replay
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.findings import COACH, ROW_HEIGHT, paint_passage
from ethnos.scenes.replay.finding import FindingScene
from ethnos.scenes.replay.story import paint_head
from ethnos.scenes.seating import Seating
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import INK
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button, button_column, button_row, progress_bar, scroll_bar, sheet

HEAD_HEIGHT, ROWS = 88, 4


class ReviewScene(Scene):
    is_overlay = True

    def __init__(self, app: App, game: Replay, seat: int | None = None) -> None:
        super().__init__(app)
        self.game, self.seating = game, Seating.of(game.record)
        self.seat = self.first = 0
        self.review: Reviewing | None = None
        """None while a player is being chosen."""
        people = [each for each, player in enumerate(game.record.players) if player.bot is None]
        if seat is not None or len(people) == 1:
            self._start(people[0] if seat is None else seat)

    def paint(self, canvas: Canvas) -> None:
        title = tr("Review: {name}", name=self.seating.names[self.seat]) if self.review else tr("Review")
        foot, body = sheet(canvas, 624, 324, title).cut_bottom(20)
        if self.review is None:
            self._paint_choice(canvas, body)
        elif (story := self.review.story) is None:
            self._paint_progress(canvas, body, self.review.progress)
        else:
            head, rows = body.cut_top(HEAD_HEIGHT)
            told = passages(story)
            paint_head(canvas, head, story, told)
            self._paint_rows(canvas, rows, story, [each for each in told if each.kind not in (Kind.SUMMARY, Kind.AGES)])
            buttons = [Button("another", tr("Another player"), self.leave, "ui/left")]
            if findings := moments(story):
                first = partial(self.show, findings, findings[0])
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

    def _paint_rows(self, canvas: Canvas, area: Rect, story: Story, told: list[Passage]) -> None:
        bar, area = area.cut_top(ROWS * (ROW_HEIGHT + 1))[0].cut_right(19 if len(told) > ROWS else 0)
        self.first = max(0, min(self.first, len(told) - ROWS))
        for passage, row in zip(told[self.first :], area.rows(ROW_HEIGHT, ROWS, gap=1), strict=False):
            to_page_through = passage.moments if passage.kind is Kind.HABIT else moments(story)
            paint_passage(canvas, row, passage, partial(self.show, to_page_through))
        scroll_bar(canvas, bar, self.first, ROWS, len(told), partial(setattr, self, "first"))

    def show(self, findings: Sequence[Moment], finding: Moment) -> None:
        self.app.push(FindingScene(self.app, self.game, findings, finding))

    def _start(self, seat: int) -> None:
        self.seat, self.first, self.review = seat, 0, Reviewing(self.app.worker, self.game.record, seat)

    def scroll(self, rows: int) -> None:
        self.first += rows

    def update(self, seconds: float) -> None:
        if self.review and self.review.advance():
            self.app.repaint()

    def leave(self) -> None:
        if self.review:
            self.review.cancel()
        self.review = None
