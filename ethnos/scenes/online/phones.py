"""The window's phones: a lobby with one table, which is the window's game. It opens only once it is asked for."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ethnos.language import say
from ethnos.match.driver import MatchDriver
from ethnos.match.match import Control, Match
from ethnos.records.folders import hosting_folder
from ethnos.scenes.app import App
from ethnos.scenes.play.age_summary import AgeSummary
from ethnos.scenes.play.hot_seat import HotSeatCard
from ethnos.scenes.play.scene import PlayScene
from ethnos.scenes.table.intro import TribesIntro
from ethnos.state.messages import EthnosError
from ethnos.ui.screen import Screen
from ethnos.ui.spots import Action

if TYPE_CHECKING:
    from ethnos.scenes.online.lent_table import LentTable

READING_SECONDS = 15.0


class Phones:
    def __init__(self, app: App, sit_at: Callable[[MatchDriver], object]) -> None:
        """`sit_at` shows a game that the phones have begun."""
        self._app, self._sit_at = app, sit_at
        self._driver: MatchDriver | None = None
        self._unattended = _Unattended(app)
        self.hosting: LentTable | None = None

    def sit_at(self, driver: MatchDriver, is_continued: bool) -> None:
        """A table opens. Its phones come back if it had any, and those of a finished game follow into its rematch."""
        self._driver = driver
        if not (self.hosting and self.hosting.carry_over(driver)):
            self._stop_serving()
            if is_continued and hosting_folder().exists():
                self._serve(driver, only_if_known=True)

    def open_sheet(self, then: Action) -> None:
        """Starts serving, if that has not begun. If it cannot, the player is told why and `then` follows at once."""
        from ethnos.scenes.online.seat_codes import PhoneSheet  # the server is slow to import

        if self._driver and not self.hosting:
            self._serve(self._driver, only_if_known=False)
        if self.hosting:
            self._app.push(PhoneSheet(self._app, self.hosting, self._give_up, then))
        else:
            then()

    def update(self, seconds: float) -> None:
        self._app.platform.is_serving = self.hosting is not None
        if self.hosting:
            self._unattended.update(seconds)
        if self.hosting and (rematch := self.hosting.update()):
            self._sit_at(rematch)

    def close(self) -> None:
        """The links are kept for when the game is continued."""
        self._stop_serving()
        self._driver = None

    def _serve(self, driver: MatchDriver, only_if_known: bool) -> None:
        from ethnos.scenes.online.lent_table import lend  # the server is slow to import

        try:
            self.hosting = lend(self._app, driver, only_if_known)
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
