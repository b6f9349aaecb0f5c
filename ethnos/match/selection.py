"""The cards that a player has picked from their hand, and which of them leads."""

from typing import NamedTuple

from ethnos.state.cards import SKELETON, Card, Cards
from ethnos.state.moves import Band


class Slot(NamedTuple):
    """A card in a hand. Identical cards are told apart by `copy`, from 0, so sorting does not disturb a choice."""

    card: Card
    copy: int


def slots(cards: Cards) -> list[Slot]:
    return [Slot(card, cards[:index].count(card)) for index, card in enumerate(cards)]


class Selection:
    def __init__(self) -> None:
        self.picked: list[Slot] = []
        """The first that can lead does."""

    @property
    def cards(self) -> Cards:
        return tuple(slot.card for slot in self.picked)

    @property
    def leader(self) -> Slot | None:
        return next((slot for slot in self.picked if slot.card is not SKELETON), None)

    @property
    def band(self) -> Band | None:
        leader = self.leader
        return Band(slot.card for slot in sorted(self.picked, key=lambda slot: slot != leader)) if self.picked else None

    def toggle(self, slot: Slot) -> None:
        if slot in self.picked:
            self.picked.remove(slot)
        else:
            self.picked.append(slot)

    def lead_with(self, slot: Slot) -> None:
        self.picked = [slot, *(other for other in self.picked if other != slot)]

    def next_leader(self) -> None:
        """Passes the lead to the next picked card that is not the same card."""
        if leader := self.leader:
            self.picked.sort(key=lambda slot: slot.card is leader.card)

    def choose(self, cards: Cards) -> None:
        self.picked = slots(cards)

    def clear(self) -> None:
        self.picked = []
