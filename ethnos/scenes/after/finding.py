"""A review's finding on the table, as its player saw it, with both moves marked."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve

from ethnos.bots.verdicts import BestMove, Finding, Mistake
from ethnos.language import decimal, say, tr
from ethnos.match.starting import branched
from ethnos.narration.moves import describe_move
from ethnos.records.record import Record
from ethnos.records.replay import Replay
from ethnos.scenes.app import App
from ethnos.scenes.play.hand import paint_hand
from ethnos.scenes.play.selection import slots
from ethnos.scenes.table.journal import journal_of
from ethnos.scenes.table.log import paint_latest
from ethnos.scenes.table.names import HandCard, PlayedBand
from ethnos.scenes.table.picture import TablePicture
from ethnos.scenes.table.prompt import paint_notes
from ethnos.scenes.table.scene import TableScene
from ethnos.state.moves import Band, Keep, Move, Swap
from ethnos.state.view import View, view
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import CORAL, GOLD, GREEN, LIME, RED
from ethnos.ui.spots import Line, SpotName, spot_named
from ethnos.ui.widgets import Button, button_row


class FindingScene(TableScene):
    def __init__(self, app: App, game: Replay, findings: Sequence[Finding], finding: Finding) -> None:
        super().__init__(app, game.record)
        self.game, self.findings, self.finding = game, findings, finding
        self._journal = journal_of(game.states[0], game.events, self.seating)

    def picture(self) -> TablePicture:
        state = self.game.states[self.finding.move - 1]
        return self.plain_picture(view(state, state.turn))

    def paint_bar(self, canvas: Canvas, table: TablePicture) -> None:
        right, wrong = captions(self.finding)
        notes = [Line(wrong, "ui/close", RED), Line(right, "ui/check", GREEN), Line(say(self.finding.why), "ui/hint")]
        paint_notes(canvas, table.layout.prompt, notes)

    def paint_controls(self, canvas: Canvas, table: TablePicture) -> None:
        paint_hand(canvas, table)
        for rect in _places(canvas, table.view, self.finding.worse):
            canvas.frame(rect, CORAL)
            canvas.frame(rect.inset(1), CORAL)
            _paint_badge(canvas, Rect(rect.x, rect.y + min(16, rect.h - 8), 15, 15), "ui/close")
        for rect in _places(canvas, table.view, self.finding.better):
            canvas.frame(rect, LIME)
            canvas.frame(rect.inset(-1), LIME)
            _paint_badge(canvas, Rect(rect.x, rect.y, 15, 15), "ui/check")
        row = table.layout.controls
        pager = button_row(canvas, row, self._pager())
        again = partial(try_again, self.app, self.game, self.finding)
        buttons = [Button("retry", tr("Try it again"), again), Button("back", tr("Back"), self.back)]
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

    def paint_side(self, canvas: Canvas, room: Rect) -> None:
        paint_latest(canvas, room, [entry for entry in self._journal if entry.move < self.finding.move], self.finding.move)

    def tools(self) -> Sequence[Button]:
        return self.common_tools()

    def signs(self) -> Sequence[Button]:
        return ()

    def instructions(self) -> tuple[Rect, ...]:
        return (self.layout.prompt,)

    def rescue(self) -> Record:
        return self.game.record


def captions(finding: Finding) -> tuple[str, str]:
    """For the better move, and for the worse."""
    better, worse = describe_move(finding.better), describe_move(finding.worse)
    if isinstance(finding, BestMove):
        return tr("Played: {move}", move=better), tr("Worse: {move}", move=worse)
    return tr("Better: {move}", move=better), tr("Played: {move}", move=worse)


def worth(finding: Finding) -> str:
    if isinstance(finding, Mistake) and finding.is_decisive:
        return tr("Decisive")
    return tr("{glory} Glory", glory=decimal(finding.gain if isinstance(finding, BestMove) else -finding.cost, "+.1f"))


def try_again(app: App, game: Replay, finding: Finding) -> None:
    """From just before the move, with bots in the other seats."""
    seat = game.states[finding.move - 1].turn
    bots = [None if other == seat else bot or "smart" for other, bot in enumerate(game.record.bots)]
    title = tr("Second try at move {number}", number=finding.move)
    app.go.second_try(evolve(branched(game.record, finding.move - 1, bots), title=title))
    app.notify(". ".join(reversed(captions(finding))) + ".")


def _places(canvas: Canvas, seen: View, move: Move) -> list[Rect]:
    """Where the cards, the kingdom or the band of a move are drawn. A move such as passing has no place."""
    names: list[SpotName] = [move]
    if isinstance(move, Band | Keep):
        names = [HandCard(*slot) for slot in slots(move.cards)]
    elif isinstance(move, Swap):
        names = [PlayedBand(move.seat, seen.players[move.seat].bands.index(move.band))]
    return [spot.rect for name in names if (spot := spot_named(canvas.spots, name))]


def _paint_badge(canvas: Canvas, rect: Rect, icon: str) -> None:
    canvas.panel("panel/plaque", rect)
    canvas.paste_centred(icon, rect.centre)
