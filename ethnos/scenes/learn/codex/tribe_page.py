"""A tribe's page: its portrait and power, and a worked example."""

from collections.abc import Iterator

from ethnos.language import say, tr, trn
from ethnos.narration.tribes import power_text
from ethnos.records.position import cards
from ethnos.scenes.learn.codex import figures
from ethnos.scenes.learn.codex.examples import EXAMPLES, Example
from ethnos.state.cards import Kingdom, Tribe
from ethnos.state.moves import Band
from ethnos.state.preview import Preview
from ethnos.state.rules import Rules
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, HEADING
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import WINE
from ethnos.ui.spots import Line
from ethnos.ui.widgets import draw_lines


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
    draw_lines(canvas, words.cut_top(4)[1], [Line(say(EXAMPLES[tribe].advice), "ui/hint")], WINE)
    _paint_example(canvas, body, EXAMPLES[tribe], rules, players)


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
    draw_lines(canvas, result.cut_top(3)[1], list(_results(example.band, example.outcome(rules, players))))


def _results(band: Band, outcome: Preview) -> Iterator[Line]:
    text = trn(
        "As the Age ends, this band of {n} card scores {glory} Glory.",
        "As the Age ends, this band of {n} cards scores {glory} Glory.",
        band.size,
        glory=outcome.glory,
    )
    yield Line(text, "ui/glory")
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
