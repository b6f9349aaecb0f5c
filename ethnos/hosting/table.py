"""One game as it is hosted: which device has which seat, who is there, and how long the mover has taken."""

import time
from collections.abc import Hashable
from contextlib import suppress
from enum import Enum, auto
from typing import Any, NamedTuple

from ethnos.hosting import limits
from ethnos.hosting.aftermath import Aftermath
from ethnos.hosting.links import Link, Links, Pace, SeatChange, SeatNote, game_key, save_links
from ethnos.hosting.visitor import Visitor
from ethnos.match.driver import MatchDriver, hand_to_bot
from ethnos.match.match import Control, Moved
from ethnos.state.messages import EthnosError, Message, message
from ethnos.state.moves import Draw, Take

SECONDS_TO_OBJECT = 30
PATIENCE_SECONDS = {Pace.LIVE: 120, Pace.DAYS: 2 * 24 * 3600}
"""After this, the others may call a bot for the player to move."""
LONG_WAIT_SECONDS = 30
RECRUIT_SECONDS, BAND_SECONDS = 0.25, 0.6
"""How long a bot seems to think, so that people can follow."""


class Wait(Enum):
    SHORT = auto()
    LONG = auto()
    OVERDUE = auto()


class SeatClaim(NamedTuple):
    device: str
    due: float


class HostedTable:
    def __init__(self, driver: MatchDriver, links: Links, clock: limits.Clock) -> None:
        self.driver, self.match, self.links, self.clock = driver, driver.match, links, clock
        self.key = game_key(self.match.record, self.match.path)
        self.visitors: list[Visitor] = []
        self.claims: dict[int, SeatClaim] = {}
        """By seat. Each goes through when it is due, unless somebody at the table has objected."""
        self.screens: dict[tuple[str, int | None], Any] = {}
        """What the painter keeps for each device's seat, so that a reload loses nothing."""
        self.left_at: dict[int, float] = {}
        """When each seat's last page went."""
        self.rematch: HostedTable | None = None
        self._aftermath: Aftermath | None = None
        self.changes = 0
        self._claims_allowed = limits.Allowance(*limits.CLAIMS, clock)
        self._opened_at, self._moved_at = clock(), clock() - self._age_of_file()
        links.seats = {seat: link for seat, link in links.seats.items() if seat in range(len(self.match.controls))}
        for seat in self.match.people:
            if seat in links.on_phones:
                self.match.hand_over(seat, Control.PHONE)
        self.match.watchers.append(self._follow)
        self._keep_links()

    def _age_of_file(self) -> float:
        with suppress(OSError):
            return max(0.0, time.time() - self.match.path.stat().st_mtime) if self.match.path else 0.0
        return 0.0

    @property
    def stamp(self) -> Hashable:
        return id(self), self.match.version, self.driver.news, self.changes, self.wait

    @property
    def is_over(self) -> bool:
        return self.match.to_move is None

    def save(self) -> None:
        self.changes += 1
        save_links(self.key, self.links)

    def detach(self) -> None:
        """The match goes on, or ends, without this table."""
        self.match.watchers.remove(self._follow)
        self.match.connected = ()
        if self._aftermath:
            self._aftermath.cancel()

    def _follow(self, moved: Moved | None) -> None:
        self._moved_at = self.clock()
        for visitor in self.visitors:
            visitor.notice = None
        if moved is None or self.key != game_key(self.match.record, self.match.path):
            self._keep_links()

    def _keep_links(self) -> None:
        """The key changes if the game has had to go on in another file."""
        self.key = game_key(self.match.record, self.match.path)
        self.links.on_phones = list(self.match.seats_of(Control.PHONE))
        for seat, player in enumerate(self.match.record.players):
            if not player.bot or seat in self.match.people:
                self.links.of(seat)
        self.save()

    # Who is here

    def seat_of(self, visitor: Visitor) -> int | None:
        """The seat that the page's link names, or else its device's first. It must be that device's own."""
        own, named = self.links.seats_of(visitor.device), self.links.seat_with_token(visitor.link)
        if visitor.only_watches or not own or named not in (None, *own):
            return None
        return own[0] if named is None else named

    def admit(self, visitor: Visitor) -> None:
        """A seat that no device has goes to the first that opens its link, unless that has a seat already."""
        if visitor.only_watches and sum(other.only_watches for other in self.visitors) >= limits.MOST_WATCHERS:
            raise EthnosError(
                message("This table has {most} watchers already. Try again later.", most=limits.MOST_WATCHERS)
            )
        seat = self.links.seat_with_token(visitor.link)
        if seat is not None and not self.links.of(seat).device and not self.links.seats_of(visitor.device):
            self._give(seat, visitor.device)
        self.visitors.append(visitor)
        self._count_heads()

    def part_with(self, visitor: Visitor) -> None:
        self.visitors.remove(visitor)
        self.screens.pop((visitor.device, None), None)
        self._count_heads()

    def _count_heads(self) -> None:
        here = {seat for visitor in self.visitors if (seat := self.seat_of(visitor)) is not None}
        if here != set(self.match.connected):
            self.left_at |= dict.fromkeys(set(self.match.connected) - here, self.clock())
            self.match.connected = here
            self.changes += 1

    # Moving a seat to another device

    def claim(self, seat: int, device: str) -> None:
        """Whoever is at the table may object first. Everyone is told, whether they are here or not."""
        if seat in self.claims or self._claims_allowed.is_spent():
            raise EthnosError(message("That seat has just been asked for. Try again in a minute."))
        self._claims_allowed.spend()
        self.claims[seat] = SeatClaim(device, self.clock() + SECONDS_TO_OBJECT)
        self.changes += 1
        others = [each for each in self.visitors if each.device != device and self.seat_of(each) is not None]
        if not others or not self.links.of(seat).device:
            self.allow(seat)

    def settle_claims(self) -> None:
        for seat in [seat for seat, claim in self.claims.items() if claim.due <= self.clock()]:
            self.allow(seat)

    def allow(self, seat: int) -> None:
        device = self.claims.pop(seat).device
        self._note(seat, SeatChange.DOUBLED if self.links.seats_of(device) else SeatChange.MOVED)
        self._give(seat, device)

    def object_to(self, seat: int) -> None:
        device = self.claims.pop(seat).device
        self.changes += 1
        for visitor in self.visitors:
            if visitor.device == device:
                visitor.notice = message("The table said no. Talk to the players, then ask again.")

    def give_back(self, seat: int) -> None:
        self._note(seat, SeatChange.GIVEN_BACK)
        self._give(seat, None)

    def free(self, seat: int) -> None:
        """Shuts the seat's device out, and gives the seat a new link."""
        self.links.seats[seat] = Link()
        self.claims.pop(seat, None)
        self._give(seat, None)

    def _note(self, seat: int, change: SeatChange) -> None:
        self.links.notes.append(SeatNote(len(self.match.moves), seat, change))

    def _give(self, seat: int, device: str | None) -> None:
        self.links.of(seat).device = device
        self.driver.seats[seat].put_away()
        if device and self.match.controls[seat] is Control.SCREEN:
            self.match.hand_over(seat, Control.PHONE)
        self._count_heads()
        self.save()

    # Waiting

    @property
    def idle_seconds(self) -> float:
        return self.clock() - self._moved_at

    @property
    def wait(self) -> Wait:
        """How long a browser has had the move. After a restart, it has time to find the table again."""
        if self.match.control_to_move is not Control.PHONE or self.idle_seconds < LONG_WAIT_SECONDS:
            return Wait.SHORT
        is_settled = self.clock() - self._opened_at >= PATIENCE_SECONDS[Pace.LIVE]
        return Wait.OVERDUE if is_settled and self.idle_seconds >= PATIENCE_SECONDS[self.links.pace] else Wait.LONG

    def call_bot_for(self, seat: int) -> None:
        if self.wait is Wait.OVERDUE and self.match.to_move == seat:
            hand_to_bot(self.match, seat)

    # Thinking

    @property
    def aftermath(self) -> Aftermath:
        """Of a finished game."""
        self._aftermath = self._aftermath or Aftermath(self.driver.worker, self.match.record)
        return self._aftermath

    @property
    def is_busy(self) -> bool:
        """If its people have all left it to bots, those wait until someone looks."""
        if self.is_over:
            return bool(self.visitors and self._aftermath and self._aftermath.is_busy)
        return self.driver.is_busy and bool(self.visitors or self.match.people or not self.links.seats)

    def think(self, seconds: float) -> None:
        if self.is_over:
            self.changes += self.aftermath.advance()
        else:
            is_recruit = isinstance(self.driver.intention, Take | Draw)
            self.driver.update(seconds, RECRUIT_SECONDS if is_recruit else BAND_SECONDS)


def describe_note(note: SeatNote, name: str) -> Message:
    match note.change:
        case SeatChange.MOVED:
            return message("{name}'s seat moved to another device.", name=name)
        case SeatChange.DOUBLED:
            return message("{name}'s seat moved to a device that plays another seat too.", name=name)
        case SeatChange.GIVEN_BACK:
            return message("{name}'s seat was given back. It is free for {name} to take.", name=name)
