"""The one table that a window serves. The window drives its game, and lets go of it."""

from contextlib import ExitStack, closing

from wakepy import keep

from ethnos.hosting.addresses import listening_address, with_port
from ethnos.hosting.host import Host
from ethnos.hosting.links import Links, forget_links
from ethnos.hosting.server import open_server
from ethnos.hosting.table import HostedTable, describe_note
from ethnos.hosting.tables import Tables, long_seed
from ethnos.language import say
from ethnos.match.driver import MatchDriver
from ethnos.match.match import Control, Match
from ethnos.scenes.app import App
from ethnos.scenes.online.pages import paint_page

_SECONDS_A_FRAME = 0.04
"""Enough to paint six phones before a move's animation starts, which shows less than a stutter during it would."""


class WindowHost(Tables):
    def __init__(self, app: App, driver: MatchDriver, links: Links) -> None:
        """Raises `EthnosError` if it cannot listen."""
        super().__init__(driver.worker)
        self._app, self._serving = app, ExitStack()
        self.server, warning = open_server(listening_address(), links.port)
        self._serving.enter_context(closing(self.server))
        self._serving.enter_context(keep.presenting(on_fail="pass"))  # taps on phones do not keep the screen lit
        self.server.prefer(links.address)
        links.address, links.port = self.server.address, self.server.port
        self.table = self.add(driver, links)
        self.host = Host(self.server, self, paint_page)
        self._changes_shown, self._notes_told = self.table.changes, len(links.notes)
        if warning:
            app.notify(say(warning), is_trouble=True)

    @property
    def match(self) -> Match:
        return self.table.match

    @property
    def links(self) -> Links:
        return self.table.links

    @property
    def typed_address(self) -> str:
        return with_port(self.server.address, self.server.port)

    def url(self, seat: int) -> str:
        return self.server.url(self.links.of(seat).token)

    def next_address(self) -> None:
        addresses = self.server.addresses
        self.links.address = self.server.address = addresses[
            (addresses.index(self.server.address) + 1) % len(addresses)
        ]
        self.table.save()

    def free(self, seat: int) -> None:
        pages = [visitor for visitor in self.table.visitors if self.table.seat_of(visitor) == seat]
        self.table.free(seat)
        for visitor in pages:
            self.host.lead(visitor, "")

    def update(self) -> None:
        if self.table.is_over:  # until then, the window's scene does the thinking
            self.host.think(0)
        self.host.update(_SECONDS_A_FRAME)
        for note in self.links.notes[self._notes_told :]:
            self._app.notify(say(describe_note(note, self.match.record.names[note.seat])))
        if self._changes_shown != self.table.changes:
            self._app.repaint(behind_too=True)
        self._changes_shown, self._notes_told = self.table.changes, len(self.links.notes)

    def play_again(self, table: HostedTable) -> None:
        self._app.go.game(table.match.record.rematch(long_seed))

    def carry_over(self, driver: MatchDriver) -> None:
        """The same phones go on to another game at the same table."""
        last = self.table
        self.table = self.add(driver, self.hand_on_links(last))
        self.open.remove(last)
        self.host.lead_on(last)
        last.detach()
        forget_links(last.key)

    def stop(self) -> None:
        """The links are kept for when the game is continued."""
        self.table.detach()
        self._serving.close()
        if self.table.is_over:
            forget_links(self.table.key)

    def give_up(self) -> None:
        """Everyone goes back to the shared screen, and the links are void."""
        self.stop()
        forget_links(self.table.key)
        for seat in self.match.seats_of(Control.PHONE):
            self.match.hand_over(seat, Control.SCREEN)
