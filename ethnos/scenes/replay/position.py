"""One position of a recorded game, as its player saw it, with the coach's words and two moves marked."""

from collections.abc import Sequence

from ethnos.records.record import Record
from ethnos.records.replay import Replay
from ethnos.scenes.app import App
from ethnos.scenes.table.log import paint_latest, whole_journal
from ethnos.scenes.table.scene import TableScene
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.widgets import Button


class PositionScene(TableScene):
    def __init__(self, app: App, game: Replay, number: int) -> None:
        super().__init__(app, game.record)
        self.game, self.number = game, number
        """The move that is about to be made, from 1."""
        self.journal = whole_journal(game.record, game.states[0], game.events)

    def paint_side(self, canvas: Canvas, room: Rect) -> None:
        paint_latest(canvas, room, [entry for entry in self.journal if entry.move < self.number], self.number)

    def tools(self) -> Sequence[Button]:
        return self.common_tools()

    def signs(self) -> Sequence[Button]:
        return ()

    def instructions(self) -> tuple[Rect, ...]:
        return (self.layout.prompt,)

    def rescue(self) -> Record:
        return self.game.record
