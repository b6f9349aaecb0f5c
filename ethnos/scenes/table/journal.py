"""The log. It is made from the events' public forms, so it can be shown to anyone."""

from collections.abc import Sequence

from attrs import frozen

from ethnos.language import say
from ethnos.narration.log import describe
from ethnos.scenes.seating import Seating
from ethnos.state.events import AgeBegan, DragonDrawn, Event, Events, Scored
from ethnos.state.messages import Message
from ethnos.state.table import Table
from ethnos.ui.font import wrapped
from ethnos.ui.widgets import ICON_ROOM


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
