"""A draw that is ordered ahead, so that its player need not come to the table for it."""

from enum import StrEnum, auto
from typing import Self

from attrs import frozen

from ethnos.state.cards import parse_card, without
from ethnos.state.legal import refusal
from ethnos.state.messages import Message, message
from ethnos.state.moves import DRAW
from ethnos.state.preview import largest_band
from ethnos.state.view import View


class Stop(StrEnum):
    """Why an order ended, if its player did not cancel it."""

    BAND = auto()
    FULL_HAND = auto()
    DRAGON = auto()
    CARD_ON_OFFER = auto()
    UNDO = auto()
    PICKED = auto()

    @property
    def words(self) -> Message:
        return {
            Stop.BAND: message("Your order has ended: you hold the band that you asked for."),
            Stop.FULL_HAND: message("Your order has ended: your hand is full."),
            Stop.DRAGON: message("Your order has ended: a Dragon has woken."),
            Stop.CARD_ON_OFFER: message("Your order has ended: there is a card on offer."),
            Stop.UNDO: message("Your order has ended: a move was taken back."),
            Stop.PICKED: message("Your order has ended: you picked a card."),
        }[self]


@frozen
class Order:
    """One draw or, with a `band`, a draw on every turn until the hand holds a band of that size."""

    band: int | None
    age: int
    dragons: int
    display: tuple[str, ...]
    """The cards that the player saw and passed over."""

    @classmethod
    def at(cls, view: View, band: int | None = None) -> Self:
        return cls(band, view.age, len(view.dragons), () if band else tuple(map(str, view.display)))

    def stop(self, view: View, seat: int) -> Stop | None:
        """Why it ends now, or None if it stands. A card on offer counts only if it is there when the turn comes."""
        is_due = view.to_move == seat
        if (view.age, len(view.dragons)) != (self.age, self.dragons):
            return Stop.DRAGON
        if self.band and largest_band_size(view, seat) >= self.band:
            return Stop.BAND
        if len(view.hand) >= view.rules.hand_limit or (is_due and refusal(view, view.hand, DRAW)):
            return Stop.FULL_HAND
        return Stop.CARD_ON_OFFER if is_due and without(view.display, tuple(map(parse_card, self.display))) else None


def largest_band_size(view: View, seat: int) -> int:
    kinds = (False, True) if view.rules.kingdom_bands else (False,)
    return max(band.size if (band := largest_band(view, seat, kind)) else 0 for kind in kinds)
