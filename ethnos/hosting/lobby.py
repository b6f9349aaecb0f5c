"""The tables that one host serves. It opens their games, keeps the store up to date, and forgets none of them.

The group's lobby serves every table of the group. The window's phones and `ethnos host FILE` are a lobby that serves
one table and its rematches.
"""

import time
from collections.abc import Callable, Hashable
from contextlib import suppress

from ethnos.hosting import limits
from ethnos.hosting.games import find_game, game_key, open_game, private_listing
from ethnos.hosting.group import Listing, Person, Reach, Stage
from ethnos.hosting.names import with_names
from ethnos.hosting.people import People
from ethnos.hosting.store import Store
from ethnos.hosting.table import HostedTable
from ethnos.hosting.upgrade import Upgrade
from ethnos.match.driver import MatchDriver
from ethnos.match.match import Match
from ethnos.match.worker import Worker
from ethnos.records.library import Summary
from ethnos.records.lock import GameInUseError, GameLock
from ethnos.records.record import Record
from ethnos.records.replay import replay
from ethnos.state.messages import EthnosError, Message, message

RETRY_SECONDS = 2.0
"""How often failed writes are tried again, and files are checked for changes made by others."""
WAIT_NOTED_SECONDS = 60.0
LINGER_SECONDS = 60.0
"""A finished game, or one played alone, stays open for this long after its last page has gone."""


class Lobby:
    def __init__(self, worker: Worker, is_group: bool, clock: limits.Clock | None = None) -> None:
        """Raises `EthnosError` if the store cannot be read, or if another host serves the group."""
        self.worker, self.is_group, self.clock = worker, is_group, clock or limits.AwakeClock()
        self.lock = GameLock("the lobby")
        try:
            if is_group:
                self.lock.take()
            self.store = Store()
        except GameInUseError:
            raise EthnosError(message("The lobby is open already, in another Ethnos on this computer.")) from None
        except EthnosError:
            self.lock.release()
            raise
        self.group, self.people = self.store.group, People(self.store, clock or time.time)
        self.address = ""
        """Where browsers find this host."""
        self.open: dict[str, HostedTable] = {}
        """By the id of their listings."""
        self.troubles: dict[str, Message] = {}
        """Why each table that is closed for now could not be opened."""
        self._upgrade = Upgrade(self.store, self.people)
        self.warnings: list[Message] = [warning] if (warning := self._upgrade.lobby()) and is_group else []
        """For whoever runs the host."""
        self._served: list[Listing] = []
        self._told: set[Message] = set()
        self._followed = -1
        self._retried_at = self._waits_noted_at = self.clock()

    def begin(self, address: str) -> None:
        """The server is listening."""
        self.address = address
        self.store.sync()
        self.store.keep_copy()
        self.open_games()

    def close(self) -> None:
        for table in list(self.open.values()):
            self.let_go(table)
        self._sync()
        self.store.keep_copy()
        self.lock.release()

    @property
    def stamp(self) -> Hashable:
        """It changes whenever a list of tables would look different."""
        turns = ((key, table.match.to_move, table.awaited_person) for key, table in self.open.items())
        return self.store.changes, self.store.failure, len(self.people.tickets), *self.troubles.values(), *turns

    # Tables

    @property
    def listings(self) -> list[Listing]:
        if self.is_group:
            return [listing for listing in self.store.tables.values() if listing.reach is not Reach.PRIVATE]
        return self._served

    def at_stage(self, *stages: Stage) -> list[Listing]:
        return [listing for listing in self.listings if listing.stage in stages]

    def add(self, listing: Listing) -> Listing:
        if listing.reach is not Reach.PRIVATE and not listing.number:
            self.group.tables_made = listing.number = self.group.tables_made + 1
        if not self.is_group and listing not in self._served:
            self._served.append(listing)
        self.store.put(self.group, listing)
        return listing

    def rematch_of(self, listing: Listing) -> Listing | None:
        rematch = self.store.tables.get(listing.rematch or "")
        return rematch if rematch and rematch.stage is not Stage.CLOSED else None

    def listing_for(self, match: Match) -> Listing:
        """The table at which this game was last served, with its seats and links, or else a new private one."""
        key = game_key(match.record, match.path)
        for listing in self.store.tables.values():
            if listing.game == key and len(listing.chairs) == len(match.controls):
                return listing
        listing = private_listing(match.record)
        try:
            self._upgrade.seat(listing, match.record, key)
        except EthnosError as error:
            self.warnings.append(message("{reason} The game gets new links.", reason=error.reason))
        return self.store.tables.get(listing.id) or private_listing(match.record)

    def serve(self, driver: MatchDriver, listing: Listing, is_lent: bool = False) -> HostedTable:
        if driver.match.to_move is not None or listing.stage is not Stage.FINISHED:
            listing.stage = Stage.PLAYING
        if not is_lent:
            driver.match.hosted_at(self.address)
        self.open[listing.id] = table = HostedTable(driver, self.add(listing), self.store, self.clock, is_lent)
        self.troubles.pop(listing.id, None)
        table.update_listing()
        if (rematch := self.rematch_of(listing)) and rematch.reach is Reach.PRIVATE and not is_lent:
            self.add(rematch)
        return table

    def open_games(self) -> None:
        """Opens each game that must go on with nobody looking. One that cannot be opened is closed for now."""
        for listing in self.listings:
            is_paused = listing.reach is Reach.ALONE and listing.people
            if (listing.stage is Stage.PLAYING and not is_paused) or listing.unsaved or not listing.game:
                self.table(listing)

    def table(self, listing: Listing) -> HostedTable | None:
        """The table with its game open. None if it has no game, or if `troubles` says why it cannot be opened."""
        if listing.id in self.open or listing.stage not in (Stage.PLAYING, Stage.FINISHED):
            return self.open.get(listing.id)
        try:
            self._upgrade.finish(listing)
            match = open_game(listing) if listing.stage is Stage.PLAYING or listing.unsaved else self._finished(listing)
            if len(match.controls) != len(listing.chairs):
                match.close()
                raise EthnosError(message("Its game's file has been changed, and no longer fits its seats."))
        except EthnosError as error:
            self.troubles[listing.id] = error.reason
            return None
        return self.serve(MatchDriver(match, self.worker), listing)

    def _finished(self, listing: Listing) -> Match:
        summary = find_game(listing)[1]
        if not (summary.record and summary.winners):
            raise EthnosError(message("Its game's file has been changed, and no longer holds the whole game."))
        return Match(replay(summary.record))

    def let_go(self, table: HostedTable) -> None:
        """Closes the game, and keeps the listing."""
        del self.open[table.listing.id]
        table.detach()
        if not table.is_lent:
            table.driver.stop()
            self._tell(table.match.close())
        table.update_listing(with_wait=True)

    def set_aside(self, table: HostedTable) -> None:
        """After an unexpected error. The table is opened afresh when somebody next comes."""
        self.troubles[table.listing.id] = message("Something went wrong at it, and the game is safe.")
        with suppress(Exception):
            self.let_go(table)
        if not table.is_lent:
            table.match.close()

    # What others ask about the group

    def tables_by_awaited_person(self) -> dict[str, list[HostedTable]]:
        """Games played alone keep nobody waiting, and are left out."""
        awaiting: dict[str, list[HostedTable]] = {}
        for table in self.open.values():
            if (person := table.awaited_person) and table.listing.reach is not Reach.ALONE:
                awaiting.setdefault(person, []).append(table)
        return awaiting

    def name_of(self, person: Person) -> str:
        """Their name in the group or, if they have given none, that of their latest seat."""
        seats = (
            self.names_at(listing)[seat] for listing in reversed(self.listings) for seat in listing.seats_of(person)
        )
        return person.name or next(seats, "")

    def summary_of(self, listing: Listing) -> Summary:
        """How the table's game stands. It has no record if there is no game, or if that cannot be read."""
        if table := self.open.get(listing.id):
            match, view = table.match, table.match.view(None)
            return Summary(match.record, view.age, view.winners, view.glory, stand_ins=tuple(match.stand_ins))
        with suppress(EthnosError):
            return find_game(listing)[1] if listing.file else Summary()
        return Summary()

    def record_of(self, listing: Listing) -> Record | None:
        table = self.open.get(listing.id)
        return table.match.record if table else self.summary_of(listing).record

    def names_at(self, listing: Listing) -> list[str]:
        """A name for each chair, even if the game cannot be read."""
        record = self.record_of(listing)
        if record and len(record.names) == len(listing.chairs):
            return list(with_names(record, listing.names).names)
        return [seat.name for seat in self.people.players(listing)]

    def games(self) -> dict[str, Listing]:
        """The group's tables that have a game, by the id that its record has in every line of play."""
        return {listing.split_from or listing.game: listing for listing in self.listings if listing.game}

    def names_in_group(self, listing: Listing) -> list[str]:
        """For the group's statistics: the present name of each seat's person, or "" where the record's name stands."""
        people = (self.store.people.get(chair.person or "") for chair in listing.chairs)
        return [person.name if person else "" for person in people]

    # Keeping up

    def tidy(self, on_fault: Callable[[HostedTable, Exception], object]) -> None:
        """Brings the games and the store into step. It is called before anything is shown, so that is saved."""
        now = self.clock()
        is_due, notes_waits = now - self._retried_at >= RETRY_SECONDS, now - self._waits_noted_at >= WAIT_NOTED_SECONDS
        if is_due:
            self._retried_at = now
            self._sync()
        if notes_waits:
            self._waits_noted_at = now
        is_behind = self._followed != self.store.changes
        for table in list(self.open.values()):
            try:
                if is_behind:
                    table.follow_listing()
                is_urgent = is_due and (table.visitors or table.match.save_warning)
                if (is_urgent or notes_waits) and not table.is_lent:
                    table.match.save()  # again, in case the last try failed or the file has gone
                table.update_listing(with_wait=notes_waits)
                if not table.is_lent:
                    self._tell(table.match.save_warning)
                    self._close_if_done(table)
            except Exception as error:
                on_fault(table, error)
        self._followed = self.store.changes
        if not self.store.is_saved and not self.store.failure:
            self._sync()

    def _close_if_done(self, table: HostedTable) -> None:
        listing = table.listing
        if listing.unsaved:
            return
        if table.is_over and table.match.autosave and not table.match.autosave.is_closed:
            table.match.close()
        is_idle = not (table.visitors or table.is_busy) and self.clock() - table.visited_at >= LINGER_SECONDS
        if listing.stage is Stage.CLOSED or (is_idle and (table.is_over or listing.reach is Reach.ALONE)):
            self.let_go(table)

    def _sync(self) -> None:
        self.store.sync()
        self._tell(self.store.failure)

    def _tell(self, warning: Message | None) -> None:
        if warning and warning not in self._told:
            self._told.add(warning)
            self.warnings.append(warning)
