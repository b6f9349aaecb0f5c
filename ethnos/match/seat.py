"""One seat as a person plays it: their picked cards, their hint and their undo, whichever screen they use."""

from functools import partial

from ethnos.coach.hint import Hint, hint
from ethnos.match.match import Control, Match, Moved
from ethnos.match.orders import Order, Stop
from ethnos.match.selection import Selection, Slot
from ethnos.match.worker import Job, Worker
from ethnos.state.cards import SKELETON, in_order, without
from ethnos.state.errors import IllegalMoveError
from ethnos.state.events import AgeEnded
from ethnos.state.hands import mixed_band
from ethnos.state.legal import refusal
from ethnos.state.messages import Message, message
from ethnos.state.moves import DRAW, Band, Keep, Move
from ethnos.state.phases import Question
from ethnos.state.preview import Preview, can_join, largest_band, preview
from ethnos.state.view import View


class SeatSession:
    """What it is asked to do and cannot, it refuses with an `IllegalMoveError`."""

    def __init__(self, match: Match, seat: int, worker: Worker) -> None:
        self.match, self.seat, self._worker = match, seat, worker
        self.selection = Selection()
        self.order: Order | None = None
        self.order_stop: Stop | None = None
        """Why the last order ended by itself. It is on show until the seat's next move."""
        self._is_obeying = False
        """While the order makes its draw, which leaves any picked cards as they are."""
        self._moves_seen = len(match.moves)
        self._hint: Hint | None = None
        self._hint_job: Job[Hint] | None = None

    @property
    def view(self) -> View:
        return self.match.view(self.seat)

    def follow(self, moved: Moved | None) -> None:
        """The match has changed."""
        self.forget_hint()
        has_played = moved and moved.seat == self.seat and not self._is_obeying
        has_ended = moved and any(isinstance(event, AgeEnded) for event in moved.events)
        if has_played or has_ended or (self.selection.picked and without(self.selection.cards, self.view.hand)):
            self.selection.clear()
        if has_played or self.match.controls[self.seat] is not Control.PHONE:
            self.cancel_order()
        self._review_order(was_undone=len(self.match.moves) < self._moves_seen)
        self._moves_seen = len(self.match.moves)

    def put_away(self) -> None:
        self.selection.clear()
        self.forget_hint()

    # Moving

    def play(self, move: Move) -> None:
        self.match.play(self.seat, move)

    def undo(self) -> None:
        self.match.undo([self.seat])
        self.selection.clear()

    # Draws that are ordered ahead

    @property
    def orders_draw(self) -> bool:
        return self.order is not None

    @property
    def can_draw_ahead(self) -> bool:
        view, is_playing = self.view, self.match.controls[self.seat] is Control.PHONE
        is_free = view.to_move != self.seat or view.question is Question.ACTION
        return is_playing and is_free and not view.is_over and len(view.hand) < view.rules.hand_limit

    @property
    def can_order_draw(self) -> bool:
        """A single draw is ordered only while others move."""
        return self.can_draw_ahead and self.match.to_move != self.seat

    def order_draws(self, band: int | None = None) -> None:
        """One draw or, with `band`, a draw at each empty display until the hand holds a band of that size."""
        if self.can_draw_ahead:
            self.order, self.order_stop = Order.at(self.view, band), None
            self._review_order()

    def cancel_order(self) -> None:
        self.order = self.order_stop = None

    def _review_order(self, was_undone: bool = False) -> None:
        if self.order and (stop := Stop.UNDO if was_undone else self.order.stop(self.view, self.seat)):
            self.order, self.order_stop = None, stop

    def make_ordered_draw(self) -> None:
        """If its turn has come."""
        self._review_order()
        if self.order and self.match.to_move == self.seat:
            self.order, self._is_obeying = self.order if self.order.band else None, True
            try:
                self.play(DRAW)
            finally:
                self._is_obeying = False

    # Picking cards

    @property
    def _question(self) -> Question:
        """While others move, a player may get a band ready."""
        return self.match.view(None).question if self.match.to_move in (self.seat, None) else Question.ACTION

    @property
    def picks_a_band(self) -> bool:
        return self._question in (Question.ACTION, Question.NEXT_BAND)

    @property
    def picks_to_keep(self) -> bool:
        return self._question is Question.KEEP

    @property
    def band(self) -> Band | None:
        return self.selection.band if self.picks_a_band else None

    @property
    def picked_move(self) -> Move | None:
        """The move that the picked cards make."""
        return Keep(self.selection.cards) if self.picks_to_keep else self.band

    @property
    def preview(self) -> Preview | None:
        return preview(self.view, self.seat, band) if (band := self.band) else None

    @property
    def flaw(self) -> Message | None:
        """Why the picked band could not be played, in the seat's own turn."""
        view, band = self.view, self.band
        return refusal(view, view.hand, band) if band and view.to_move == self.seat else None

    def pick(self, slot: Slot) -> None:
        """A card that is picked already is put back."""
        view, cards = self.view, self.selection.cards
        if slot not in self.selection.picked:
            if self.picks_to_keep and (reason := refusal(view, view.hand, Keep((*cards, slot.card)))):
                raise IllegalMoveError(reason)
            if self.picks_a_band and not can_join(view, cards, slot.card):
                raise IllegalMoveError(mixed_band(view))
        self.selection.toggle(slot)
        self._build()

    def lead(self, slot: Slot) -> None:
        if slot.card is SKELETON:
            raise IllegalMoveError(message("A Skeleton cannot lead a band."))
        if not can_join(self.view, self.selection.cards, slot.card):
            self.selection.clear()
        self.selection.lead_with(slot)
        self._build()

    def pick_largest(self, by_kingdom: bool) -> None:
        leader = self.selection.leader
        if band := largest_band(self.view, self.seat, by_kingdom, leader.card if leader else None):
            self.selection.choose(band.cards)
            self._build()

    def find_band(self) -> None:
        """Picks the largest band, and the next time the largest of the other kind."""
        view, picked, leader = self.view, self.selection.cards, self.selection.leader
        kinds = (False, True) if view.rules.kingdom_bands else (False,)
        anchor = leader.card if leader and len(picked) == 1 else None
        bands = [band for kind in kinds if (band := largest_band(view, self.seat, kind, anchor))]
        others = [band for band in bands if in_order(band.cards) != in_order(picked)]
        if others:
            self.selection.choose(max(others, key=lambda band: band.size).cards)
            self._build()

    def _build(self) -> None:
        """Whoever builds a band after ordering a draw has changed their mind."""
        if self.selection.picked and self.order:
            self.order, self.order_stop = None, Stop.PICKED

    # Hints

    @property
    def hint(self) -> Hint | None:
        """It is on show for as long as no other cards are picked than those that it meant."""
        if self._hint and self.selection.picked and self._hint.subject != self.picked_move:
            return None
        return self._hint

    @property
    def awaits_hint(self) -> bool:
        return self._hint_job is not None

    def ask_for_hint(self, move: Move | None = None, played: tuple[Move, ...] = ()) -> None:
        """Asks for the best moves, and for an opinion of `move` or else of the picked cards, unless that is on show.

        In a recorded game, `played` is the turn as it was really played from here.
        """
        view, picked = self.view, self.picked_move
        if move and (reason := refusal(view, view.hand, move)):
            raise IllegalMoveError(reason)
        if picked and self.selection.picked and not self.hint and not refusal(view, view.hand, picked):
            move = move or picked
        self._hint_job = self._hint_job or self._worker.submit(partial(hint, view, move, played))

    def take_hint(self) -> bool:
        """Picks the cards of a hint that has just been thought out, and says whether there was one."""
        if self._hint_job is None or not self._hint_job.is_done:
            return False
        self._hint, self._hint_job = self._hint_job.result(), None
        self.match.note_hint(self.seat)
        subject = self._hint.subject
        self.selection.choose(subject.cards if isinstance(subject, Band | Keep) else ())
        return True

    def forget_hint(self) -> None:
        """A hint tells of a hand and a position, so it must outlast neither."""
        if self._hint_job:
            self._hint_job.cancel()
        self._hint = self._hint_job = None
