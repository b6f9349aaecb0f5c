"""One position of a recorded game, as its player saw it, with the coach's words and two moves marked."""

from collections.abc import Sequence

from ethnos.match.selection import slots
from ethnos.records.record import Record
from ethnos.records.replay import Replay
from ethnos.scenes.app import App
from ethnos.scenes.table.log import paint_latest, whole_journal
from ethnos.scenes.table.names import HandCard, PlayedBand
from ethnos.scenes.table.scene import TableScene
from ethnos.state.moves import Band, Keep, Move, Swap
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import CORAL, LIME, Colour
from ethnos.ui.spots import SpotName, spot_named
from ethnos.ui.widgets import Button


class PositionScene(TableScene):
    def __init__(self, app: App, game: Replay, number: int) -> None:
        super().__init__(app, game.record)
        self.game, self.number = game, number
        """The move that is about to be made, from 1."""
        self._journal = whole_journal(game.record, game.states[0], game.events)

    def paint_side(self, canvas: Canvas, room: Rect) -> None:
        paint_latest(canvas, room, [entry for entry in self._journal if entry.move < self.number], self.number)

    def tools(self) -> Sequence[Button]:
        return self.common_tools()

    def signs(self) -> Sequence[Button]:
        return ()

    def instructions(self) -> tuple[Rect, ...]:
        return (self.layout.prompt,)

    def rescue(self) -> Record:
        return self.game.record


def mark_moves(canvas: Canvas, seen: View, better: Move, worse: Move | None) -> None:
    if worse:
        _mark(canvas, _spots_of(seen, worse, unlike=better), CORAL, "ui/close")
    _mark(canvas, _spots_of(seen, better, unlike=worse), LIME, "ui/check")


def _spots_of(seen: View, move: Move, unlike: Move | None) -> list[SpotName]:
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
