"""The log on show: its last lines beside the hand, and all of it in a scroll."""

from collections.abc import Callable, Sequence
from functools import partial

from ethnos.language import tr
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.table.journal import LogEntry, Row, rows
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import INK, OAK, SAND
from ethnos.ui.spots import MAIN_KEY, Spot
from ethnos.ui.widgets import ICON_ROOM, Button, button_row, scroll_bar, sheet

Jump = Callable[[int], object]


def paint_rows(canvas: Canvas, area: Rect, shown: Sequence[Row], seen: int, jump: Jump | None = None) -> None:
    """Lines about moves after move `seen` stand out. With `jump`, a line leads to its move."""
    for index, (row, rect) in enumerate(zip(shown, area.rows(BODY.line, len(shown)), strict=True)):
        if jump and canvas.add(Spot(f"log {row.move}/{index}", rect, partial(jump, row.move))):
            canvas.fill(rect, SAND)
        if row.icon:
            canvas.paste_centred(row.icon, (rect.x + 5, rect.y + 6))
        canvas.text(row.text, rect.cut_left(ICON_ROOM)[1], INK if row.move > seen else OAK)


def paint_latest(canvas: Canvas, area: Rect, journal: Sequence[LogEntry], seen: int, jump: Jump | None = None) -> None:
    count = area.h // BODY.line
    latest = rows(journal[-count:], area.w)[-count:]
    whole = next((index for index, row in enumerate(latest) if row.icon), 0)
    paint_rows(canvas, area, latest[whole:], seen, jump)


class LogScene(Scene):
    is_overlay = True
    WIDTH = 440

    def __init__(self, app: App, journal: Sequence[LogEntry], seen: int, jump: Jump | None = None) -> None:
        """It opens at its end or, where lines lead to moves, at move `seen`."""
        super().__init__(app)
        self.seen, self.jump = seen, jump
        self.rows = rows(journal, self.WIDTH - 44)
        self.first = max(0, sum(row.move <= seen for row in self.rows) - 10) if jump else len(self.rows)

    def paint(self, canvas: Canvas) -> None:
        foot, body = sheet(canvas, self.WIDTH, min(canvas.rect.h - 16, 460), tr("Log")).cut_bottom(20)
        bar, page = body.cut_bottom(3)[1].cut_right(19)
        shown = page.h // BODY.line
        self.first = max(0, min(self.first, len(self.rows) - shown))
        paint_rows(canvas, page, self.rows[self.first : self.first + shown], self.seen, self.jump and self._go)
        scroll_bar(canvas, bar, self.first, shown, len(self.rows), self._scroll_to)
        button_row(canvas, foot, [Button("close", tr("Close"), self.back, keys=(MAIN_KEY, "l"))], "centre")

    def _go(self, move: int) -> None:
        self.app.pop()
        if self.jump:
            self.jump(move)

    def _scroll_to(self, row: int) -> None:
        self.first = row

    def scroll(self, rows: int) -> None:
        self.first += 3 * rows
