"""The loop between a server and its tables: it leads each page where its link says, and keeps it up to date."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import Protocol

from ethnos.hosting import limits
from ethnos.hosting.frames import Frame
from ethnos.hosting.links import WATCH
from ethnos.hosting.lobby import Lobby
from ethnos.hosting.messages import Hello, Tap, Viewport
from ethnos.hosting.server import Received
from ethnos.hosting.table import HostedTable
from ethnos.hosting.tables import Tables
from ethnos.hosting.visitor import Outlet, Room, Visitor
from ethnos.language import speaking
from ethnos.state.messages import EthnosError, message


class Gate(Protocol):
    """What a host needs of a server."""

    def url(self, link: str = "") -> str: ...

    def received(self) -> Iterable[tuple[Outlet, Received]]: ...


def _raise(error: Exception) -> None:
    raise error


class Host:
    def __init__(
        self,
        server: Gate,
        tables: Tables,
        paint: "Callable[[Host, Visitor], Frame]",
        on_fault: Callable[[Exception], object] = _raise,
    ) -> None:
        self.server, self.tables, self._paint, self._on_fault = server, tables, paint, on_fault
        self.visitors: dict[Outlet, Visitor] = {}

    @property
    def lobby(self) -> Lobby | None:
        return self.tables if isinstance(self.tables, Lobby) else None

    def update(self, budget: float = float("inf")) -> None:
        """Answers the pages. What `budget` seconds do not cover waits."""
        deadline = perf_counter() + budget
        for outlet, received in self.server.received():
            self._receive(outlet, received)
            if perf_counter() > deadline:
                break
        for table in self.tables.open:
            table.settle_claims()
        self.tables.tidy()
        for visitor in sorted(self.visitors.values(), key=lambda visitor: not visitor.is_stale):
            self._bring_up_to_date(visitor)
            if perf_counter() > deadline:
                break

    def think(self, seconds: float) -> bool:
        """For bots, hints and reviews. Says whether any table was busy. One that fails is closed."""
        busy = [table for table in self.tables.open if table.is_busy]
        for table in busy:
            try:
                table.think(seconds)
            except Exception as error:
                self._on_fault(error)
                self.close_table(table)
        return bool(busy)

    def _receive(self, outlet: Outlet, received: Received) -> None:
        if isinstance(received, Hello):
            self.visitors[outlet] = visitor = Visitor(outlet, received)
            self.lead(visitor, received.link)
        elif outlet not in self.visitors:
            return
        elif received is None:
            self.move(self.visitors.pop(outlet), None)
        elif isinstance(received, Viewport):
            self.visitors[outlet].viewport, self.visitors[outlet].is_stale = received, True
        else:
            self._tap(self.visitors[outlet], received)

    def _tap(self, visitor: Visitor, tap: Tap) -> None:
        self._bring_up_to_date(visitor)  # so that the buttons are those of things as they are
        with self._answering(visitor):
            visitor.tap(tap, self.tables.clock())
        for other in self.visitors.values():
            other.is_stale |= other.device == visitor.device

    def _bring_up_to_date(self, visitor: Visitor) -> None:
        if visitor.is_behind:
            with self._answering(visitor):
                visitor.show(self._paint(self, visitor), self.tables.clock())

    @contextmanager
    def _answering(self, visitor: Visitor) -> Iterator[None]:
        """In the visitor's language. A fault on one page stops no other, and sends that page to the door."""
        try:
            with speaking(visitor.language):
                yield
        except EthnosError as error:
            visitor.notice = error.reason
        except Exception as error:
            self._on_fault(error)
            visitor.is_stale = visitor.place is not None
            self.move(visitor, None)
            visitor.notice = message("Something went wrong, and the game is safe. Reload this page.")

    # Going places

    def lead(self, visitor: Visitor, link: str) -> None:
        """To wherever the link leads, or home if there is none. If that is nowhere, the visitor stands at the door."""
        self.move(visitor, None)
        link = link or self.tables.home_link(visitor.device)
        visitor.link, visitor.is_stale = link, True
        with self._answering(visitor):
            if sum(other.place is not None for other in self.visitors.values()) >= limits.MOST_VISITORS:
                raise EthnosError(
                    message("This host has {most} pages open already. Reload later.", most=limits.MOST_VISITORS)
                )
            self.move(visitor, self.tables.find(link) if link else None)

    def move(self, visitor: Visitor, place: Room | None) -> None:
        if isinstance(visitor.place, HostedTable):
            visitor.place.part_with(visitor)
        visitor.place = None
        if isinstance(place, HostedTable):
            place.admit(visitor)
        elif isinstance(place, Lobby):
            place.enrol(visitor.device)
        visitor.place = place

    def lead_on(self, place: Room, link: str | None = None) -> None:
        """Everyone who is there goes to that link, or wherever their own now leads."""
        for visitor in [visitor for visitor in self.visitors.values() if visitor.place is place]:
            self.lead(visitor, visitor.link if link is None else link)

    def replace_group_link(self, lobby: Lobby, asker: Visitor) -> None:
        """Whoever has a seat stays in it. Everyone else but the asker needs a new link."""
        seated = {
            visitor: (visitor.place, visitor.place.seat_of(visitor))
            for visitor in self.visitors.values()
            if isinstance(visitor.place, HostedTable)
        }
        lobby.replace_link(asker.device)
        for visitor in self.visitors.values():
            table, seat = seated.get(visitor, (None, None))
            self.lead(visitor, table.links.of(seat).token if table and seat is not None else visitor.link)
        self.lead(asker, lobby.group.link)

    def play_again(self, table: HostedTable, asker: Visitor) -> None:
        """Watchers go along. The other players follow when they have read their result."""
        self.tables.play_again(table)
        if rematch := table.rematch:
            seat = table.seat_of(asker)
            for visitor in [each for each in table.visitors if each.only_watches]:
                self.lead(visitor, rematch.links.invite + WATCH)
            if seat is not None and asker.place is table:
                self.lead(asker, rematch.links.invite if self.lobby else rematch.links.of(seat).token)

    def close_table(self, table: HostedTable) -> None:
        """Its game stays in the library."""
        self.tables.remove(table)
        self.lead_on(table, "")
