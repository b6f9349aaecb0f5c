"""How a table comes to be: its waiting room, its start, and the offer of a rematch."""

from pathlib import Path

from ethnos.hosting import limits, links
from ethnos.hosting.games import chairs_for
from ethnos.hosting.group import Chair, Listing, Mishap, Person, Reach, SeatChange, Stage, Tiding
from ethnos.hosting.lobby import Lobby
from ethnos.hosting.table import HostedTable
from ethnos.match.driver import MatchDriver
from ethnos.match.match import Control
from ethnos.match.plan import Plan
from ethnos.match.starting import new_match, open_match
from ethnos.records.record import Record
from ethnos.state.messages import EthnosError, message
from ethnos.state.rules import PLAYER_COUNTS

USUAL_BOT = "hoarder"
AWAY_SECONDS = 10.0
"""Whoever has been out of a waiting room for this long lets the next person start the game."""


class Rooms:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._store = lobby, lobby.store
        self._new_tables = limits.Allowance(*limits.NEW_TABLES, lobby.clock)
        self._opened_at = lobby.clock()
        self._seen_at: dict[tuple[str, str], float] = {}

    # Making a table

    def make(self, maker: Person) -> Listing:
        """Raises `EthnosError` if the lobby is full."""
        self._allow(Reach.GROUP)
        listing = self._lobby.add(Listing(chairs=[Chair(maker.id)]))
        self.see(listing, maker)
        return listing

    def play_alone(self, person: Person, record: Record) -> HostedTable:
        """Starts a game of one person against bots, which only they see listed. Raises `EthnosError`."""
        self._allow(Reach.ALONE, person)
        listing = Listing(reach=Reach.ALONE, chairs=chairs_for(record), plan=Plan.like(record))
        for chair in listing.chairs:
            chair.person = None if chair.bot else person.id
        return self._lobby.serve(MatchDriver(new_match(record), self._lobby.worker), listing)

    def under_way(self, person: Person, record: Record) -> Listing | None:
        """The person's unfinished try at the same trial or daily deal, if the record is one and they have one."""
        own = (each for each in self._lobby.at_stage(Stage.PLAYING) if record.challenge and each.seats_of(person))
        for listing in own:
            begun = self._lobby.record_of(listing)
            if begun and (begun.challenge, begun.is_branch) == (record.challenge, record.is_branch):
                return listing
        return None

    def reopen(self, listing: Listing, person: Person) -> None:
        """Gives someone back a game that they played alone and left. Raises `EthnosError`."""
        if listing.stage is Stage.CLOSED and listing.reach is Reach.ALONE and (own := listing.chairs_of(person)):
            self._allow(Reach.ALONE, person)
            listing.stage, listing.notes, own[0].has_left = Stage.PLAYING, [], False
            self._store.put(listing)

    def take_in(self, path: Path) -> HostedTable:
        """Puts a saved game into the lobby. Whoever had a seat at it has that again. Raises `EthnosError`."""
        self._allow(Reach.GROUP)
        match = open_match(path)
        listing = self._lobby.listing_for(match)
        listing.reach = Reach.GROUP
        for chair, name in zip(listing.chairs, match.record.names, strict=True):
            if person := self._store.people.get(chair.person or ""):
                chair.has_left = person.is_removed
                self._lobby.people.suggest_name(person, name)
        return self._lobby.serve(MatchDriver(match, self._lobby.worker), listing)

    def _allow(self, reach: Reach, person: Person | None = None) -> None:
        """A full lobby refuses. It never makes room by dropping a table."""
        unfinished = [each for each in self._lobby.at_stage(Stage.WAITING, Stage.PLAYING) if each.reach is reach]
        if reach is Reach.GROUP and len(unfinished) >= limits.MOST_TABLES:
            raise EthnosError(
                message("The lobby holds {most} tables, and is full. Finish or leave one.", most=limits.MOST_TABLES)
            )
        if reach is Reach.ALONE and sum(bool(each.seats_of(person)) for each in unfinished) >= limits.MOST_GAMES_ALONE:
            raise EthnosError(
                message("You have {most} games of your own. Finish or leave one.", most=limits.MOST_GAMES_ALONE)
            )
        if self._new_tables.is_spent():
            raise EthnosError(message("Many tables have just been made. Try again in ten seconds."))
        self._new_tables.spend()

    # The waiting room

    def see(self, listing: Listing, person: Person) -> None:
        """This person has the waiting room open."""
        self._seen_at[listing.id, person.id] = self._lobby.clock()

    def is_away(self, listing: Listing, person: str) -> bool:
        return self._lobby.clock() - self._seen_at.get((listing.id, person), self._opened_at) >= AWAY_SECONDS

    def starter(self, listing: Listing) -> str | None:
        """Who may start the game: its maker or, while they are away, the next person who is not."""
        return next((person for person in listing.people if not self.is_away(listing, person)), None)

    def sit(self, listing: Listing, person: Person) -> None:
        """Takes a free place, or accepts a rematch. Raises `EthnosError`."""
        offered = listing.chairs_of(person)
        for chair in offered:
            chair.is_invited = False
        if not offered:
            self.add_chair(listing, Chair(person.id))
        self.see(listing, person)
        self.changed(listing)
        if offered and len(listing.chairs) > 1 and not any(chair.is_invited for chair in listing.chairs):
            self.start(listing)

    def add_chair(self, listing: Listing, chair: Chair) -> None:
        if is_full(listing):
            raise EthnosError(message("This table is full. You can watch, or make another."))
        listing.chairs.append(chair)

    def remove(self, listing: Listing, chair: Chair, is_told: bool = False) -> None:
        if is_told and (person := self._store.people.get(chair.sitter or "")):
            person.tidings.append(Tiding(Mishap.REMOVED, listing.number, tuple(self._lobby.names_at(listing))))
            self._store.put(person)
        if chair.sitter in listing.people[:1]:
            listing.seed = ""
        listing.chairs.remove(chair)
        self.changed(listing)

    def changed(self, listing: Listing) -> None:
        """Unpins the tribes that would no longer be played, and closes a room whose last person has gone."""
        del listing.plan.pinned[listing.tribe_count :]
        if not listing.people:
            listing.stage = Stage.CLOSED
        self._store.put(listing)

    def start(self, listing: Listing) -> None:
        """Whoever has not accepted a rematch is left out. Raises `EthnosError` if the choices make no game."""
        entered = Listing(chairs=[chair for chair in listing.chairs if not chair.is_invited], plan=listing.plan)
        if len(entered.chairs) < PLAYER_COUNTS[0]:
            raise EthnosError(message("A game needs two players. Invite a friend, or add a bot."))
        del listing.plan.pinned[entered.tribe_count :]
        record = listing.plan.deal(self._lobby.people.players(entered), listing.seed, links.long_seed)
        listing.chairs, had_seed, listing.seed = entered.chairs, bool(listing.seed), ""
        if listing.reach is not Reach.PRIVATE:
            listing.reach = Reach.ALONE if len(listing.people) == 1 else Reach.GROUP
        table = self._lobby.serve(MatchDriver(new_match(record), self._lobby.worker), listing)
        if had_seed and len(listing.people) > 1:
            table.note(next(seat for seat, chair in enumerate(listing.chairs) if chair.sitter), SeatChange.CHOSE_SEED)

    # A rematch

    def play_again(self, table: HostedTable, person: Person) -> Listing:
        """Offers a rematch, or accepts the one that is on offer. It starts once all have accepted."""
        rematch = self._lobby.rematch_of(table.listing) or self._offer(table)
        if rematch.stage is Stage.WAITING and not rematch.seats_of(person):
            self.sit(rematch, person)
        return rematch

    def _offer(self, table: HostedTable) -> Listing:
        last, record = table.listing, table.match.record
        self._allow(last.reach, self._store.people.get(last.people[0]))
        chairs = []
        for chair, seat, control in zip(last.chairs, record.players, table.match.controls, strict=True):
            person = self._store.people.get(chair.sitter or "")
            if not (person or chair.bot or control is Control.SCREEN):
                continue
            again = Chair(bot=chair.bot, colour=seat.colour, portrait=seat.portrait)
            if person and control is not Control.SCREEN:
                again.person, again.is_invited = person.id, True
            if not chair.bot and (last.reach is Reach.PRIVATE or not (again.person and person and person.name)):
                again.name = seat.name
            chairs.append(again)
        plan = Plan.like(record)
        plan.house_rules_name = last.plan.house_rules_name
        rematch = Listing(
            reach=last.reach, chairs=chairs, pace=last.pace, plan=plan, address=last.address, port=last.port
        )
        last.rematch = self._lobby.add(rematch).id
        self._store.put(last)
        return rematch


def is_full(listing: Listing) -> bool:
    return len(listing.chairs) >= PLAYER_COUNTS[-1]
