"""Minotaurs: the band is stronger when it places its marker."""

from ethnos.state.cards import Cards
from ethnos.state.messages import Message, message
from ethnos.state.powers.power import Power
from ethnos.state.rules import Rules
from ethnos.state.table import Table


class Minotaur(Power):
    def extra_strength(self, rules: Rules) -> int:
        return rules.minotaur_bonus

    def preview(self, table: Table, rest: Cards, placed_marker: bool) -> Message | None:
        if not table.rules.minotaur_bonus:
            return None
        return message("Strength {strength} for the marker.", strength=self.strength(table, table.band.size))
