"""What one seat may know."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from attrs import fields, frozen

from ethnos.state.cards import Cards
from ethnos.state.game import State
from ethnos.state.legal import moves_with
from ethnos.state.moves import Move
from ethnos.state.rules import Numbers
from ethnos.state.table import Table, checked_seat

open_fields: Callable[[Table], tuple[Any, ...]] = attrgetter(*(field.name for field in fields(Table)))
"""The values of a table's fields, in order."""


@frozen(slots=False)
class View(Table):
    """The table and one hand. It has no field that could hold the seed, the deck or a rival's secret card."""

    seat: int | None
    """None for an onlooker, whose hand is empty."""
    hand: Cards
    hand_sizes: Numbers
    deck_size: int
    dragon_sleeps: bool
    """Whether a Dragon lies in the discard pile."""

    @property
    def discard_size(self) -> int:
        return len(self.discards) + self.dragon_sleeps

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Empty unless this seat is to move."""
        return moves_with(self, self.hand) if self.seat == self.turn else ()


def view(state: State, seat: int) -> View:
    checked_seat(seat, len(state.players))
    return _view(state, seat, state.hands[seat])


def onlooker_view(state: State) -> View:
    return _view(state, None, ())


def _view(state: State, seat: int | None, hand: Cards) -> View:
    sizes = tuple(map(len, state.hands))
    values: tuple[Any, ...] = (*open_fields(state), seat, hand, sizes, len(state.deck), state.sleeper is not None)
    return View(*values)
