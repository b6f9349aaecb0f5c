"""The review: the strongest bot lists a player's costliest decisions."""

from functools import partial

from attrs import evolve

from ethnos.bots.review import costliest, judge
from ethnos.bots.verdicts import Mistake, Verdict
from ethnos.language import decimal, say, tr
from ethnos.match.starting import branched
from ethnos.match.worker import Job, Worker
from ethnos.narration.moves import describe_move
from ethnos.records.replay import Replay
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.seating import Seating
from ethnos.scenes.table.pieces import chip_face
from ethnos.state.moves import Band, Keep, Move, Take
from ethnos.state.view import view
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import CORAL, GOLD, INK, LIME, SAND
from ethnos.ui.widgets import Button, button_column, button_row, progress_bar, sheet


class Review:
    """Judges one decision at a time, so that it can show its progress and stop at once."""

    def __init__(self, worker: Worker, game: Replay, seat: int) -> None:
        self.seat = seat
        self._worker, self._game = worker, game
        self._waiting = [index for index, state in enumerate(game.states[:-1]) if state.turn == seat]
        self._total = len(self._waiting)
        self._job: Job[Verdict] | None = None
        self._found: list[Verdict] = []
        self.mistakes: tuple[Mistake, ...] | None = None if self._waiting else ()
        """None until every decision has been judged."""

    @property
    def progress(self) -> float:
        return 1 - len(self._waiting) / max(1, self._total)

    def advance(self) -> bool:
        """Says whether another decision has been judged."""
        judged = self._job is not None and self._job.is_done
        if self._job and judged:
            self._found += filter(None, [self._job.result()])
            self._job = None
            del self._waiting[0]
            self.mistakes = None if self._waiting else costliest(self._found)
        if self._job is None and self._waiting:
            index = self._waiting[0]
            seen = view(self._game.states[index], self.seat)
            self._job = self._worker.submit(partial(judge, seen, self._game.moves[index], index + 1))
        return judged

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()


class ReviewScene(Scene):
    is_overlay = True

    def __init__(self, app: App, game: Replay) -> None:
        super().__init__(app)
        self.game, self.seating = game, Seating.of(game.record)
        self.review: Review | None = None

    def paint(self, canvas: Canvas) -> None:
        foot, body = sheet(canvas, 624, 324, tr("Review")).cut_bottom(20)
        if self.review is None:
            self._paint_choice(canvas, body)
        elif self.review.mistakes is None:
            text = tr("Looking at each decision by {name}…", name=self.seating.names[self.review.seat])
            canvas.paste_centred("portrait/wizard", (body.centre[0], body.centre[1] - 54))
            canvas.text(text, body.moved(0, -24), INK, "centre")
            progress_bar(canvas, body.centred(300, 16), self.review.progress)
            button_row(
                canvas, body.centred(300, 20).moved(0, 28), [Button("cancel", tr("Cancel"), self.leave)], "centre"
            )
        else:
            self._paint_mistakes(canvas, body, self.review.seat, self.review.mistakes)
            button_row(canvas, foot, [Button("another", tr("Another player"), self.leave, "ui/left")])
        button_row(canvas, foot, [Button("close", tr("Close"), self.back)], "right")

    def _paint_choice(self, canvas: Canvas, area: Rect) -> None:
        text = tr("The strongest bot looks at each decision, knowing only what that player knew. Whose game?")
        canvas.paste_centred("portrait/wizard", (area.centre[0], area.y + 24))
        rest = canvas.paragraph(text, area.inset(110, 0).cut_top(48)[1], align="centre")
        buttons = [
            Button(f"review {seat}", name, partial(self._start, seat), self.seating.emblem(seat))
            for seat, name in enumerate(self.seating.names)
        ]
        button_column(canvas, rest.centred(220, rest.h).moved(0, 12), buttons)

    def _paint_mistakes(self, canvas: Canvas, area: Rect, seat: int, mistakes: tuple[Mistake, ...]) -> None:
        name = self.seating.names[seat]
        if not mistakes:
            canvas.text(tr("No clear mistakes by {name}. Well played!", name=name), area, INK, "centre")
            return
        title, listing = area.cut_top(18)
        canvas.text(tr("The costliest decisions by {name}", name=name), title, INK, "centre")
        for mistake, row in zip(mistakes, listing.rows(49, len(mistakes), gap=1), strict=True):
            canvas.panel("panel/wood", row)
            label, rest = row.inset(9, 5).cut_left(104)
            retry, moves = rest.cut_right(100)
            number, cost = label.rows(19, 2, gap=1)
            canvas.text(tr("Move {number}", number=mistake.move), number, SAND)
            canvas.text(tr("{glory} Glory", glory=decimal(-mistake.cost)), cost, GOLD)
            played, better = moves.rows(19, 2, gap=1)
            _paint_move(canvas, played, "ui/close", mistake.played, CORAL)
            _paint_move(canvas, better, "ui/check", mistake.better, LIME)
            again = partial(self._try_again, seat, mistake)
            button_row(
                canvas,
                retry.centred(retry.w, 20),
                [Button(f"retry {mistake.move}", tr("Try it again"), again)],
                "right",
            )

    def _try_again(self, seat: int, mistake: Mistake) -> None:
        """From just before the mistake, with bots in the other seats."""
        bots = [None if other == seat else bot or "smart" for other, bot in enumerate(self.seating.bots)]
        title = tr("Second try at move {number}", number=mistake.move)
        self.app.go.second_try(evolve(branched(self.game.record, mistake.move - 1, bots), title=title))
        played, better = describe_move(mistake.played), describe_move(mistake.better)
        self.app.notify(tr("Played: {played}. Better: {better}.", played=played, better=better))

    def _start(self, seat: int) -> None:
        self.review = Review(self.app.worker, self.game, seat)

    def update(self, seconds: float) -> None:
        if self.review and self.review.advance():
            self.app.repaint()

    def leave(self) -> None:
        if self.review:
            self.review.cancel()
        self.review = None


def _paint_move(canvas: Canvas, row: Rect, icon: str, move: Move, colour: tuple[int, int, int]) -> None:
    """The move in words, and then its cards, as far as they fit."""
    canvas.paste_centred(icon, (row.x + 5, row.centre[1]))
    words = shortened(say(describe_move(move)), row.w - 14)
    x = canvas.text(words, row.cut_left(14)[1], colour).right + 4
    cards = move.cards if isinstance(move, Band | Keep) else (move.card,) if isinstance(move, Take) else ()
    for card in cards[: max(0, (row.right - x) // 18)]:
        x = canvas.paste(chip_face(card), (x, row.y)).right
