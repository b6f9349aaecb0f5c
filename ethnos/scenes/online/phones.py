"""The window's phones: served only once they are asked for."""

from typing import TYPE_CHECKING

from ethnos.hosting.links import Links, game_key, load_links
from ethnos.language import say
from ethnos.match.driver import MatchDriver
from ethnos.match.match import Control, Match
from ethnos.scenes.app import App
from ethnos.scenes.online.seat_codes import PhoneSheet
from ethnos.scenes.play.age_summary import AgeSummary
from ethnos.scenes.play.hot_seat import HotSeatCard
from ethnos.scenes.play.scene import PlayScene
from ethnos.scenes.table.intro import TribesIntro
from ethnos.state.messages import EthnosError
from ethnos.ui.screen import Screen
from ethnos.ui.spots import Action

if TYPE_CHECKING:
    from ethnos.scenes.online.window_host import WindowHost

READING_SECONDS = 15.0


class Phones:
    def __init__(self, app: App) -> None:
        self._app = app
        self._driver: MatchDriver | None = None
        self._unattended = _Unattended(app)
        self.hosting: WindowHost | None = None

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
            self.hosting.update()
            self._unattended.update(seconds)

    def close(self) -> None:
        """The links are kept for when the game is continued."""
        self._stop_serving()
        self._driver = None

    def _serve(self, driver: MatchDriver, links: Links) -> None:
        from ethnos.scenes.online.window_host import WindowHost  # asyncio and websockets are slow to import

        try:
            self.hosting = WindowHost(self._app, driver, links)
        except EthnosError as error:
            self._app.refuse(say(error.reason))

    def _stop_serving(self) -> None:
        if self.hosting:
            self.hosting.stop()
        self.hosting = None

    def _give_up(self) -> None:
        if self.hosting:
            self.hosting.give_up()
        self.hosting = None


def _links_of(match: Match) -> Links:
    return load_links(game_key(match.record, match.path))


class _Unattended:
    """Nobody need be at the computer: play goes on beneath any cover, and what only asks to be read goes in time."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._cover: Screen | None = None
        self._covered_for = 0.0
        self._last_phone_move = 0
        """When the cover came."""

    def update(self, seconds: float) -> None:
        table, top = self._app.screens[0], self._app.top
        if not isinstance(table, PlayScene) or top is table or not table.match.seats_of(Control.PHONE):
            return
        if top is not self._cover:
            self._cover, self._covered_for, self._last_phone_move = top, 0.0, _last_phone_move(table.match)
        self._covered_for += seconds
        is_read = self._covered_for >= READING_SECONDS or _last_phone_move(table.match) != self._last_phone_move
        if is_read and isinstance(top, AgeSummary | TribesIntro | HotSeatCard) and table.match.is_all_on_phones:
            top.back()
        else:
            table.update(seconds)


def _last_phone_move(match: Match) -> int:
    return match.last_move_by(*match.seats_of(Control.PHONE))
