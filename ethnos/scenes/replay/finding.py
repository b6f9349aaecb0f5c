"""The moments of a review on the table, one at a time. A decision can be tried again from there."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from ethnos.coach.luck import LuckyTurn
from ethnos.coach.passages import Moment
from ethnos.coach.review import view_before
from ethnos.language import tr
from ethnos.match.starting import branched
from ethnos.records.replay import Replay
from ethnos.scenes.app import App
from ethnos.scenes.findings import explanation, worth
from ethnos.scenes.play.hand import paint_hand
from ethnos.scenes.replay.position import PositionScene
from ethnos.scenes.table.marks import mark_moves
from ethnos.scenes.table.prompt import NOTES
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.bands import marker_targets
from ethnos.state.moves import Band
from ethnos.state.view import View, view
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, GREEN, RED
from ethnos.ui.spots import Spot
from ethnos.ui.widgets import Button, button_row, draw_lines, lines_height


class FindingScene(PositionScene):
    def __init__(self, app: App, game: Replay, findings: Sequence[Moment], finding: Moment) -> None:
        super().__init__(app, game, _next_move(finding))
        self.findings, self.finding = findings, finding

    def picture(self) -> TablePicture:
        moment = self.finding
        if isinstance(moment, LuckyTurn):
            return evolve(self.plain_picture(view(self.game.states[moment.position], moment.seat)), lit=moment.marked)
        seen, better = view_before(self.game, self.number), moment.better
        lit = marker_targets(seen, seen.turn, better) if isinstance(better, Band) else ()
        return evolve(self.plain_picture(seen), lit=lit)

    def paint_bar(self, canvas: Canvas, table: TablePicture) -> None:
        bar, lines = table.layout.prompt, explanation(self.finding, GREEN, RED)
        panel = bar.cut_bottom(lines_height(lines, bar.w - 14) + 6)[0]
        canvas.panel("panel/tip", panel)
        canvas.add(Spot(NOTES, panel))
        draw_lines(canvas, panel.inset(7, 3), lines)

    def paint_controls(self, canvas: Canvas, table: TablePicture) -> None:
        paint_hand(canvas, table)
        self.mark(canvas, table.view)
        row, steps = table.layout.controls, self.steps()
        pager = button_row(canvas, row, steps[:2])
        leaving = button_row(canvas, row, [*steps[2:], Button("back", tr("Back"), self.back)], "right")
        canvas.text(self.title(), Rect(pager.right, row.y, leaving.x - pager.right, row.h), GOLD, "centre")

    def title(self) -> str:
        return tr("Move {number}: {worth}", number=self.finding.move, worth=worth(self.finding))

    def mark(self, canvas: Canvas, seen: View) -> None:
        if not isinstance(self.finding, LuckyTurn):
            mark_moves(canvas, seen, self.finding.better, self.finding.worse)

    def steps(self) -> list[Button]:
        """To the moment before, to the next, and into a second try."""
        can_retry = not isinstance(self.finding, LuckyTurn)
        index, last = self.findings.index(self.finding), len(self.findings) - 1
        previous, following = (partial(self._turn_to, index + step) for step in (-1, 1))
        return [
            Button("previous", "", previous if index > 0 else None, "ui/left", ("left",), tr("Previous")),
            Button("next", "", following if index < last else None, "ui/right", ("right",), tr("Next")),
            *([Button("retry", tr("Try it again"), self._try_again)] if can_retry else []),
        ]

    def _turn_to(self, index: int) -> None:
        self.finding = self.findings[index]
        self.number = _next_move(self.finding)

    def _try_again(self) -> None:
        """Starts a branch from just before the move, with bots in the other seats."""
        number, record = self.number, self.game.record
        seat = self.game.states[number - 1].turn
        bots = [None if other == seat else bot or "smart" for other, bot in enumerate(record.bots)]
        title = tr("Second try at move {number}", number=number)
        self.app.go.second_try(evolve(branched(record, number - 1, bots), title=title))
        played, other, _ = explanation(self.finding, GREEN, RED)
        self.app.notify(f"{played.text}. {other.text}. {tr('Bots play the other seats.')}")


def _next_move(moment: Moment) -> int:
    """The number of the move that is about to be made on the board. A turn of luck is shown once it has happened."""
    return moment.position + 1 if isinstance(moment, LuckyTurn) else moment.move
