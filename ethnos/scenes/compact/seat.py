"""What one browser has open at a table: its tab, its sheets, and how its hand is sorted."""

from enum import Enum, auto

from ethnos.hosting.table import HostedTable
from ethnos.match.match import Control
from ethnos.state.moves import Move
from ethnos.ui.spots import Tip

_AWAY_SECONDS = 30
"""Someone who was gone for less has not lost the thread."""


class Tab(Enum):
    TURN = auto()
    MAP = auto()
    RIVALS = auto()
    GLORY = auto()
    LOG = auto()


class Sheet(Enum):
    INTRODUCTION = auto()
    CATCH_UP = auto()
    SEAT_NEWS = auto()
    RULES = auto()
    MENU = auto()
    HINT_COST = auto()


Overlay = Sheet | Tip | int
"""A sheet, the answer to a question, or the number of the Age whose scores are on show."""


class PhoneSeat:
    """It outlasts the browser's connections, so a reload loses nothing. A watcher's has no seat."""

    def __init__(self, table: HostedTable, seat: int | None) -> None:
        self.table, self.match, self.seat = table, table.match, seat
        self.session = None if seat is None else table.driver.seats[seat]
        self.tab = Tab.TURN
        self.sort_by = "tribe"
        self.is_asking = False
        """Whether a tap explains a thing, instead of playing it."""
        self.log_page = 0
        """Counted back from the latest."""
        self.sheets: list[Overlay] = []
        """The last is on show."""
        self._ages_told, self._notes_told = len(self.match.view(None).history), len(table.listing.notes)
        self._moves_seen, self._is_over = self.last_own_move, False
        self._left_at: float | None = None
        if seat is not None and not self.last_own_move:
            self._queue(Sheet.INTRODUCTION)
        if self.last_own_move or table.listing.notes:
            self._catch_up(has_notes=any(note.move >= self.last_own_move for note in table.listing.notes))

    @classmethod
    def at(cls, table: HostedTable, device: str, seat: int | None) -> "PhoneSeat":
        phone: PhoneSeat = table.screens.get((device, seat)) or cls(table, seat)
        table.screens[device, seat] = phone
        phone._follow()
        return phone

    @property
    def is_playing(self) -> bool:
        return self.seat is not None and self.match.controls[self.seat] is Control.PHONE

    @property
    def is_to_move(self) -> bool:
        return self.is_playing and self.match.to_move == self.seat

    @property
    def last_own_move(self) -> int:
        return 0 if self.seat is None else self.table.last_move_in_person(self.seat)

    def _follow(self) -> None:
        """Queues what there is to read, behind whatever is being read. No tab changes until the game is over."""
        table, ages = self.table, len(self.match.view(None).history)
        left_at = None if self.seat is None else table.left_at.get(self.seat)
        if left_at is not None and left_at != self._left_at and table.clock() - left_at > _AWAY_SECONDS:
            self._catch_up()
        if ages > self._ages_told:
            self._queue(ages)
        if len(table.listing.notes) > self._notes_told:
            self._queue(Sheet.SEAT_NEWS)
        if table.is_over and not self._is_over:
            self.tab, self.sheets, self.is_asking, self._is_over = Tab.TURN, [], False, True
        self._ages_told, self._notes_told = ages, len(table.listing.notes)
        self._moves_seen, self._left_at = len(self.match.moves), left_at

    def _catch_up(self, has_notes: bool = False) -> None:
        if has_notes or len(self.match.moves) > self._moves_seen:
            self._queue(Sheet.CATCH_UP)

    def _queue(self, sheet: Overlay) -> None:
        """Nothing covers a watcher's table unasked, since a TV has nobody to put it away."""
        if self.seat is not None and sheet not in self.sheets:
            self.sheets.insert(0, sheet)

    # Changing the match

    def play(self, move: Move) -> None:
        """Raises `IllegalMoveError`."""
        if self.session:
            self.session.play(move)
        if self.is_to_move:  # with a question to answer
            self.tab = Tab.TURN

    def take_seat(self) -> None:
        if self.seat is not None:
            self.match.hand_over(self.seat, Control.PHONE)

    def ask_for_hint(self, at_any_cost: bool = False) -> None:
        if self.session and not at_any_cost and self.match.hint_cost(self.session.seat):
            self.show(Sheet.HINT_COST)
        elif self.session and self.is_to_move:
            self.session.ask_for_hint()
            self.tab = Tab.TURN

    # Looking

    def open(self, tab: Tab) -> None:
        self.tab, self.log_page = tab, 0

    def show(self, sheet: Overlay) -> None:
        self.sheets.append(sheet)

    def put_sheet_away(self) -> None:
        del self.sheets[-1:]

    def toggle_asking(self) -> None:
        self.is_asking = not self.is_asking

    def change_sorting(self) -> None:
        self.sort_by = "kingdom" if self.sort_by == "tribe" else "tribe"

    def turn_log(self, pages: int) -> None:
        self.log_page += pages
