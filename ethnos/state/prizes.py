"""Who comes first, second and third in a kingdom, and what that pays."""

from itertools import groupby

from ethnos.state.cards import Kingdom
from ethnos.state.rules import Numbers
from ethnos.state.table import Table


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
