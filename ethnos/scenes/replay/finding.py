"""A review's finding on the table, as its player saw it, with both moves marked."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from ethnos.coach.verdicts import BestMove, Finding, Mistake
from ethnos.language import decimal, say, tr
from ethnos.match.selection import slots
from ethnos.match.starting import branched
from ethnos.narration.moves import describe_move
from ethnos.records.record import Record
from ethnos.records.replay import Replay
from ethnos.scenes.app import App
from ethnos.scenes.play.hand import paint_hand
from ethnos.scenes.table.log import journal_of, paint_latest
from ethnos.scenes.table.names import HandCard, PlayedBand
from ethnos.scenes.table.picture import TablePicture
from ethnos.scenes.table.scene import TableScene
from ethnos.state.bands import marker_targets
from ethnos.state.moves import Band, Keep, Move, Swap
from ethnos.state.view import View, view
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import CORAL, GOLD, GREEN, LIME, RED, Colour
from ethnos.ui.spots import Line, SpotName, spot_named
from ethnos.ui.widgets import Button, button_row, draw_lines, lines_height


class FindingScene(TableScene):
    def __init__(self, app: App, game: Replay, findings: Sequence[Finding], finding: Finding) -> None:
        super().__init__(app, game.record)
        self.game, self.findings, self.finding = game, findings, finding
        self._journal = journal_of(game.states[0], game.events, self.seating)

    def picture(self) -> TablePicture:
        state, better = self.game.states[self.finding.move - 1], self.finding.better
        lit = marker_targets(state, state.turn, better) if isinstance(better, Band) else ()
        return evolve(self.plain_picture(view(state, state.turn)), lit=lit)

    def paint_bar(self, canvas: Canvas, table: TablePicture) -> None:
        bar, lines = table.layout.prompt, explanation(self.finding, GREEN, RED)
        height = lines_height(lines, bar.w - 14) + 6
        panel = Rect(bar.x, bar.bottom - height, bar.w, height)
        canvas.panel("panel/tip", panel)
        draw_lines(canvas, panel.inset(7, 3), lines)

    def paint_controls(self, canvas: Canvas, table: TablePicture) -> None:
        paint_hand(canvas, table)
        better, worse = self.finding.better, self.finding.worse
        _mark(canvas, _spots_of(table.view, worse, unlike=better), CORAL, "ui/close")
        _mark(canvas, _spots_of(table.view, better, unlike=worse), LIME, "ui/check")
        row = table.layout.controls
        pager = button_row(canvas, row, self._pager())
        buttons = [Button("retry", tr("Try it again"), self._try_again), Button("back", tr("Back"), self.back)]
        leaving = button_row(canvas, row, buttons, "right")
        title = tr("Move {number}: {worth}", number=self.finding.move, worth=worth(self.finding))
        canvas.text(title, Rect(pager.right, row.y, leaving.x - pager.right, row.h), GOLD, "centre")

    def _pager(self) -> list[Button]:
        index, last = self.findings.index(self.finding), len(self.findings) - 1
        previous, following = (partial(self._turn_to, index + step) for step in (-1, 1))
        return [
            Button("previous", "", previous if index > 0 else None, "ui/left", ("left",), tr("Previous")),
            Button("next", "", following if index < last else None, "ui/right", ("right",), tr("Next")),
        ]

    def _turn_to(self, index: int) -> None:
        self.finding = self.findings[index]

    def _try_again(self) -> None:
        """From just before the move, with bots in the other seats."""
        number, record = self.finding.move, self.game.record
        seat = self.game.states[number - 1].turn
        bots = [None if other == seat else bot or "smart" for other, bot in enumerate(record.bots)]
        title = tr("Second try at move {number}", number=number)
        self.app.go.second_try(evolve(branched(record, number - 1, bots), title=title))
        played, other, _ = explanation(self.finding, GREEN, RED)
        self.app.notify(f"{played.text}. {other.text}.")

    def paint_side(self, canvas: Canvas, room: Rect) -> None:
        paint_latest(
            canvas, room, [entry for entry in self._journal if entry.move < self.finding.move], self.finding.move
        )

    def tools(self) -> Sequence[Button]:
        return self.common_tools()

    def signs(self) -> Sequence[Button]:
        return ()

    def instructions(self) -> tuple[Rect, ...]:
        return (self.layout.prompt,)

    def rescue(self) -> Record:
        return self.game.record


def explanation(finding: Finding, good: Colour, bad: Colour) -> list[Line]:
    """The move played, the other move, and what is to be said for the better of the two."""
    better, worse, why = describe_move(finding.better), describe_move(finding.worse), Line(say(finding.why), "ui/hint")
    if isinstance(finding, BestMove):
        played = Line(tr("Played: {move}", move=better), "ui/check", good)
        return [played, Line(tr("Worse: {move}", move=worse), "ui/close", bad), why]
    played = Line(tr("Played: {move}", move=worse), "ui/close", bad)
    return [played, Line(tr("Better: {move}", move=better), "ui/check", good), why]


def worth(finding: Finding) -> str:
    if isinstance(finding, Mistake) and finding.is_decisive:
        return tr("Decisive")
    return tr("{glory} Glory", glory=decimal(finding.gain if isinstance(finding, BestMove) else -finding.cost, "+.1f"))


def _spots_of(seen: View, move: Move, unlike: Move) -> list[SpotName]:
    """The cards, kingdom or band that set a move apart from another. A move such as passing has no spot."""
    if isinstance(move, Swap):
        return [PlayedBand(move.seat, seen.players[move.seat].bands.index(move.band))]
    if not isinstance(move, Band | Keep):
        return [move]
    shared = set(slots(unlike.cards)) if isinstance(unlike, Band | Keep) else set()
    if isinstance(move, Band) and isinstance(unlike, Band) and move.leader is not unlike.leader:
        shared.discard(slots(move.cards)[0])
    return [HandCard(*slot) for slot in slots(move.cards) if slot not in shared]


def _mark(canvas: Canvas, names: list[SpotName], colour: Colour, icon: str) -> None:
    for spot in filter(None, [spot_named(canvas.spots, name) for name in names]):
        canvas.frame(spot.rect, colour)
        canvas.frame(spot.rect.inset(1), colour)
        badge = Rect(*spot.rect.corner, 15, 15)
        canvas.panel("panel/plaque", badge)
        canvas.paste_centred(icon, badge.centre)
