"""The loop between a server and its lobby: it leads each page where its link says, and keeps it up to date."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from time import perf_counter
from typing import Protocol

from ethnos.hosting import limits
from ethnos.hosting.entrance import Entrance, Place
from ethnos.hosting.frames import Frame, Turn
from ethnos.hosting.group import Listing
from ethnos.hosting.links import WATCH
from ethnos.hosting.lobby import Lobby
from ethnos.hosting.messages import Hello, Tap, Viewport
from ethnos.hosting.notifier import Notifier
from ethnos.hosting.rooms import Rooms
from ethnos.hosting.seats import Seats
from ethnos.hosting.server import Received
from ethnos.hosting.table import HostedTable
from ethnos.hosting.visitor import Outlet, Page, Visitor
from ethnos.language import speaking, tr
from ethnos.records.record import Record
from ethnos.state.messages import EthnosError, message


class Gate(Protocol):
    """What a host needs of a server."""

    def url(self, link: str = "") -> str: ...

    def received(self) -> Iterable[tuple[Outlet, Received]]: ...


OnFault = Callable[[Exception, Record | None], object]
"""Told of an unexpected error, with the record of the game in which it happened."""


def raise_fault(error: Exception, record: Record | None) -> None:
    raise error


class Host:
    def __init__(
        self,
        server: Gate,
        lobby: Lobby,
        paint: "Callable[[Host, Visitor], Frame]",
        on_fault: OnFault = raise_fault,
    ) -> None:
        self.server, self.lobby, self._paint, self._on_fault = server, lobby, paint, on_fault
        self.rooms = Rooms(lobby)
        self.seats = Seats(lobby, self.rooms)
        self.entrance = Entrance(lobby, self.seats)
        self.notifier = Notifier(lobby)
        self.visitors: dict[Outlet, Visitor] = {}
        self._absent: dict[Hashable, tuple[float, Page]] = {}
        self._settled: Hashable = None
        self._open = set(lobby.open)
        self._awaiting: dict[str, list[HostedTable]] = {}
        self._lists: Hashable = None
        """Stands for all that the lobby's own pages show."""

    def update(self, budget: float = float("inf")) -> None:
        """Answers the pages. What `budget` seconds do not cover waits."""
        deadline = perf_counter() + budget
        self._catch_up()
        for outlet, received in self.server.received():
            self.receive(outlet, received)
            self._catch_up()
            if perf_counter() > deadline:
                break
        self.seats.rename_a_record()
        self.notifier.update(self.visitors.values())
        for visitor in sorted(self.visitors.values(), key=lambda visitor: not visitor.is_stale):
            self._bring_up_to_date(visitor)
            if perf_counter() > deadline:
                break

    def think(self, seconds: float) -> bool:
        """For bots, hints and the pages' own scenes. Says whether any of them was busy."""
        is_awake = False
        for visitor in list(self.visitors.values()):
            if visitor.page and visitor.page.needs_time:
                with self._answering(visitor):
                    is_awake |= visitor.page.pass_time()
        self._forget_absent()
        busy = [table for table in self.lobby.open.values() if table.is_busy]
        for table in busy:
            try:
                table.think(seconds)
            except Exception as error:
                self._set_aside(table, error)
        return is_awake or bool(busy)

    def _set_aside(self, table: HostedTable, error: Exception) -> None:
        self._on_fault(error, table.match.rescue())
        self.lobby.set_aside(table)

    def _catch_up(self) -> None:
        """Saves what has changed, and moves each page whose link now leads elsewhere or whose person is another."""
        lobby = self.lobby
        lobby.tidy(self._set_aside)
        now = lobby.store.changes, len(lobby.people.tickets), self.entrance.room_door, *lobby.open.values()
        if now != self._settled:
            self._settled, self._open, just_opened = now, set(lobby.open), lobby.open.keys() - self._open
            for visitor in self.visitors.values():
                with self._answering(visitor):
                    self._settle(visitor, just_opened)
        rooms = {}
        for visitor in self.visitors.values():
            if isinstance(room := visitor.place, Listing):
                rooms[room.id] = room
                if visitor.person and not visitor.only_watches:
                    self.rooms.see(room, visitor.person)
        away = (self.rooms.is_away(room, person) for room in rooms.values() for person in room.people)
        self._awaiting = lobby.tables_by_awaited_person()
        self._lists = lobby.stamp, *away, *sorted(self.people_here)

    @property
    def people_here(self) -> set[str]:
        """The ids of those who have a page open."""
        return {visitor.person.id for visitor in self.visitors.values() if visitor.person}

    def receive(self, outlet: Outlet, received: Received) -> None:
        if isinstance(received, Hello):
            visitor = Visitor(outlet, received)
            for other in [
                key for key, each in self.visitors.items() if each.page_key and each.page_key == visitor.page_key
            ]:
                self._part_with(other)
            visitor.page = self._absent.pop(visitor.page_key, (0, None))[1]
            self.visitors[outlet] = visitor
            self.lead(visitor, received.link)
        elif outlet not in self.visitors:
            return
        elif received is None:
            self._part_with(outlet)
        elif isinstance(received, Viewport):
            self.visitors[outlet].viewport, self.visitors[outlet].is_stale = received, True
        else:
            self._tap(self.visitors[outlet], received)

    def _part_with(self, outlet: Outlet) -> None:
        """A page's screens are kept for a while, since a phone's connection breaks whenever it sleeps."""
        self._move(visitor := self.visitors.pop(outlet), None)
        if visitor.page and visitor.page_key:
            self._absent[visitor.page_key] = self.lobby.clock(), visitor.page
        elif visitor.page:
            visitor.page.leave()

    def _forget_absent(self) -> None:
        for key, (since, page) in list(self._absent.items()):
            if len(self._absent) > limits.MOST_ABSENT or self.lobby.clock() - since > limits.SECONDS_ABSENT:
                del self._absent[key]
                page.leave()

    def _tap(self, visitor: Visitor, tap: Tap) -> None:
        self._bring_up_to_date(visitor)  # so that the buttons are those of things as they are
        with self._answering(visitor):
            visitor.tap(tap, self.lobby.clock())
        if visitor.person and visitor.person.id in self.lobby.store.people:
            self.lobby.store.put(visitor.person)
        for other in self.visitors.values():
            other.is_stale |= other is visitor or (other.person is not None and other.person is visitor.person)

    def _bring_up_to_date(self, visitor: Visitor) -> None:
        place, awaiting = visitor.place, self._awaiting.get(visitor.person.id, []) if visitor.person else []
        visitor.stamp = self._lists
        if isinstance(place, HostedTable):  # so that no change at one table repaints another
            rows = place.listing.id, place.listing.rematch, visitor.person.id if visitor.person else None
            visitor.stamp = place.stamp, self.lobby.store.last_change(*rows), len(self.lobby.people.tickets), *awaiting
        if visitor.is_behind or (visitor.page and visitor.page.is_stale):
            with self._answering(visitor):
                visitor.turns = tuple(_turn_at(table, visitor) for table in awaiting)
                visitor.show(self._paint(self, visitor), self.lobby.clock())

    @contextmanager
    def _answering(self, visitor: Visitor) -> Iterator[None]:
        """In the visitor's language. A fault on one page stops no other, and sends that page to the door."""
        try:
            with speaking(visitor.language):
                yield
        except EthnosError as error:
            visitor.notice = error.reason
        except Exception as error:
            self._on_fault(error, visitor.place.match.rescue() if isinstance(visitor.place, HostedTable) else None)
            visitor.is_stale, visitor.painted = visitor.place is not None, visitor.stamp
            self._move(visitor, None)
            if page := visitor.page:
                visitor.page = None
                with suppress(Exception):
                    page.leave()
            visitor.is_turned_away = True
            visitor.notice = message("Something went wrong, and the game is safe. Reload this page.")

    # Going places

    def lead(self, visitor: Visitor, link: str) -> None:
        """To wherever the link leads, or home if there is none. Tables that were closed for now are tried again."""
        self._move(visitor, None)
        visitor.link, visitor.is_stale, visitor.is_turned_away, visitor.notice = link, True, True, None
        with self._answering(visitor):
            if sum(other.place is not None for other in self.visitors.values()) >= limits.MOST_VISITORS:
                raise EthnosError(
                    message("This host has {most} pages open already. Reload later.", most=limits.MOST_VISITORS)
                )
            if not self.lobby.store.failure:
                self.lobby.store.sync()
            if self.lobby.troubles:
                self.lobby.open_games()
            visitor.link, visitor.notice = self.entrance.arrive(link, visitor.device)
            visitor.is_turned_away = False
            self._settle(visitor)

    def _settle(self, visitor: Visitor, just_opened: Collection[str] = ()) -> None:
        if visitor.is_turned_away:
            return
        person, was_at = self.lobby.people.of(visitor.device), _listing_of(visitor.place)
        place = self.entrance.place(visitor.link, visitor.device)
        if was_at and not _listing_of(place) and was_at.seats_of(person):  # its invitation has been replaced
            visitor.link = was_at.invite + "".join(visitor.link.partition(".")[1:])
        elif was_at and _listing_of(place) and visitor.link == was_at.invite + WATCH:  # a TV goes on to the rematch
            rematch = self.lobby.rematch_of(was_at)
            visitor.link = rematch.invite + WATCH if rematch and rematch.id in just_opened else visitor.link
        place = self.entrance.place(visitor.link, visitor.device)
        if place != visitor.place or person is not visitor.person:
            self._move(visitor, None)
            visitor.person, visitor.only_watches = person, self.entrance.only_watches(visitor.link)
            self._move(visitor, place)
        if place is self.lobby and person and person.is_member and self.lobby.is_group and not visitor.link:
            visitor.link = self.lobby.group.link

    def _move(self, visitor: Visitor, place: Place) -> None:
        if isinstance(visitor.place, HostedTable):
            visitor.place.part_with(visitor)
        visitor.place, visitor.asking, visitor.is_stale = None, None, visitor.is_stale or place is not visitor.place
        if isinstance(place, HostedTable):
            place.admit(visitor)
        visitor.place = place


def _listing_of(place: object) -> Listing | None:
    return place.listing if isinstance(place, HostedTable) else place if isinstance(place, Listing) else None


def _turn_at(table: HostedTable, visitor: Visitor) -> Turn:
    link, names = table.listing.invite, ", ".join(table.match.record.names)
    if visitor.place is not table:
        return Turn(link, False, tr("Your turn at another table: {names}", names=names))
    return Turn(link, False, tr("Your turn")) if visitor.only_watches else Turn(link, True, "")
