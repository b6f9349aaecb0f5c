"""Who comes first, second and third in a kingdom, and what that pays."""

from itertools import groupby

from attrs import frozen

from ethnos.state.cards import Kingdom
from ethnos.state.regions import oust_target
from ethnos.state.rules import Numbers
from ethnos.state.table import Table, replaced


def ranking(table: Table, counts: Numbers) -> list[list[int]]:
    """The seats that are present, best first and grouped where tied. Troll tokens break ties."""

    standings = {
        seat: (counts[seat], sum(player.trolls), max(player.trolls, default=0))
        for seat, player in enumerate(table.players)
        if counts[seat]
    }
    best_first = sorted(standings, key=standings.__getitem__, reverse=True)
    return [list(tied) for _, tied in groupby(best_first, standings.__getitem__)]


def prizes(table: Table, tokens: Numbers, contenders: int) -> Numbers:
    """What first place, second place and so on pay in this Age."""
    due = tokens[: table.age][::-1]
    if table.rules.two_player_prizes and len(table.players) == 2:
        return (sum(due),) if contenders == 1 else due[:1]
    return due


def payout(table: Table, tokens: Numbers, counts: Numbers) -> Numbers:
    """Each seat's Glory from a kingdom or the track. Tied players share their places' prizes, rounded down."""
    remaining = prizes(table, tokens, contenders=sum(count > 0 for count in counts))
    glory = [0] * len(counts)
    for tied in ranking(table, counts):
        for seat in tied:
            glory[seat] = sum(remaining[: len(tied)]) // len(tied)
        remaining = remaining[len(tied) :]
    return tuple(glory)


def kingdom_payout(table: Table, kingdom: Kingdom) -> Numbers:
    return payout(table, table.tokens[kingdom], table.markers_in(kingdom))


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
