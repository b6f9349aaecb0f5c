"""The window's game, lent to a lobby so that phones can sit at it. The window still moves its bots and closes it."""

from contextlib import ExitStack, closing

from ethnos.hosting.addresses import listening_address
from ethnos.hosting.games import chairs_for
from ethnos.hosting.group import Listing, Reach, Stage
from ethnos.hosting.lobby import Lobby
from ethnos.hosting.opening import Options, new_warnings, opened_host
from ethnos.hosting.table import describe_note
from ethnos.language import say
from ethnos.match.driver import MatchDriver
from ethnos.match.match import Control
from ethnos.scenes.app import App
from ethnos.scenes.online.pages import paint_page

SECONDS_A_FRAME = 0.06
"""Enough to paint six phones before a move's animation starts, which shows less than a stutter during it would."""


def lend(app: App, driver: MatchDriver, only_if_known: bool) -> "LentTable | None":
    """Serves the game. With `only_if_known`, only if phones played it last time. Raises `EthnosError`."""
    lobby = Lobby(driver.worker, is_group=False)
    listing = lobby.listing_for(driver.match)
    if only_if_known and not any(chair.in_browser and chair.sitter for chair in listing.chairs):
        return None
    return LentTable(app, lobby, listing, driver)


class LentTable:
    def __init__(self, app: App, lobby: Lobby, listing: Listing, driver: MatchDriver) -> None:
        self._app, self.lobby, self._serving = app, lobby, ExitStack()
        options = Options(listening_address(), keeps_screen_lit=True)  # taps on phones do not keep it lit
        self.server, self.host = self._serving.enter_context(opened_host(lobby, listing, options, paint_page))
        self._serving.enter_context(closing(lobby))
        self.table = lobby.serve(driver, listing, is_lent=True)
        self._shown, self._notes_told = (self.table.changes, lobby.store.changes), len(listing.notes)

    def next_address(self) -> None:
        self.table.listing.address = self.server.next_address()
        self.lobby.store.put(self.table.listing)

    def update(self) -> MatchDriver | None:
        """Answers the phones. Returns the driver of a rematch that they have begun, for the window to show."""
        table, lobby = self.table, self.lobby
        self.host.think(0)
        self.host.update(SECONDS_A_FRAME)
        for warning in new_warnings(lobby, self.server):
            self._app.notify(say(warning), is_trouble=True)
        for note in table.listing.notes[self._notes_told :]:
            self._app.notify(say(describe_note(note, table.match.record.names[note.seat])))
        if self._shown != (table.changes, lobby.store.changes):
            self._app.repaint(behind_too=True)
        self._shown, self._notes_told = (table.changes, lobby.store.changes), len(table.listing.notes)
        rematch = lobby.open.get(table.listing.rematch or "")
        return rematch.driver if rematch and not rematch.is_over else None

    def carry_over(self, driver: MatchDriver) -> bool:
        """If this game is the rematch of the last one, it becomes the table that is served. Says whether it is."""
        last, match = self.table, driver.match
        table = next((table for table in self.lobby.open.values() if table.driver is driver), None)
        if table:
            table.is_lent = True
            for seat in match.people:
                match.hand_over(seat, Control.PHONE if table.listing.chairs[seat].person else Control.SCREEN)
        elif last.is_over and last.match.record.names == match.record.names and not match.moves:
            table = self.lobby.serve(driver, self._seated_as_before(driver), is_lent=True)
        else:
            return False
        last.is_lent, self.table, self._notes_told = False, table, 0
        return True

    def _seated_as_before(self, driver: MatchDriver) -> Listing:
        """The window has begun the rematch itself. It takes the place of any that was on offer."""
        last = self.table.listing
        listing = self.lobby.rematch_of(last)
        listing = listing if listing and listing.stage is Stage.WAITING else Listing(reach=last.reach)
        listing.chairs, listing.address, listing.port = chairs_for(driver.match.record), last.address, last.port
        for chair, before in zip(listing.chairs, last.chairs, strict=True):
            chair.person, chair.in_browser = None if chair.bot else before.sitter, before.in_browser
        last.rematch = listing.id
        self.lobby.store.put(last)
        return listing

    def stop(self) -> None:
        self._serving.close()

    def give_up(self) -> None:
        """Everyone goes back to the shared screen. The links of a table that is not the group's become void."""
        match, listing = self.table.match, self.table.listing
        for seat in match.seats_of(Control.PHONE):
            match.hand_over(seat, Control.SCREEN)
        self.lobby.let_go(self.table)
        if listing.reach is Reach.PRIVATE:
            self.lobby.store.drop(listing)
        self.stop()
