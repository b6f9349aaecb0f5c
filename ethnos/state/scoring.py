"""Glory at the end of an Age, and who wins."""

from itertools import groupby

from ethnos.state.bands import band_glory
from ethnos.state.cards import KINGDOMS, Kingdom, Tribe
from ethnos.state.powers import Orc
from ethnos.state.results import Decider, Earnings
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


def track_tokens(table: Table) -> Numbers:
    return table.rules.merfolk_tokens_for(len(table.players))[: table.last_age]


def track_payout(table: Table) -> Numbers:
    return payout(table, track_tokens(table), tuple(player.track for player in table.players))


def giant_bonus(table: Table) -> int:
    return table.rules.giant_bonus_for(len(table.players))[table.age - 1] if Tribe.GIANT in table.tribes else 0


def age_end_earnings(table: Table) -> tuple[Earnings, ...]:
    """What scoring the Age now would add for each seat, pillaging aside."""
    kingdoms = [kingdom_payout(table, kingdom) for kingdom in KINGDOMS]
    track = track_payout(table)
    return tuple(
        Earnings(
            kingdoms=tuple(glory[seat] for glory in kingdoms),
            bands=sum(band_glory(table.rules, band) for band in player.bands),
            merfolk=track[seat],
            giant=giant_bonus(table) if seat == table.giant_holder else 0,
        )
        for seat, player in enumerate(table.players)
    )


def standings(table: Table) -> Numbers:
    """Each seat's Glory if the Age ended now. Hordes count only in the last Age, when they must pillage."""
    if table.is_over:
        return table.glory
    is_last = table.age == table.last_age
    return tuple(
        player.glory + earnings.total + (Orc.plunder(table, seat) if is_last else 0)
        for seat, (player, earnings) in enumerate(zip(table.players, age_end_earnings(table), strict=True))
    )


def final_merit(table: Table, seat: int) -> tuple[int, int, list[int]]:
    """What decides the game, in order: Glory, markers in kingdoms, the sizes of the last Age's bands."""
    player = table.players[seat]
    return player.glory, sum(player.markers), sorted((band.size for band in player.bands), reverse=True)


def verdict(table: Table) -> tuple[Numbers, Decider]:
    """The winners, and what decided it."""
    merits = [final_merit(table, seat) for seat in table.seats]
    best = max(merits)
    for depth, decider in enumerate((Decider.GLORY, Decider.MARKERS, Decider.BANDS), 1):
        leaders = tuple(seat for seat in table.seats if merits[seat][:depth] == best[:depth])
        if len(leaders) == 1:
            return leaders, decider
    return leaders, Decider.SHARED
