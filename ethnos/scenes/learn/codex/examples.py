"""A worked example for each tribe. The engine says what its band does under the rules in force."""

from attrs import evolve, frozen

from ethnos.records.position import cards
from ethnos.state.cards import KINGDOMS, Kingdom, Tribe, in_order
from ethnos.state.game import State, with_player
from ethnos.state.messages import Message, message
from ethnos.state.moves import Band
from ethnos.state.preview import Preview, preview
from ethnos.state.rules import Rules
from ethnos.state.setup import new_game
from ethnos.state.view import view


def empty_table(rules: Rules, players: int) -> State:
    """Only for asking what-ifs: its cards are a Classic deal's, as house rules on show may not be playable."""
    return evolve(new_game(players, "codex"), rules=rules, turn=0)


def with_markers(state: State, kingdom: Kingdom, count: int) -> State:
    return with_player(state, 0, markers=tuple(count if other is kingdom else 0 for other in KINGDOMS))


@frozen
class Example:
    """Its band is of one tribe and led from Rhea, which suits every rule set."""

    advice: Message
    played: str
    rest: str = ""
    markers: int = 0
    """The player's own, in Rhea."""
    rivals_band: str = ""

    @property
    def band(self) -> Band:
        return Band(cards(self.played))

    def outcome(self, rules: Rules, players: int) -> Preview:
        table = with_markers(empty_table(rules, players), Kingdom.RHEA, self.markers)
        if self.rivals_band:
            table = with_player(table, 1, bands=(Band(cards(self.rivals_band)),))
        hand = in_order((*self.band.cards, *cards(self.rest)))
        return preview(view(evolve(table, hands=(hand, *table.hands[1:])), 0), 0, self.band)


EXAMPLES = {
    Tribe.CENTAUR: Example(
        message("Collect two bands at once, and give less away."),
        "centaur:rhea centaur:duris",
        "orc:ithys orc:straton",
    ),
    Tribe.DWARF: Example(
        message("That extra card pays most in a band just short of the top prize."),
        "dwarf:rhea dwarf:althea dwarf:duris dwarf:straton",
    ),
    Tribe.ELF: Example(
        message("Keep the start of your next band, or what a rival wants."),
        "elf:rhea elf:althea",
        "troll:duris troll:ithys",
    ),
    Tribe.FAIRY: Example(
        message(
            "One turn can place two markers. "
            "A band led by a Fairy cannot be taken, and the Giant token goes with its band."
        ),
        "fairy:rhea fairy:althea fairy:ithys",
        rivals_band="dwarf:duris dwarf:pelagon dwarf:straton",
    ),
    Tribe.GIANT: Example(
        message("Even a lone Giant takes the token, if it is the Age's first."),
        "giant:rhea giant:ithys giant:pelagon",
    ),
    Tribe.HALFLING: Example(
        message("Play them in large bands for Glory, and leave kingdoms to other leaders."),
        "halfling:rhea halfling:althea halfling:duris halfling:ithys halfling:straton",
    ),
    Tribe.MERFOLK: Example(
        message("Spend bonus markers where a band would have to be large."),
        "merfolk:rhea merfolk:althea merfolk:straton",
    ),
    Tribe.MINOTAUR: Example(
        message("Save them for kingdoms where you have many markers."),
        "minotaur:rhea minotaur:duris minotaur:ithys",
        markers=3,
    ),
    Tribe.ORC: Example(
        message("Small bands of many colours fill the horde fastest."),
        "orc:rhea orc:althea",
    ),
    Tribe.SKELETON: Example(
        message("Use them to win markers, not Glory."),
        "wizard:rhea wizard:duris skeleton skeleton",
        markers=3,
    ),
    Tribe.TROLL: Example(
        message("One token can win every tie on the map."),
        "troll:rhea troll:althea troll:ithys troll:straton",
    ),
    Tribe.WINGFOLK: Example(
        message("Fly to the kingdom where one more marker gains the most."),
        "wingfolk:rhea wingfolk:duris",
        markers=2,
    ),
    Tribe.WIZARD: Example(
        message("A fresh hand saves you turns, but brings the Dragons closer."),
        "wizard:rhea wizard:ithys wizard:straton",
        "elf:althea",
    ),
}
