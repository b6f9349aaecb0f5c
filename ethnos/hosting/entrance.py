"""Where each link and code leads.

A link that can give a seat is used up or put aside on arrival, and the address bar gets a harmless one in its place.
"""

from typing import NamedTuple

from attrs import field, frozen

from ethnos.hosting import limits
from ethnos.hosting.group import Chair, Listing, Stage
from ethnos.hosting.links import CONTINUE, HOST, WATCH, new_token, same_secret
from ethnos.hosting.lobby import Lobby
from ethnos.hosting.people import Ticket
from ethnos.hosting.seats import Seats
from ethnos.hosting.table import HostedTable
from ethnos.state.messages import EthnosError, Message, message


@frozen
class Desk:
    """The host's own page."""


@frozen(eq=False)
class RoomDoor:
    """One link for everyone in the room, who then each choose a free seat. It lasts only while it is on show."""

    table: HostedTable
    token: str = field(factory=new_token, repr=False)


Place = Lobby | Listing | HostedTable | Ticket | Desk | RoomDoor | None
"""A `Listing` is a table with no open game. None is the front door."""


class Arrival(NamedTuple):
    link: str
    """For the address bar."""
    notice: Message | None = None


class Entrance:
    def __init__(self, lobby: Lobby, seats: Seats) -> None:
        self._lobby, self._seats, self._people, self._group = lobby, seats, lobby.people, lobby.group
        self.room_door: RoomDoor | None = None
        self._put_aside: dict[str, str] = {}
        """For each device, the link that `CONTINUE` stands for."""
        self._wrong_codes = limits.Allowance(*limits.WRONG_CODES, lobby.clock)
        self._by_link = lobby.store.cached(
            lambda: {link: listing for listing in lobby.listings for link in (listing.invite, listing.game_link)}
        )

    def _listing(self, link: str) -> Listing | None:
        return self._by_link().get(link.partition(".")[0])

    def _secret_place(self, link: str) -> Ticket | RoomDoor | None:
        places: list[Ticket | RoomDoor] = [*self._people.tickets, *([self.room_door] if self.room_door else [])]
        return next((place for place in places if same_secret(place.token, link)), None)

    def arrive(self, link: str, device: str) -> Arrival:
        """Does what opening this link does, such as taking a free seat. Raises `EthnosError`."""
        lobby, group, person = self._lobby, self._group, self._people.of(device)
        if self._secret_place(link):
            self._put_aside = dict([*self._put_aside.items(), (device, link)][-limits.MOST_VISITORS :])
            return Arrival(CONTINUE)
        if listing := self._listing(link):
            lobby.table(listing)
            return Arrival(link)
        is_host = same_secret(group.host_link, link)
        if lobby.is_group and (is_host or (same_secret(group.link, link) and not (person and person.is_removed))):
            person = self._people.on(device)
            person.is_member, person.is_removed = True, False
            group.host_devices += [device] if is_host and device not in group.host_devices else []
            lobby.store.put(person, group)
            return Arrival(HOST if is_host else link)
        for listing in lobby.at_stage(Stage.PLAYING, Stage.FINISHED, Stage.CLOSED):
            for seat, chair in enumerate(listing.chairs):
                if same_secret(chair.token, link):
                    return self._sit(listing, seat, device)
        own = (listing for listing in lobby.listings if link in listing.old_invites and listing.seats_of(person))
        if listing := next(own, None):
            return self.arrive(listing.invite, device)
        return Arrival(link or self._home(device))

    def _home(self, device: str) -> str:
        """A host of one game has no list worth showing, so its people go straight to their table."""
        own = [listing for listing in self._lobby.listings if listing.seats_of(self._people.of(device))]
        return own[-1].invite if own and not self._lobby.is_group else ""

    def _sit(self, listing: Listing, seat: int, device: str) -> Arrival:
        table, person = self._lobby.table(listing), self._people.of(device)
        own = listing.seats_of(person)
        if seat in own:
            return Arrival(listing.invite if seat == own[0] else f"{listing.invite}.{seat}")
        if not table:
            return Arrival(listing.invite)
        names = table.match.record.names
        if own:
            words = message(
                "That link is for {other}'s seat, and you play {mine}.", other=names[seat], mine=names[own[0]]
            )
            return Arrival(listing.invite, words)
        if listing.chairs[seat].is_free and not (person and person.is_removed and self._lobby.is_group):
            self._seats.claim(table, seat, device)
        return Arrival(listing.invite)

    def place(self, link: str, device: str) -> Place:
        """Where a page with this in its address bar is now."""
        lobby, person = self._lobby, self._people.of(device)
        if link == CONTINUE and (place := self._secret_place(self._put_aside.get(device, ""))):
            return place
        if link == HOST and lobby.is_group and device in self._group.host_devices:
            return Desk()
        is_shut_out = person is not None and person.is_removed and lobby.is_group
        if (listing := self._listing(link)) and link.startswith(listing.game_link):
            if listing.stage is Stage.FINISHED:
                return lobby.open.get(listing.id, listing)
        elif listing and not is_shut_out:
            return listing if listing.stage is Stage.CLOSED else lobby.open.get(listing.id, listing)
        return lobby if person and not is_shut_out else None

    def is_void(self, link: str) -> bool:
        """Whether a page that stands in the lobby or at the door had hoped for something else."""
        return link not in ("", self._group.link)

    def only_watches(self, link: str) -> bool:
        listing = self._listing(link)
        return link.endswith(WATCH) or (listing is not None and link.startswith(listing.game_link))

    def link_for_code(self, typed: str) -> str:
        """Raises `EthnosError`. Wrong codes are counted for everyone together, since a guesser can change address."""
        code = "".join(typed.replace("-", " ").split()).upper()
        if self._wrong_codes.is_spent():
            raise EthnosError(message("Too many wrong codes. Wait ten seconds, or use the link or the QR code."))
        chairs = [chair for listing in self._lobby.at_stage(Stage.PLAYING) for chair in listing.chairs if not chair.bot]
        coded: list[Ticket | Chair] = [*self._people.tickets, *chairs]
        for each in coded:
            if same_secret(each.code, code):
                return each.token
        self._wrong_codes.spend()
        raise EthnosError(message("That code is wrong, or too old. Check its letters, or ask for a new one."))
