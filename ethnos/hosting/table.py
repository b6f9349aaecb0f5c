"""A table whose game is open: who is at it, and how long the player to move has taken."""

import time
from collections.abc import Hashable
from enum import Enum, auto

from ethnos.hosting import limits
from ethnos.hosting.games import file_of, game_key
from ethnos.hosting.group import Listing, Pace, SeatChange, SeatNote, Stage
from ethnos.hosting.names import with_names
from ethnos.hosting.store import Store
from ethnos.hosting.visitor import Visitor
from ethnos.match.driver import MatchDriver, hand_to_bot
from ethnos.match.match import Control, Moved
from ethnos.records.writer import record_text
from ethnos.state.messages import EthnosError, Message, message
from ethnos.state.moves import Draw, Take

PATIENCE_SECONDS = {Pace.LIVE: 120, Pace.DAYS: 2 * 24 * 3600}
"""After this, the others may call a bot for the player to move."""
GRACE_SECONDS = 120
"""After a restart, everyone has this long to find the table again."""
LONG_WAIT_SECONDS = 30
RECRUIT_SECONDS, BAND_SECONDS = 0.25, 0.6
"""How long a bot seems to think, so that people can follow."""


class Wait(Enum):
    SHORT = auto()
    LONG = auto()
    OVERDUE = auto()


class HostedTable:
    def __init__(
        self, driver: MatchDriver, listing: Listing, store: Store, clock: limits.Clock, is_lent: bool = False
    ) -> None:
        self.driver, self.match, self.listing, self.clock = driver, driver.match, listing, clock
        self.is_lent = is_lent
        """Whether the game is a window's, which then moves its bots and closes it."""
        self.visitors: list[Visitor] = []
        self.left_at: dict[int, float] = {}
        """When each seat's last page went."""
        self.visited_at = clock()
        self.changes = 0
        self._store = store
        self._devices: dict[int, list[str]] = {}
        self._noted: object = None
        for seat in self.match.people:
            chair = listing.chairs[seat]
            if not is_lent or (chair.in_browser and chair.person):
                self.match.hand_over(seat, Control.PHONE)
            if self.match.controls[seat] is Control.PHONE:
                driver.seats[seat].order, driver.seats[seat].order_stop = chair.order, chair.order_stop
        moves, waited = listing.waited
        self._opened_at, self._awaited = clock(), self._turn
        self._waiting_since = clock() - (waited if moves == len(self.match.moves) else 0)
        self.match.watchers.append(self._follow)
        self.follow_listing()

    @property
    def stamp(self) -> Hashable:
        """It changes whenever those who are at the table should see something new."""
        return id(self), self.match.version, self.driver.news, self.changes, self.wait

    @property
    def is_over(self) -> bool:
        return self.match.to_move is None

    def detach(self) -> None:
        """The match goes on, or ends, without this table."""
        self.match.watchers.remove(self._follow)
        self.match.connected = ()

    def _follow(self, moved: Moved | None) -> None:
        if self._turn != self._awaited:
            self._waiting_since, self._awaited = self.clock(), self._turn
        for visitor in self.visitors:
            visitor.notice = None

    # Keeping the listing and the match in step

    def follow_listing(self) -> None:
        """Applies to the match what has happened to its people: new names, new devices, and leaving."""
        match, chairs = self.match, self.listing.chairs
        is_in_play = self.listing.stage is Stage.PLAYING and not self.is_over
        match.rename(with_names(match.record, self.listing.names).names)
        for seat, chair in enumerate(chairs):
            person = self._store.people.get(chair.sitter or "")
            devices = list(person.devices) if person else []
            if devices != self._devices.setdefault(seat, devices):
                self.driver.seats[seat].put_away()
                self._devices[seat] = devices
            if not chair.sitter:
                self.driver.seats[seat].cancel_order()
            if chair.has_left and match.controls[seat] is Control.PHONE and is_in_play:
                hand_to_bot(match, seat)
        self.count_heads()

    def update_listing(self, with_wait: bool = False) -> None:
        """Notes where the game is kept and whether it is over. It is cheap to call when nothing has changed."""
        match, listing = self.match, self.listing
        orders = [(session.order, session.order_stop) for session in self.driver.seats]
        state = match.version, match.record.id, match.save_warning, orders
        if state == self._noted and not with_wait:
            return
        self._noted = state
        if match.autosave and match.path:
            listing.game, listing.file = game_key(match.record, match.path), file_of(match.path)
            listing.split_from = match.record.split_from
            listing.unsaved = "" if match.autosave.is_in_own_file else record_text(match.record)
        if self.is_over and listing.stage is Stage.PLAYING:
            listing.stage, listing.ended_at, self.visited_at = Stage.FINISHED, time.time(), self.clock()
        for chair, order in zip(listing.chairs, orders, strict=True):
            chair.order, chair.order_stop = order
        for seat in match.people:
            listing.chairs[seat].bot, listing.chairs[seat].in_browser = None, match.controls[seat] is Control.PHONE
        is_wait_worth_keeping = with_wait and not self.is_over and self.wait is not Wait.SHORT
        if is_wait_worth_keeping or (listing.waited[1] and listing.waited[1] > self.idle_seconds):
            listing.waited = len(match.moves), self.idle_seconds
        self._store.put(listing)

    def note(self, seat: int, change: SeatChange) -> None:
        self.listing.notes.append(SeatNote(len(self.match.moves), seat, change))
        self._store.put(self.listing)

    # Who is here

    def seat_of(self, visitor: Visitor) -> int | None:
        """The seat of the visitor's person, unless the page only watches."""
        own = [] if visitor.only_watches else self.listing.seats_of(visitor.person)
        return next((seat for seat in own if visitor.link.endswith(f".{seat}")), own[0] if own else None)

    def admit(self, visitor: Visitor) -> None:
        if visitor.only_watches and sum(other.only_watches for other in self.visitors) >= limits.MOST_WATCHERS:
            raise EthnosError(
                message("This table has {most} watchers already. Try again later.", most=limits.MOST_WATCHERS)
            )
        self.visitors.append(visitor)
        self.count_heads()

    def part_with(self, visitor: Visitor) -> None:
        self.visitors.remove(visitor)
        self.visited_at = self.clock()
        self.count_heads()

    def count_heads(self) -> None:
        here = {seat for visitor in self.visitors if (seat := self.seat_of(visitor)) is not None}
        if here != set(self.match.connected):
            self.left_at |= dict.fromkeys(set(self.match.connected) - here, self.clock())
            self.match.connected = here
            self.changes += 1

    def last_move_in_person(self, seat: int) -> int:
        """The number of the seat's last move that no stand-in made, or 0."""

        def is_own(number: int) -> bool:
            bots = (
                each.bot for each in reversed(self.match.record.handovers) if each.seat == seat and each.move < number
            )
            return self.match.mover_of(number) == seat and not next(bots, None)

        return next(filter(is_own, range(len(self.match.moves), 0, -1)), 0)

    # Waiting

    @property
    def _turn(self) -> Hashable:
        """What is being waited for. Nothing that happens to another seat changes it."""
        return len(self.match.moves), self.match.control_to_move

    @property
    def awaited_person(self) -> str | None:
        """The id of the person whom the table waits for."""
        seat = self.match.to_move
        if seat is None or self.match.controls[seat] is not Control.PHONE or self.driver.seats[seat].orders_draw:
            return None
        return self.listing.chairs[seat].sitter

    @property
    def idle_seconds(self) -> float:
        """For how long the table has waited. Time during which the host was off is left out."""
        return self.clock() - self._waiting_since

    @property
    def wait(self) -> Wait:
        if self.match.control_to_move is not Control.PHONE or self.idle_seconds < LONG_WAIT_SECONDS:
            return Wait.SHORT
        is_settled = self.clock() - self._opened_at >= GRACE_SECONDS
        return Wait.OVERDUE if is_settled and self.idle_seconds >= PATIENCE_SECONDS[self.listing.pace] else Wait.LONG

    def call_bot_for(self, seat: int) -> None:
        if self.wait is Wait.OVERDUE and self.match.to_move == seat:
            hand_to_bot(self.match, seat)

    # Thinking

    @property
    def is_busy(self) -> bool:
        """Whether `think` has anything to do.

        If only stand-ins are left playing, they wait until someone looks, unless a person has left for good.
        """
        has_lost_someone = self.listing.is_deserted or any(chair.has_left for chair in self.listing.chairs)
        return not self.is_lent and self.driver.is_busy and bool(self.visitors or self.match.people or has_lost_someone)

    def think(self, seconds: float) -> None:
        is_recruit = isinstance(self.driver.intention, Take | Draw)
        self.driver.update(seconds, RECRUIT_SECONDS if is_recruit else BAND_SECONDS)


def describe_note(note: SeatNote, name: str) -> Message:
    return {
        SeatChange.MOVED: message("{name}'s seat moved to another device.", name=name),
        SeatChange.DOUBLED: message("{name}'s seat moved to a device that plays another seat too.", name=name),
        SeatChange.GIVEN_BACK: message("{name}'s seat was given back. It is free for {name} to take.", name=name),
        SeatChange.NEW_LINK: message("The host gave {name} a new link, which shut out their old devices.", name=name),
        SeatChange.LEFT: message("{name} has left for good, and a bot plays on.", name=name),
        SeatChange.REMOVED: message("The host has removed {name}, and a bot plays on.", name=name),
        SeatChange.CHOSE_SEED: message("{name} chose the seed, and so could know the deal.", name=name),
    }[note.change]
