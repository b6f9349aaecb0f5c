"""The window's phones: served only once they are asked for."""

from typing import TYPE_CHECKING

from ethnos.hosting.links import Links, forget_links, game_key, load_links
from ethnos.language import say
from ethnos.match.driver import MatchDriver
from ethnos.match.match import Control, Match
from ethnos.scenes.app import App
from ethnos.scenes.phone.sheet import PhoneSheet
from ethnos.scenes.phone.unattended import Unattended
from ethnos.state.messages import EthnosError
from ethnos.ui.spots import Action

if TYPE_CHECKING:
    from ethnos.scenes.phone.hosting import Hosting

_SECONDS_A_FRAME = 0.04
"""Enough to paint six phones before a move's animation starts, which shows less than a stutter during it would."""


class Phones:
    def __init__(self, app: App) -> None:
        self._app = app
        self._driver: MatchDriver | None = None
        self._unattended = Unattended(app)
        self.hosting: Hosting | None = None

    def sit_at(self, driver: MatchDriver) -> None:
        """A table opens. Its phones come back if it had any, and those of a finished game follow into its rematch."""
        match, last, self._driver = driver.match, self._driver and self._driver.match, driver
        if self.hosting and last and last.to_move is None and last.record.names == match.record.names:
            self.hosting.carry_over(driver)
            return
        self._stop_serving()
        links = _links_of(match)
        if links.on_phones and any(link.device for link in links.seats.values()):
            self._serve(driver, links)

    def open_sheet(self, then: Action) -> None:
        """Starts serving, if that has not begun. If it cannot, the player is told why and `then` follows at once."""
        if self._driver and not self.hosting:
            self._serve(self._driver, _links_of(self._driver.match))
        if self.hosting:
            self._app.push(PhoneSheet(self._app, self.hosting, self._give_up, then))
        else:
            then()

    def update(self, seconds: float) -> None:
        self._app.platform.is_serving = self.hosting is not None
        if self.hosting:
            if self.hosting.update(_SECONDS_A_FRAME):
                self._app.repaint(behind_too=True)
            self._unattended.update(seconds)

    def close(self) -> None:
        """The links are kept for when the game is continued."""
        self._stop_serving()
        self._driver = None

    def _serve(self, driver: MatchDriver, links: Links) -> None:
        # These bring in asyncio and websockets, which are slow to import.
        from ethnos.hosting.addresses import listening_address
        from ethnos.hosting.server import open_server
        from ethnos.scenes.phone.hosting import Hosting

        try:
            server, warning = open_server(listening_address(), links.port)
        except EthnosError as error:
            self._app.refuse(say(error.reason))
            return
        self.hosting = Hosting(driver, server, links)
        if warning:
            self._app.notify(say(warning))

    def _stop_serving(self) -> None:
        if self.hosting:
            self.hosting.close()
            if self.hosting.match.to_move is None:
                forget_links(self.hosting.key)
        self.hosting = None

    def _give_up(self) -> None:
        """Everyone goes back to the shared screen, and the links are void."""
        if hosting := self.hosting:
            self._stop_serving()
            forget_links(hosting.key)
            for seat in hosting.match.seats_of(Control.PHONE):
                hosting.match.hand_over(seat, Control.SCREEN)


def _links_of(match: Match) -> Links:
    return load_links(game_key(match.record, match.path))
