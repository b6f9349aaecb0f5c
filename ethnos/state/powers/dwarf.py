"""Dwarves: the band scores as a larger one."""

from ethnos.state.powers.power import Power
from ethnos.state.rules import Rules


class Dwarf(Power):
    def extra_scoring_size(self, rules: Rules) -> int:
        return rules.dwarf_bonus
