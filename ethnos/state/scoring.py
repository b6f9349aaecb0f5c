"""Glory at the end of an Age, and who wins."""

from ethnos.state.bands import band_glory
from ethnos.state.cards import KINGDOMS
from ethnos.state.events import BandsScored, KingdomScored, Scoring
from ethnos.state.powers import powers_in
from ethnos.state.prizes import kingdom_payout
from ethnos.state.results import Decider
from ethnos.state.rules import Numbers
from ethnos.state.table import Table


def age_scoring(table: Table) -> tuple[Scoring, ...]:
    """The steps of scoring the Age now: the kingdoms, each tribe that has a part in it, and the bands."""
    kingdoms = [KingdomScored(kingdom_payout(table, kingdom), kingdom) for kingdom in KINGDOMS]
    tribes = [step for power in powers_in(table) if (step := power.scoring(table))]
    bands = tuple(sum([band_glory(table.rules, band) for band in player.bands]) for player in table.players)
    return (*kingdoms, *tribes, BandsScored(bands))


def standings(table: Table) -> Numbers:
    """Each seat's Glory if the Age ended now. Hordes count only in the last Age, when they must pillage."""
    if table.is_over:
        return table.glory
    powers, steps = powers_in(table), age_scoring(table)
    return tuple(
        player.glory
        + sum(power.glory_before_scoring(table, seat) for power in powers)
        + sum(step.glory[seat] for step in steps)
        for seat, player in enumerate(table.players)
    )


def final_merit(table: Table, seat: int) -> tuple[int, int, list[int]]:
    """What decides the game, in order: Glory, markers in kingdoms, the sizes of the last Age's bands."""
    player = table.players[seat]
    return player.glory, sum(player.markers), sorted((band.size for band in player.bands), reverse=True)


def ranking(table: Table) -> list[int]:
    """The seats, the best first."""
    return sorted(table.seats, key=lambda seat: final_merit(table, seat), reverse=True)


def verdict(table: Table) -> tuple[Numbers, Decider]:
    """The winners, and what decided it."""
    merits = [final_merit(table, seat) for seat in table.seats]
    best = max(merits)
    for depth, decider in enumerate((Decider.GLORY, Decider.MARKERS, Decider.BANDS), 1):
        leaders = tuple(seat for seat in table.seats if merits[seat][:depth] == best[:depth])
        if len(leaders) == 1:
            return leaders, decider
    return leaders, Decider.SHARED
