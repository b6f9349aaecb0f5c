"""All that goes into one picture of the table."""

from collections.abc import Callable
from functools import cached_property, lru_cache, partial

from attrs import frozen

from ethnos.scenes.seating import Seating
from ethnos.scenes.table.layout import CARD, Layout, fan, hand_width
from ethnos.state.ages import if_age_ended
from ethnos.state.cards import Cards, Kingdom
from ethnos.state.events import Events
from ethnos.state.moves import Move, Swap
from ethnos.state.view import View
from ethnos.ui.geometry import Rect
from ethnos.ui.spots import Action


@lru_cache(maxsize=1)
def _projected(view: View) -> View:
    return if_age_ended(view)


@frozen
class TablePicture:
    view: View
    seating: Seating
    layout: Layout
    sort_by: str = "tribe"
    attempt: Callable[[Move], object] | None = None
    """Makes or refuses a move. Without it, the table is only to be looked at."""
    lit: tuple[Kingdom, ...] = ()
    swaps: tuple[Swap, ...] = ()
    """The rivals' bands that Fairies can take."""
    giving_away: int = 0
    """How many cards the band being put together would add to the display."""
    earlier: View | None = None
    """The table after the player's last turn. What has changed since then sparkles."""
    last_turns: tuple[Events, ...] = ()
    """What everyone saw of each seat's latest turn."""
    badges: tuple[tuple[int, str], ...] = ()
    """Seats, each with a sprite for its panel: an eye while it peeks, or a phone."""
    at_rest: View | None = None
    """The true table, while `view` is part-way through a move and so no position that has odds."""
    shows_hidden_hand: bool = False
    settled: View | None = None
    """The table as the move being shown began, whose projected scores stand until it has been told."""
    sums: bool = False
    """Whether the payments, the bands needed and the projected totals lie over the board."""
    picked: Cards = ()
    """The cards being picked for a band. The kingdoms that they could reach say what band they need."""
    paid: tuple[Kingdom | None, ...] | None = None
    """While an Age is being scored, the kingdoms that have paid so far, with None for the track."""

    @cached_property
    def if_ended(self) -> View:
        """With the Age scored now."""
        return _projected(self.settled or self.view)

    @property
    def projects(self) -> bool:
        """Whether the sums look ahead. They do not while an Age is being scored, which would give its end away."""
        return self.sums and self.paid is None and not self.view.is_over

    @property
    def is_tied_at_the_top(self) -> bool:
        """Whether the projected leader has no more Glory than a rival who is behind."""
        scored = self.if_ended
        return scored.glory.count(max(scored.glory)) > len(scored.winners)

    def shows_payments(self, kingdom: Kingdom | None) -> bool:
        """Those of a kingdom, or of the track."""
        return self.sums if self.paid is None else kingdom in self.paid

    @property
    def concerns(self) -> int:
        """The seat whose reach and needs are shown."""
        return self.view.turn if self.view.seat is None else self.view.seat

    @property
    def hand_room(self) -> Rect:
        """A face-down hand with no public card gets only what the display can spare, which may be no width at all."""
        view, row = self.view, self.layout.cards
        if view.seat is not None:
            return row.cut_right(hand_width(row, len(view.hand), len(view.display)))[0]
        width = hand_width(row, view.hand_sizes[view.turn], len(view.display))
        is_spare = view.mover.known or row.w - width >= len(view.display) * (CARD[0] + 1) + 10
        return row.cut_right(width if self.shows_hidden_hand and is_spare and not view.is_over else 0)[0]

    @property
    def display_room(self) -> Rect:
        return self.layout.cards.cut_right(self.hand_room.w)[1]

    @property
    def hand_places(self) -> list[Rect]:
        held = self.view.hand_sizes[self.concerns]
        return fan(self.hand_room.inset(5, 0).cut_bottom(CARD[1])[0], held) if self.hand_room.w else []

    def last_turn(self, seat: int) -> Events:
        return self.last_turns[seat] if self.last_turns else ()

    def action(self, move: Move) -> Action | None:
        return partial(self.attempt, move) if self.attempt else None
