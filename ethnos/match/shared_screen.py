"""Whose cards may be on the screen that everyone can see."""

from ethnos.match.match import Control, Match, Moved
from ethnos.match.seat import SeatSession
from ethnos.match.viewpoint import Viewpoint
from ethnos.state.cards import Cards, without
from ethnos.state.events import AgeEnded, DragonDrawn, Event
from ethnos.state.moves import Band, Keep
from ethnos.state.phases import Question
from ethnos.state.preview import Preview, preview
from ethnos.state.table import changed
from ethnos.state.view import View

ASK_FOR_CARDS = (Question.ACTION, Question.NEXT_BAND, Question.KEEP)


class PublicSession(SeatSession):
    """Picks from the cards of a face-down hand that everyone saw being taken, and knows no others."""

    @property
    def view(self) -> View:
        table = self.match.view(None)
        return changed(table, seat=self.seat, hand=table.players[self.seat].known)

    @property
    def preview(self) -> Preview | None:
        """Copies of the leader stand for the secret cards, so that it tells no more of them than their number."""
        view, band = self.view, self.band
        if band is None:
            return None
        secret = (band.leader,) * (view.hand_sizes[self.seat] - len(view.hand))
        return preview(changed(view, hand=view.hand + secret), self.seat, band)


class SharedScreen(Viewpoint):
    """With several people, a hand is face down unless its owner is peeking at it or has opened it to pick cards."""

    runs_the_bots = True

    def __init__(self, match: Match) -> None:
        super().__init__(match, None)
        self._on_show: Cards = ()
        self._seen: dict[int, Cards] = {}
        """The cards that each seat saw at its last look, and still holds."""
        match.watchers.append(self._follow)

    @property
    def _owners(self) -> set[int]:
        """The seats that people play or have played. Someone who hands a seat to a bot may still be in the room."""
        match, record = self._match, self._match.record
        at_first = {seat for seat, player in enumerate(record.players) if player.bot is None}
        return at_first | {handover.seat for handover in record.handovers} | set(match.people)

    @property
    def is_guarded(self) -> bool:
        return len(self._owners) > 1 and not self._match.record.open_hands

    @property
    def seats(self) -> tuple[int, ...]:
        return self._match.seats_of(Control.SCREEN)

    @property
    def has_hands(self) -> bool:
        return not self._match.is_all_on_phones

    @property
    def viewer(self) -> int | None:
        match = self._match
        if self.is_guarded:
            return self.opened
        if self.mover is not None or not self._owners:
            return match.to_move
        return self.last_mover

    @property
    def can_open(self) -> bool:
        """Whether the person to move could pick cards from a hand that is face down."""
        table = self._match.view(None)
        is_down = self.is_guarded and self.mover is not None and self.opened is None
        return is_down and table.question in ASK_FOR_CARDS and table.hand_sizes[table.turn] > 0

    def can_peek(self, seat: int) -> bool:
        match = self._match
        is_playing_here = match.controls[seat] is Control.SCREEN and match.to_move is not None
        return self.is_guarded and self.opened is None and is_playing_here

    def open(self) -> None:
        if self.can_open and self.mover is not None:
            self.hide()
            self.opened, self._on_show = self.mover, self._match.view(self.mover).hand
            self._match.lock_undo(self.opened)

    def peek(self, seat: int) -> None:
        if self.can_peek(seat):
            self.hide()
            self.peeking, self._on_show = seat, self._match.view(seat).hand

    def peek_at_draw(self, seat: int) -> None:
        """Not if the draw has ended the Age: that hand is gone."""
        since = self._match.events[self._match.last_move_by(seat) - 1 :]
        if not any(_ends_the_age(event) for events in since for event in events):
            self.peek(seat)

    def end_peek(self, seat: int, was_a_tap: bool = False) -> None:
        """A tap leaves the corner open for the player to move, whose hands are needed for the palm and the mouse."""
        if self.peeking == seat and was_a_tap and self.plays_in_peek:
            self.peek_stays = True
        elif self.peeking == seat:
            self.hide()

    def hide(self) -> None:
        if self.looking is not None:
            self._seen[self.looking] = self._on_show
        self.opened = self.peeking = None
        self.peek_stays = False

    def new_cards(self, seat: int) -> Cards:
        """Those that have come since this seat's last look."""
        return without(self._match.view(seat).hand, self._seen.get(seat, ()))

    def _follow(self, moved: Moved | None) -> None:
        """A hand that has been played from stays up only for a Centaur's next band or an Elf's keeping."""
        match = self._match
        if moved is None:  # anyone may have asked for an undo
            self.hide()
        elif any(map(_ends_the_age, moved.events)):
            self.hide()
            self._seen = {}
        elif match.view(None).question not in (Question.NEXT_BAND, Question.KEEP):
            is_spent = moved.seat == self.peeking and isinstance(match.moves[-1], Band | Keep)
            if is_spent or self.peek_stays or self.opened is not None:
                self.hide()
        if self.looking is not None:
            self._on_show = match.view(self.looking).hand
        for seat, cards in self._seen.items():
            self._seen[seat] = without(cards, without(cards, match.view(seat).hand))


def _ends_the_age(event: Event) -> bool:
    return isinstance(event, AgeEnded) or (isinstance(event, DragonDrawn) and event.ends_age)
