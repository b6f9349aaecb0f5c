"""The log, which is made from the events' public forms and so can be shown to anyone."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter

from attrs import frozen

from ethnos.language import say, tr
from ethnos.narration.log import describe
from ethnos.records.record import Handover, Record
from ethnos.scenes.app import App
from ethnos.scenes.base import Scene
from ethnos.scenes.seating import Seating
from ethnos.state.events import AgeBegan, DragonDrawn, Event, Events, Scored
from ethnos.state.messages import Message, message
from ethnos.state.table import Table
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, wrapped
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import INK, OAK, SAND
from ethnos.ui.spots import MAIN_KEY, Spot
from ethnos.ui.widgets import ICON_ROOM, Button, button_row, scroll_bar, sheet


@frozen
class LogEntry:
    move: int
    """Numbered from 1."""
    icon: str
    text: Message


@frozen
class Row:
    """One line of an entry, as wrapped. Only an entry's first row has its icon."""

    move: int
    icon: str | None
    text: str


def entries(events: Events, move: int, seating: Seating) -> list[LogEntry]:
    told = ((event, describe(event.public(), seating.names)) for event in events)
    return [LogEntry(move, _icon(event, seating), text) for event, text in told if text]


def journal_of(start: Table, moves: Sequence[Events], seating: Seating) -> list[LogEntry]:
    """From the first position, whose opening is told as move 0."""
    everything = ((AgeBegan(start.age, start.turn),), *moves)
    return [entry for number, events in enumerate(everything) for entry in entries(events, number, seating)]


def handover_entries(record: Record) -> list[LogEntry]:
    """Where a bot stood in for a person, and where they came back."""

    def told(handover: Handover) -> LogEntry:
        name = record.names[handover.seat]
        if handover.bot:
            return LogEntry(handover.move, "ui/bot", message("A bot stands in for {name}.", name=name))
        return LogEntry(handover.move, "ui/human", message("{name} takes the seat back.", name=name))

    return [told(handover) for handover in record.handovers if not record.players[handover.seat].bot]


def whole_journal(record: Record, start: Table, moves: Sequence[Events]) -> list[LogEntry]:
    """With the stand-ins."""
    return sorted(journal_of(start, moves, Seating.of(record)) + handover_entries(record), key=attrgetter("move"))


def _icon(event: Event, seating: Seating) -> str:
    if isinstance(event, DragonDrawn):
        return "ui/flame"
    if (seat := getattr(event, "seat", None)) is not None:
        return seating.emblem(seat)
    return "ui/glory" if isinstance(event, Scored) else "ui/hourglass"


def rows(journal: Sequence[LogEntry], room: int) -> list[Row]:
    return [
        Row(entry.move, None if index else entry.icon, line)
        for entry in journal
        for index, line in enumerate(wrapped(say(entry.text), room - ICON_ROOM))
    ]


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
