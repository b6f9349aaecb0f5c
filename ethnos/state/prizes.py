"""Who comes first, second and third in a kingdom, and what that pays."""

from collections.abc import Iterable
from itertools import groupby, zip_longest

from attrs import frozen

from ethnos.state.cards import Kingdom
from ethnos.state.regions import place_marker
from ethnos.state.rules import Numbers
from ethnos.state.table import Table, changed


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
class Share:
    """One player's part in a kingdom, or in the Merfolk track."""

    seat: int
    count: int
    """Markers, or spaces of the track."""
    place: int
    """From 1."""
    is_tied: bool
    """Whether others have this place too, and share its prizes."""
    by_troll: bool
    """Whether Troll tokens put this player ahead of one with the same count."""
    glory: int
    has_prize: bool
    """A prize may be worth 0, which differs from having none."""


def shares(table: Table, tokens: Numbers, counts: Numbers) -> list[Share]:
    """Those of the players who are present, best first."""
    glory, ranks = payout(table, tokens, counts), ranking(table, counts)
    places = len(prizes(table, tokens, contenders=sum(map(len, ranks))))
    found: list[Share] = []
    for tied, behind in zip_longest(ranks, ranks[1:]):
        place, count = len(found) + 1, counts[tied[0]]
        by_troll = behind is not None and counts[behind[0]] == count
        found += [Share(seat, count, place, len(tied) > 1, by_troll, glory[seat], place <= places) for seat in tied]
    return found


def kingdom_shares(table: Table, kingdom: Kingdom) -> list[Share]:
    return shares(table, table.tokens[kingdom], table.markers_in(kingdom))


def share_of(seat: int, among: Iterable[Share]) -> Share | None:
    return next((share for share in among if share.seat == seat), None)


@frozen
class MarkerChange:
    """What one more marker in a kingdom would do for its player."""

    before: Share | None
    """None for a player who has no marker there yet."""
    after: Share

    @property
    def glory(self) -> int:
        """How much more the kingdom would pay if the Age ended now."""
        return self.after.glory - (self.before.glory if self.before else 0)


def marker_change(table: Table, seat: int, kingdom: Kingdom) -> MarkerChange:
    marked, _ = place_marker(changed(table, turn=seat), kingdom)
    before, after = (share_of(seat, kingdom_shares(each, kingdom)) for each in (table, marked))
    assert after is not None
    return MarkerChange(before, after)
