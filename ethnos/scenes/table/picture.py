"""All that goes into one picture of the table."""

from collections.abc import Callable
from functools import partial

from attrs import frozen

from ethnos.scenes.seating import Seating
from ethnos.scenes.table.layout import Layout
from ethnos.state.cards import Kingdom
from ethnos.state.moves import Move
from ethnos.state.view import View
from ethnos.ui.spots import Action


@frozen
class TablePicture:
    view: View
    seating: Seating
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
