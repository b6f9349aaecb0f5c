"""A tribe's page: its portrait and power, and a worked example."""

from collections.abc import Iterator

from attrs import evolve, frozen

from ethnos.language import say, tr, trn
from ethnos.narration.scores import describe_band
from ethnos.narration.tribes import is_switched_off, power_text
from ethnos.records.position import cards
from ethnos.scenes.learn.codex import figures
from ethnos.scenes.learn.codex.figures import empty_table, with_markers
from ethnos.state.cards import Kingdom, Tribe, in_order
from ethnos.state.game import with_player
from ethnos.state.messages import Message, message
from ethnos.state.moves import Band
from ethnos.state.preview import Preview, preview
from ethnos.state.rules import Rules
from ethnos.state.view import view
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, HEADING
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import WINE
from ethnos.ui.spots import Line
from ethnos.ui.widgets import draw_lines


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
        message("The bonus pays most in a band just short of the top prize."),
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


def paint_tribe_page(canvas: Canvas, page: Rect, tribe: Tribe, rules: Rules, players: int) -> None:
    head, body = page.cut_top(104)
    picture, words = head.cut_left(52)
    frame = picture.cut_top(44)[0].cut_left(44)[0]
    canvas.panel("panel/stone", frame)
    canvas.paste_centred(f"portrait/{tribe}", frame.centre)
    name, words = words.cut_top(HEADING.line)
    written = canvas.text(say(tribe.label), name, WINE, font=HEADING)
    canvas.paste(f"power/{tribe}", (written.right + 5, written.y + 2))
    words = canvas.paragraph(say(power_text(tribe, rules, players)), words)
    if _advice_holds(tribe, rules):
        draw_lines(canvas, words.cut_top(4)[1], [Line(say(EXAMPLES[tribe].advice), "ui/hint")], WINE)
    _paint_example(canvas, body, EXAMPLES[tribe], rules, players)


def _advice_holds(tribe: Tribe, rules: Rules) -> bool:
    """House rules may have taken away what it praises."""
    return bool(rules.merfolk_bonus_spaces) if tribe is Tribe.MERFOLK else not is_switched_off(tribe, rules)


def _paint_example(canvas: Canvas, room: Rect, example: Example, rules: Rules, players: int) -> None:
    title, room = room.cut_top(BODY.line + 3)
    canvas.text(_title(example), title, WINE)
    cloth, result = room.cut_top(figures.HEIGHT)
    canvas.panel("panel/cloth", cloth)
    band_room = cloth.inset(4)
    if rest := cards(example.rest):
        band_room, rest_room = band_room.columns(2)
        figures.paint_cards(canvas, figures.captioned(canvas, rest_room, tr("Left in hand")), rest)
    if theirs := cards(example.rivals_band):
        band_room, their_room = band_room.columns(2)
        figures.paint_cards(canvas, figures.captioned(canvas, their_room, tr("A rival's band")), theirs, led=True)
    figures.paint_cards(canvas, figures.captioned(canvas, band_room, tr("Your band")), example.band.cards, led=True)
    draw_lines(canvas, result.cut_top(3)[1], list(_results(rules, example.band, example.outcome(rules, players))))


def _results(rules: Rules, band: Band, outcome: Preview) -> Iterator[Line]:
    yield Line(say(describe_band(rules, band)), "ui/crown")
    if outcome.obstacle:
        yield Line(say(outcome.obstacle), "ui/marker")
    elif len(outcome.targets) > 1:
        yield Line(tr("Its marker may go to any of these: {kingdoms}.", kingdoms=outcome.targets), "ui/marker")
    else:
        yield Line(tr("It places a marker in {kingdom}.", kingdom=outcome.targets[0]), "ui/marker")
    if outcome.power:
        yield Line(say(outcome.power), f"power/{band.leader.tribe}")


def _title(example: Example) -> str:
    if not example.markers:
        return tr("For example, as your first band of the game:")
    return trn(
        "For example, with {n} marker of yours in {kingdom}:",
        "For example, with {n} markers of yours in {kingdom}:",
        example.markers,
        kingdom=Kingdom.RHEA,
    )
