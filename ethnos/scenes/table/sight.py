"""All that goes into one picture of the table."""

from collections.abc import Callable
from functools import partial
from typing import Self

from attrs import frozen

from ethnos.records.record import Record
from ethnos.scenes.table.layout import Layout
from ethnos.state.cards import Kingdom
from ethnos.state.moves import Move
from ethnos.state.view import View
from ethnos.ui import palette
from ethnos.ui.spots import Action

_INKS = {
    "gold": palette.GOLD,
    "teal": palette.AQUA,
    "rose": palette.CORAL,
    "ivory": palette.WHITE,
    "violet": palette.LILAC,
    "sable": palette.STONE,
}


@frozen
class Cast:
    """Who sits where."""

    names: tuple[str, ...]
    colours: tuple[str, ...]
    bots: tuple[str | None, ...]

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(record.names, record.colours, tuple(seat.bot for seat in record.players))

    def emblem(self, seat: int, size: str = "") -> str:
        """The sprite of a seat's heraldic shape; `size` may be `small`, `large` or `disc`."""
        return f"player/{self.colours[seat]}{'_' if size else ''}{size}"

    def ink(self, seat: int) -> palette.Colour:
        """A seat's colour, for lines on a dark ground."""
        return _INKS[self.colours[seat]]


@frozen
class Sight:
    view: View
    cast: Cast
    layout: Layout
    sort_by: str = "tribe"
    attempt: Callable[[Move], object] | None = None
    """Makes or refuses a move. Without it, the table is only to be looked at."""
    lit: tuple[Kingdom, ...] = ()
    giving_away: int = 0
    """How many cards the band being put together would add to the display."""
    earlier: View | None = None
    """The table after the player's last turn. What has changed since then sparkles."""
    lingering: int | None = None
    """A player whose turn is over but who still has the screen, and so the lit panel."""
    at_rest: View | None = None
    """The true table, while `view` is part-way through a move and so no position that has odds."""

    @property
    def concerns(self) -> int:
        """The seat whose reach and needs are shown."""
        return self.view.turn if self.view.seat is None else self.view.seat

    def action(self, move: Move) -> Action | None:
        return partial(self.attempt, move) if self.attempt else None
