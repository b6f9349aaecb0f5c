"""Who is who. A device becomes a person's in one way only: by a ticket from that person, or from the host."""

from functools import partial

from attrs import field, frozen

from ethnos.bots.levels import LEVELS
from ethnos.hosting import limits
from ethnos.hosting.group import Chair, Listing, Person
from ethnos.hosting.links import DEVICE_CODE_LENGTH, new_code, new_token
from ethnos.hosting.names import checked_name, look_alike, numbered
from ethnos.hosting.store import Store
from ethnos.language import say
from ethnos.people.names import default_portrait
from ethnos.records.record import Seat
from ethnos.state.messages import EthnosError, message

TICKET_SECONDS = 600
_MOST_TICKETS = 3
"""For one person at a time. A further one voids the oldest."""


@frozen(eq=False)
class Ticket:
    """A link and a code that make one more device this person's. It is good once, and for ten minutes."""

    person: Person
    expires_at: float
    host_device: str | None
    """If the host made it, the device on which they did."""
    token: str = field(factory=new_token, repr=False)
    code: str = field(factory=partial(new_code, DEVICE_CODE_LENGTH), repr=False)

    @property
    def is_from_host(self) -> bool:
        """Then it shuts out the person's other devices."""
        return self.host_device is not None


class People:
    def __init__(self, store: Store, clock: limits.Clock) -> None:
        self._store, self._clock = store, clock
        self._tickets: list[Ticket] = []
        self._by_device = store.cached(lambda: {key: each for each in self.everyone for key in each.devices})

    @property
    def everyone(self) -> list[Person]:
        return list(self._store.people.values())

    def of(self, device: str) -> Person | None:
        return self._by_device().get(device)

    def on(self, device: str) -> Person:
        """The device's person, who is a new one without a name if the device is a stranger."""
        if person := self.of(device):
            return person
        if len(self._store.people) >= limits.MOST_PEOPLE:
            self._make_room()
        self._store.put(person := Person(devices=[device]))
        return person

    def _make_room(self) -> None:
        """Forgets a browser that only ever looked in."""
        seated = {chair.person for listing in self._store.tables.values() for chair in listing.chairs}
        if not (idle := next((each for each in self.everyone if not each.name and each.id not in seated), None)):
            raise EthnosError(message("This host knows {most} people, and takes no more.", most=limits.MOST_PEOPLE))
        self._store.drop(idle)

    # Names

    def _names_of_others(self, person: Person | None) -> list[str]:
        """Whoever was removed keeps their name, since their results stay under it."""
        return [each.name for each in self.everyone if each.name and each is not person]

    def free_name(self, typed: str, person: Person | None) -> str:
        """The name as this person may have it. Raises `EthnosError` if it is another's, or no name at all."""
        name = checked_name(typed)
        if person and name == person.name:
            return name
        if holder := next((other for other in self._names_of_others(person) if look_alike(name, other)), None):
            raise EthnosError(
                message(
                    "The name {name} is taken. If it is yours, press Use another device on a device that knows you, "
                    "or ask the host for a new link. If not, choose another name.",
                    name=holder,
                )
            )
        return name

    def suggest_name(self, person: Person, name: str) -> None:
        """Names someone who has no name yet, with a number if that name is taken."""
        if name and not person.name:
            person.name = numbered(name, self._names_of_others(person))
            self._store.put(person)

    def players(self, listing: Listing) -> list[Seat]:
        """The table's chairs as a record would have them. A bot gives way to a person who has its name."""
        names: dict[Chair, str] = {}
        for chair in sorted(listing.chairs, key=lambda chair: chair.bot is not None):
            person = self._store.people.get(chair.person or "")
            wanted = say(LEVELS[chair.bot].name) if chair.bot else chair.name or (person and person.name) or "?"
            names[chair] = numbered(wanted, names.values())
        return [
            Seat(
                names[chair],
                chair.bot,
                chair.colour,
                None if chair.bot else chair.portrait or default_portrait(names[chair]),
            )
            for chair in listing.chairs
        ]

    # Devices

    @property
    def tickets(self) -> list[Ticket]:
        """Those that are still good."""
        self._tickets = [ticket for ticket in self._tickets if ticket.expires_at > self._clock()]
        return self._tickets

    def issue(self, person: Person, host_device: str | None = None) -> Ticket:
        for old in [each for each in self.tickets if each.person is person][: 1 - _MOST_TICKETS]:
            self._tickets.remove(old)
        self._tickets.append(ticket := Ticket(person, self._clock() + TICKET_SECONDS, host_device))
        return ticket

    def shut_out_by(self, ticket: Ticket) -> list[str]:
        """The window, and the device on which the host made the ticket, are known not to be lost."""
        kept = ticket.host_device, self._store.group.window_device
        return [device for device in ticket.person.devices if ticket.is_from_host and device not in kept]

    def redeem(self, ticket: Ticket, device: str) -> None:
        person = ticket.person
        self._tickets.remove(ticket)
        if ticket.is_from_host:
            self.void_tickets(person)
            for lost in self.shut_out_by(ticket):
                person.devices.remove(lost)
                person.subscriptions.pop(lost, None)
            person.is_removed = False
        if (before := self.of(device)) and device in before.devices:
            person.is_member |= before.is_member and not before.name  # a new browser that came by the group's link
            before.devices.remove(device)
            before.subscriptions.pop(device, None)
            self.void_tickets(before)
            self._store.put(before)
        person.devices.append(device)
        self._store.put(person)

    def void_tickets(self, person: Person) -> None:
        self._tickets = [ticket for ticket in self._tickets if ticket.person is not person]
