"""One seat as its phone plays it: what is picked, what is on show, and what taps do."""

from enum import Enum, auto

from ethnos.language import say, tr
from ethnos.match.driver import hand_to_bot
from ethnos.match.match import Control, Moved
from ethnos.match.seat import SeatSession
from ethnos.state.cards import Card, Kingdom
from ethnos.state.events import AgeEnded
from ethnos.state.messages import EthnosError
from ethnos.state.moves import Move, parse_move


class Tab(Enum):
    TURN = auto()
    MAP = auto()
    RIVALS = auto()
    LOG = auto()
    TRIBES = auto()
    GLORY = auto()


class PhoneSeat:
    """It outlasts the phone's connections, so a reload loses nothing."""

    def __init__(self, session: SeatSession) -> None:
        self.session, self.match, self.seat, self.selection = session, session.match, session.seat, session.selection
        self.tab = Tab.TURN
        self.sort_by = "tribe"
        self.notice: str | None = None
        self.examined: Card | Kingdom | None = None
        """The display card or the kingdom that is being explained."""
        self.unfolded: set[int] = set()
        """The seats whose details are on show."""
        self.log_page = 0
        """Counted back from the latest."""
        self.shows_summary = False
        """Whether the Age that has just ended is still on the Turn tab."""
        self.is_offering_bot = False
        """Whether it is asking if a bot really should play for an absent mover."""

    @property
    def is_playing(self) -> bool:
        return self.match.controls[self.seat] is Control.PHONE

    @property
    def is_to_move(self) -> bool:
        return self.is_playing and self.match.to_move == self.seat

    def follow(self, moved: Moved | None) -> None:
        """The match has changed."""
        self.notice, self.is_offering_bot = None, False
        has_moved = moved is not None and moved.seat == self.seat
        ended_age = moved is not None and any(isinstance(event, AgeEnded) for event in moved.events)
        if has_moved or ended_age:
            self.shows_summary = ended_age
        if ended_age or (moved and self.is_to_move):
            self.open(Tab.TURN)

    # Changing the match

    def play(self, text: str, position: int) -> None:
        """A move as the page sends it, in answer to that version of the match."""
        if position != self.match.version:
            return self.refuse(tr("The game has moved on. Look again."))
        try:
            return self.attempt(parse_move(text))
        except EthnosError as error:
            return self.refuse(say(error.reason))

    def attempt(self, move: Move) -> None:
        """Raises `IllegalMoveError`."""
        if self.is_playing:
            self.match.play(self.seat, move)
        else:
            self.refuse(tr("Take your seat back first."))

    def undo(self) -> None:
        try:
            self.session.undo()
        except EthnosError as error:
            self.refuse(say(error.reason))
        else:
            self.open(Tab.TURN)

    def take_seat(self) -> None:
        if not self.is_playing and self.match.to_move is not None:
            self.match.hand_over(self.seat, Control.PHONE)

    def call_bot_for(self, absent: int) -> None:
        hand_to_bot(self.match, absent)

    # Looking

    def offer_bot(self, is_offering: bool = True) -> None:
        self.is_offering_bot = is_offering

    def ask_for_hint(self) -> None:
        self.session.ask_for_hint()
        self.open(Tab.TURN)

    def open(self, tab: Tab) -> None:
        self.tab, self.examined, self.log_page = tab, None, 0

    def examine(self, card: Card) -> None:
        """A second tap puts the explanation away."""
        self.examined = None if self.examined is card else card

    def unfold(self, seat: int) -> None:
        self.unfolded ^= {seat}

    def examine_kingdom(self, kingdom: Kingdom) -> None:
        self.tab, self.examined = Tab.MAP, kingdom

    def change_sorting(self) -> None:
        self.sort_by = "kingdom" if self.sort_by == "tribe" else "tribe"

    def turn_log(self, pages: int) -> None:
        self.log_page += pages

    def close_summary(self) -> None:
        self.shows_summary = False

    def refuse(self, reason: str) -> None:
        self.notice = reason

    def sound(self, name: str) -> None:
        """A phone is silent: the table makes the sounds."""
