"""Giants: the largest band so far wins Glory and the Giant token, which pays again when the Age ends."""

from attrs import evolve

from ethnos.state.cards import Cards, Tribe
from ethnos.state.events import (
    Events,
    GiantScored,
    GiantTaken,
)
from ethnos.state.game import with_player
from ethnos.state.messages import Message, message
from ethnos.state.powers.power import Power
from ethnos.state.table import AnyTable, Table, changed


def giant_bonus(table: Table) -> int:
    """What the token pays at the end of this Age."""
    return table.rules.giant_bonus_for(len(table.players))[table.age - 1] if Tribe.GIANT in table.tribes else 0


class Giant(Power):
    scoring_order = 2

    @staticmethod
    def size_to_beat(table: Table) -> int:
        """The size of the band that holds the Giant token."""
        return 0 if table.giant_band is None else table.giant_band.size

    def use(self, table: AnyTable) -> tuple[AnyTable, Events]:
        if table.band.size <= self.size_to_beat(table):
            return table, ()
        seat, player, glory = table.turn, table.mover, table.rules.giant_glory
        earnings = evolve(player.earnings, giant=player.earnings.giant + glory)
        table = with_player(table, seat, glory=player.glory + glory, earnings=earnings)
        return changed(table, giant_holder=seat, giant_band=table.band), (GiantTaken(seat, glory),)

    def preview(self, table: Table, rest: Cards, placed_marker: bool) -> Message:
        if table.band.size <= self.size_to_beat(table):
            return message("The Giant token needs {size} cards.", size=self.size_to_beat(table) + 1)
        return message("It wins the Giant token.")

    def scoring(self, table: Table) -> GiantScored | None:
        if table.giant_holder is None:
            return None
        return GiantScored(tuple(giant_bonus(table) if seat == table.giant_holder else 0 for seat in table.seats))
