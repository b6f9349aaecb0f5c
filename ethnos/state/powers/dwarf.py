"""Dwarves: the band scores as a larger one."""

from ethnos.state.cards import Cards
from ethnos.state.messages import Message, message
from ethnos.state.powers.power import Power
from ethnos.state.rules import Rules
from ethnos.state.table import Table


class Dwarf(Power):
    def extra_scoring_size(self, rules: Rules) -> int:
        return rules.dwarf_bonus

    def preview(self, table: Table, rest: Cards, placed_marker: bool) -> Message:
        return message("Scores as {bonus} larger.", bonus=table.rules.dwarf_bonus)
