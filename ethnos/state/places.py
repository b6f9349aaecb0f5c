"""Where a player stands in a kingdom, and what one more marker would change."""

from attrs import frozen

from ethnos.state.cards import Kingdom
from ethnos.state.prizes import payout, ranking
from ethnos.state.regions import oust_target
from ethnos.state.rules import Numbers
from ethnos.state.table import Table, replaced


@frozen
class Rank:
    place: int
    """From 1."""
    is_tied: bool


@frozen
class MarkerChange:
    before: Rank | None
    """None for a player who has no marker there yet."""
    after: Rank | None
    glory: int
    """How much more the kingdom would pay that player if the Age ended now."""


def rank_of(table: Table, counts: Numbers, seat: int) -> Rank | None:
    place = 1
    for tied in ranking(table, counts):
        if seat in tied:
            return Rank(place, len(tied) > 1)
        place += len(tied)
    return None


def marker_change(table: Table, seat: int, kingdom: Kingdom) -> MarkerChange:
    before, ousted, tokens = table.markers_in(kingdom), oust_target(table, seat, kingdom), table.tokens[kingdom]
    after = replaced(before, seat, before[seat] + 1)
    if ousted is not None:
        after = replaced(after, ousted, before[ousted] - 1)
    glory = payout(table, tokens, after)[seat] - payout(table, tokens, before)[seat]
    return MarkerChange(rank_of(table, before, seat), rank_of(table, after, seat), glory)
