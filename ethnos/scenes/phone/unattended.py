"""Keeps a table going while people play from their phones, and perhaps nobody is at the computer."""

from ethnos.match.match import Control, Match
from ethnos.scenes.app import App
from ethnos.scenes.play.age_summary import AgeSummary
from ethnos.scenes.play.hot_seat import HotSeatCard
from ethnos.scenes.play.scene import PlayScene
from ethnos.scenes.table.intro import TribesIntro
from ethnos.ui.screen import Screen

READING_SECONDS = 15.0


class Unattended:
    """Whatever covers the table, play goes on beneath it. What only asks to be read is put away in time."""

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
