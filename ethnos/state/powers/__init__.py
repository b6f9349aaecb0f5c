"""The tribes, a module each: its power, its preview, its question and its part in scoring an Age."""

from ethnos.state.cards import Tribe
from ethnos.state.moves import Band
from ethnos.state.powers.centaur import Centaur
from ethnos.state.powers.dwarf import Dwarf
from ethnos.state.powers.elf import Elf
from ethnos.state.powers.fairy import Fairy
from ethnos.state.powers.giant import Giant
from ethnos.state.powers.halfling import Halfling
from ethnos.state.powers.merfolk import Merfolk
from ethnos.state.powers.minotaur import Minotaur
from ethnos.state.powers.orc import Orc
from ethnos.state.powers.power import Power
from ethnos.state.powers.skeleton import Skeleton
from ethnos.state.powers.troll import Troll
from ethnos.state.powers.wingfolk import Wingfolk
from ethnos.state.powers.wizard import Wizard
from ethnos.state.table import Table

POWERS: dict[Tribe, Power] = {
    Tribe.CENTAUR: Centaur(),
    Tribe.DWARF: Dwarf(),
    Tribe.ELF: Elf(),
    Tribe.FAIRY: Fairy(),
    Tribe.GIANT: Giant(),
    Tribe.HALFLING: Halfling(),
    Tribe.MERFOLK: Merfolk(),
    Tribe.MINOTAUR: Minotaur(),
    Tribe.ORC: Orc(),
    Tribe.SKELETON: Skeleton(),
    Tribe.TROLL: Troll(),
    Tribe.WINGFOLK: Wingfolk(),
    Tribe.WIZARD: Wizard(),
}


def power_of(band: Band) -> Power:
    """Only a band's leader uses its power."""
    return POWERS[band.cards[0].tribe]


def powers_in(table: Table) -> list[Power]:
    """Those of the tribes in the game, in the order in which they score."""
    return sorted((POWERS[tribe] for tribe in table.tribes), key=lambda power: power.scoring_order)
