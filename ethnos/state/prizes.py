"""Who comes first, second and third in a kingdom, and what that pays."""

from itertools import groupby

from ethnos.state.cards import Kingdom
from ethnos.state.rules import Numbers
from ethnos.state.table import Table


def ranking(table: Table, counts: Numbers) -> list[list[int]]:
    """The seats that are present, best first and grouped where tied. Troll tokens break ties."""

    def standing(seat: int) -> Numbers:
        trolls = table.players[seat].trolls
        return counts[seat], sum(trolls), max(trolls, default=0)

    present = sorted((seat for seat in table.seats if counts[seat]), key=standing, reverse=True)
    return [list(tied) for _, tied in groupby(present, standing)]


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
