"""The games that one host serves, and the links that lead to them."""

import secrets
import time

from attrs import evolve

from ethnos.hosting import limits
from ethnos.hosting.links import WATCH, Link, Links, forget_links, new_token, same_secret
from ethnos.hosting.table import HostedTable
from ethnos.hosting.visitor import Room
from ethnos.match.driver import MatchDriver
from ethnos.match.match import Control, Match
from ethnos.match.starting import new_match
from ethnos.match.worker import Worker
from ethnos.state.messages import EthnosError, Message, message


def long_seed() -> str:
    """Too long to find by trying them all against the cards on the table."""
    return secrets.token_hex(8)


class Tables:
    def __init__(self, worker: Worker, address: str = "", clock: limits.Clock = time.monotonic) -> None:
        self.worker, self.address, self.clock = worker, address, clock
        self.open: list[HostedTable] = []
        self.warnings: list[Message] = []
        """For whoever runs the host."""
        self._wrong_codes = limits.Allowance(*limits.WRONG_CODES, clock)

    def add(self, driver: MatchDriver, links: Links) -> HostedTable:
        self.open.append(table := HostedTable(driver, links, self.clock))
        return table

    def hold(self, match: Match, links: Links) -> HostedTable:
        """A game that only browsers play."""
        links.on_phones = list(match.people)
        match.hosted_at(self.address)
        return self.add(MatchDriver(match, self.worker), links)

    def remove(self, table: HostedTable) -> None:
        self.open.remove(table)
        table.driver.stop()
        table.detach()
        if warning := table.match.close():
            self.warnings.append(warning)

    def close(self) -> None:
        for table in list(self.open):
            self.remove(table)

    def tidy(self) -> None:
        for table in [table for table in self.open if table.rematch and not table.visitors]:
            self.remove(table)
            forget_links(table.key)

    # Finding a table

    def find(self, link: str) -> Room | None:
        invite = link.removesuffix(WATCH)
        for table in self.open:
            if same_secret(table.links.invite, invite) or table.links.seat_with_token(link) is not None:
                return table
        return None

    def home_link(self, device: str) -> str:
        """Where a page with no link goes."""
        for table in reversed(self.open):
            for seat in table.links.seats_of(device):
                return table.links.of(seat).token
        return ""

    def link_for_code(self, code: str) -> str:
        """Wrong codes are counted for everyone together, since a guesser can change address."""
        if self._wrong_codes.is_spent():
            raise EthnosError(message("Too many wrong codes. Wait ten seconds, or scan your QR code."))
        for table in self.open:
            if (seat := table.links.seat_with_code(code)) is not None:
                return table.links.of(seat).token
        self._wrong_codes.spend()
        raise EthnosError(message("No seat has that code. Check the five letters under your name."))

    # Playing again

    def play_again(self, table: HostedTable) -> None:
        """Afterwards, `table.rematch` is the new game."""
        if not table.rematch:
            match = new_match(table.match.record.rematch(long_seed))
            table.rematch = self.hold(match, self.hand_on_links(table))

    def hand_on_links(self, table: HostedTable) -> Links:
        """The links that people have will lead to the next game. The finished one gets new ones."""
        links = table.links
        seats = {seat: Link(device=link.device) for seat, link in links.seats.items()}
        table.links = evolve(links, seats=seats, invite=new_token())
        table.save()
        on_phones = [seat for seat in links.seats if table.match.controls[seat] is not Control.SCREEN]
        return evolve(links, notes=[], on_phones=[seat for seat in on_phones if links.of(seat).device])
