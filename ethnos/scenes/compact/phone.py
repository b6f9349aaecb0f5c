"""What one phone has open at a table."""

from enum import Enum, auto

from ethnos.ui.geometry import Point
from ethnos.ui.spots import SpotName


class Tab(Enum):
    TURN = auto()
    MAP = auto()
    RIVALS = auto()
    GLORY = auto()
    LOG = auto()


class Phone:
    def __init__(self) -> None:
        self.tab = Tab.TURN
        self.is_asking = False
        """Whether a tap explains a thing, instead of playing it."""
        self.log_page = 0
        """Counted back from the move on show."""
        self.places: dict[SpotName, Point] = {}
        """Where the cards and the deck lay in the last picture, for a card to fly from."""

    def open(self, tab: Tab) -> None:
        self.tab, self.log_page = tab, 0

    def toggle_asking(self) -> None:
        self.is_asking = not self.is_asking

    def turn_log(self, pages: int) -> None:
        self.log_page += pages
