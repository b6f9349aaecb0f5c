"""What can happen to people and their seats once they have them: a new name or device, leaving, and removal."""

from contextlib import suppress
from functools import partial

from ethnos.hosting.games import find_game
from ethnos.hosting.group import Listing, Mishap, Person, Reach, SeatChange, SeatNote, Stage, Tiding
from ethnos.hosting.links import new_token
from ethnos.hosting.lobby import Lobby
from ethnos.hosting.names import with_names
from ethnos.hosting.people import Ticket
from ethnos.hosting.rooms import Rooms
from ethnos.hosting.table import HostedTable
from ethnos.match.match import Control
from ethnos.records.library import amend
from ethnos.state.messages import EthnosError, message


class Seats:
    def __init__(self, lobby: Lobby, rooms: Rooms) -> None:
        self._lobby, self._rooms, self._store, self._people = lobby, rooms, lobby.store, lobby.people
        self._to_rename = [listing for listing in lobby.listings if listing.has_new_names]

    def _tables_of(self, person: Person) -> list[Listing]:
        """At any host, and those that they have left too."""
        return [listing for listing in self._store.tables.values() if listing.chairs_of(person)]

    def _note(self, listing: Listing, seat: int, change: SeatChange) -> None:
        record = self._lobby.record_of(listing)
        listing.notes.append(SeatNote(len(record.moves) if record else 0, seat, change))
        self._store.put(listing)

    # Names and devices

    def name(self, device: str, typed: str) -> Person:
        """Gives the device's person this name, in their past games too. Raises `EthnosError` if they cannot have it."""
        name = self._people.free_name(typed, self._people.of(device))
        person = self._people.on(device)
        if name == person.name:
            return person
        had_name, person.name = bool(person.name), name
        self._store.put(person)
        for listing in self._tables_of(person) if had_name else ():
            if listing.reach is not Reach.PRIVATE:
                for chair in listing.chairs_of(person):
                    chair.name, listing.has_new_names = name, True
                self._store.put(listing)
                self._to_rename.append(listing)
        return person

    def rename_a_record(self) -> None:
        """Writes a new name into one more saved game. A long history would hold up every table if done at once."""
        if self._to_rename:
            listing = self._to_rename.pop()
            with suppress(EthnosError):  # such as a game in play, which its table renames; the next start tries again
                amend(find_game(listing)[0], partial(with_names, names=listing.names))
                listing.has_new_names = False
                self._store.put(listing)

    def add_device(self, ticket: Ticket, device: str) -> None:
        """Someone who was removed gets back the seats that the removal took."""
        self._take_hosts_page_from(self._people.shut_out_by(ticket))
        self._people.redeem(ticket, device)
        for listing in self._tables_of(ticket.person) if ticket.is_from_host else ():
            if listing.stage is Stage.PLAYING:
                last_notes = {note.seat: note.change for note in listing.notes}
                for seat, chair in enumerate(listing.chairs):
                    if chair.person == ticket.person.id and (
                        chair.sitter or last_notes.get(seat) is SeatChange.REMOVED
                    ):
                        chair.has_left = False
                        self._note(listing, seat, SeatChange.NEW_LINK)

    def _take_hosts_page_from(self, devices: list[str]) -> None:
        """Any of them that had it knows the host's link too, so that is replaced."""
        group = self._lobby.group
        if (kept := [device for device in group.host_devices if device not in devices]) != group.host_devices:
            group.host_devices, group.host_link = kept, new_token()
            words = message(
                "A device that had the host's page was shut out. The host's link is now {url}",
                url=f"{self._lobby.address}#{group.host_link}",
            )
            self._lobby.warnings.append(words)
            self._store.put(group)

    # Seats that go by their own links

    def claim(self, table: HostedTable, seat: int, device: str) -> None:
        """A free seat goes to this device's person."""
        listing, person = table.listing, self._people.on(device)
        listing.chairs[seat].person = person.id
        if listing.reach is not Reach.PRIVATE:
            self._people.suggest_name(person, table.match.record.names[seat])
        if table.match.controls[seat] is Control.SCREEN:
            table.match.hand_over(seat, Control.PHONE)
        self._store.put(listing)

    def free(self, table: HostedTable, seat: int) -> None:
        """Takes the seat from its person, and gives it a new link and code."""
        chair = table.listing.chairs[seat]
        chair.person, chair.has_left = None, False
        chair.renew()
        self._store.put(table.listing)

    def give_back(self, table: HostedTable, seat: int) -> None:
        """For someone who opened another's link by mistake. That link stays good."""
        table.listing.chairs[seat].person = None
        table.note(seat, SeatChange.GIVEN_BACK)

    # Going

    def leave(self, listing: Listing, person: Person, why: SeatChange = SeatChange.LEFT) -> None:
        """For good. A game in play goes on with a bot, and its table closes once nobody can come back to it."""
        if listing.stage is Stage.WAITING:
            for chair in listing.chairs_of(person):
                self._rooms.remove(listing, chair)
        elif listing.stage is Stage.PLAYING:
            for seat in listing.seats_of(person):
                listing.chairs[seat].has_left = True
                self._note(listing, seat, why)
            table = self._lobby.open.get(listing.id)
            if listing.is_deserted and not (table and is_played_out(table)):
                self.close(listing)

    def close(self, listing: Listing) -> None:
        """Its people are told, and its game stays in the library."""
        tiding = Tiding(Mishap.CLOSED, listing.number, tuple(self._lobby.names_at(listing)))
        for person in filter(None, map(self._store.people.get, listing.people)):
            person.tidings.append(tiding)
            self._store.put(person)
        listing.stage = Stage.CLOSED
        self._lobby.troubles.pop(listing.id, None)
        self._store.put(listing)

    def remove(self, person: Person) -> None:
        """Takes someone out of the group and out of every table. Their results stay."""
        for listing in self._tables_of(person):
            if listing.reach is not Reach.PRIVATE:
                self.leave(listing, person, SeatChange.REMOVED)
        person.is_member, person.is_removed = False, True
        self._people.void_tickets(person)
        self._take_hosts_page_from(person.devices)
        self._store.put(person)

    def replace_link(self, asker: Person) -> None:
        """Voids the group's link and every invitation. Everyone keeps their seats, and sees only their own tables."""
        group = self._lobby.group
        group.link, group.is_first_link = new_token(), False
        for person in self._people.everyone:
            stays = person is asker or any(device in group.host_devices for device in person.devices)
            if person.is_member and person.name and person is not asker:
                person.tidings.append(Tiding(Mishap.LINK_REPLACED, 0, (asker.name,)))
            person.is_member = stays
        words = message(
            "{name} has replaced the group's link. The new one is {url}",
            name=asker.name,
            url=f"{self._lobby.address}#{group.link}",
        )
        self._lobby.warnings.append(words)
        for listing in self._lobby.listings:
            listing.old_invites, listing.invite = [*listing.old_invites[-4:], listing.invite], new_token()
            for chair in listing.chairs:
                chair.renew()
        self._store.put(group, *self._people.everyone, *self._lobby.listings)


def is_played_out(table: HostedTable) -> bool:
    """Whether bots finish the game if everyone leaves it. They do where leaving would otherwise dodge a rated loss."""
    return any(table.match.is_rating_at_stake(seat) for seat, chair in enumerate(table.listing.chairs) if chair.person)
