"""The passages of a review as rows, for its own page and for a person's."""

from collections.abc import Callable
from functools import partial

from ethnos.coach.passages import Kind, Moment, Passage, Remark, remarks_on
from ethnos.coach.review import BestMove, Finding, Mistake
from ethnos.coach.story_words import signed
from ethnos.language import decimal, say, tr
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import CORAL, GOLD, INK, LIME, SAND, SKY, WHITE, WOOD, Colour
from ethnos.ui.spots import Action, Line, Spot, SpotName, Tip
from ethnos.ui.widgets import ICON_ROOM, draw_lines, lines_height

COACH = "rival/master"
ROW_HEIGHT = 44
MOVE_WIDTH = 30

Show = Callable[[Moment], object]


def explanation(moment: Moment, good: Colour, bad: Colour) -> list[Line]:
    """What is said of a moment, with the better move in one colour and the worse in another."""
    colours = {"ui/check": good, "ui/close": bad}
    return [Line(say(each.text), each.icon, colours.get(each.icon or "")) for each in remarks_on(moment)]


def worth(moment: Moment) -> str:
    if isinstance(moment, Mistake):
        return tr("Decisive") if moment.is_decisive else tr("{glory} Glory", glory=decimal(-moment.cost, "+.1f"))
    return tr("{glory} Glory", glory=decimal(moment.gain if isinstance(moment, BestMove) else moment.glory, "+.1f"))


def paint_passage(canvas: Canvas, row: Rect, passage: Passage, show: Show) -> None:
    """Any passage that follows the summary and the Ages."""
    glory = (tr("{glory} Glory", glory=signed(round(passage.glory))), GOLD)
    match passage.kind, passage.moments:
        case Kind.HABIT, _:
            _paint_habit(canvas, _paint_row(canvas, row, "panel/wood", [(tr("Habit"), SKY), glory]), passage, show)
        case Kind.LUCK, _:
            _paint_luck(canvas, row, passage, show)
        case Kind.GAP, _:
            room, text = _paint_row(canvas, row, "panel/stone", [(tr("The score"), SKY), glory]), say(passage.title)
            canvas.paragraph(text, room.centred(room.w, lines_height([Line(text)], room.w)), WHITE)
        case _, (Mistake() | BestMove() as finding,):
            paint_finding(canvas, row, ("show", finding.move), finding, partial(show, finding))
        case _:
            words = canvas.text(say(passage.title), row.moved(20, 0), WOOD, "centre")
            canvas.paste_centred(COACH, (words.x - 24, row.centre[1]))


def _paint_habit(canvas: Canvas, room: Rect, passage: Passage, show: Show) -> None:
    """A habit, its advice, and as many of its costliest moves as there is room for."""
    name, advice, moves = _lines(room, 3)
    canvas.text(say(passage.title), name, GOLD)
    canvas.text(say(passage.remarks[0].text), advice)
    moves = moves.cut_left(canvas.text(tr("Moves:"), moves, SAND).w + 4)[1]
    mistakes = [moment for moment in passage.moments if isinstance(moment, Mistake)]
    costliest = sorted(mistakes, key=lambda mistake: -mistake.cost)[: moves.w // MOVE_WIDTH]
    for index, mistake in enumerate(each for each in mistakes if each in costliest):
        place = Rect(moves.x + MOVE_WIDTH * index, moves.y + 1, MOVE_WIDTH - 2, moves.h - 1)
        tip = partial(Tip, worth(mistake), explanation(mistake, INK, INK))
        is_pointed = canvas.add(Spot(("lapse", mistake.move), place, partial(show, mistake), tip))
        canvas.fill(place, SKY if is_pointed else INK)
        canvas.number(mistake.move, place.centre, WHITE)


def _paint_luck(canvas: Canvas, row: Rect, passage: Passage, show: Show) -> None:
    """One Age's luck, above a line for each turn that it names."""
    canvas.panel("panel/stone", row)
    icon, room = row.inset(7, 3).cut_left(ICON_ROOM + 2)
    canvas.paste_centred("ui/dice", icon.moved(-2, 0).centre)
    title, *places = _lines(room, 1 + len(passage.remarks))
    canvas.text(shortened(say(passage.title), title.w), title, GOLD)
    for remark, place in zip(passage.remarks, places, strict=True):
        _paint_remark(canvas, place, remark, show)


def _paint_remark(canvas: Canvas, place: Rect, remark: Remark, show: Show) -> None:
    arrow, words = place.cut_right(14)
    canvas.text(shortened(say(remark.text), words.w), words)
    if moment := remark.moment:
        canvas.paste_centred("ui/right", arrow.centre)
        if canvas.add(Spot(("luck", moment.move), place, partial(show, moment))):
            canvas.frame(place.inset(-2, 0), WHITE)


def paint_finding(canvas: Canvas, row: Rect, name: SpotName, finding: Finding, show: Action) -> None:
    headings = [(tr("Move {number}", number=finding.move), SAND), (worth(finding), GOLD)]
    if is_best := isinstance(finding, BestMove):
        headings.insert(0, (tr("Best move"), LIME))
    right, words = _paint_row(canvas, row, "panel/wood_lit" if is_best else "panel/wood", headings).cut_right(14)
    for line, place in zip(explanation(finding, LIME, CORAL), _lines(words, 3), strict=True):
        draw_lines(canvas, place, [line._replace(text=shortened(line.text, place.w - ICON_ROOM))], WHITE)
    canvas.paste_centred("ui/right", right.centre)
    if canvas.add(Spot(name, row, show)):
        canvas.frame(row, WHITE)


def _paint_row(canvas: Canvas, row: Rect, panel: str, headings: list[tuple[str, Colour]]) -> Rect:
    """Paints a row's panel and its headings, and returns the room beside them."""
    canvas.panel(panel, row)
    label, rest = row.inset(7, 3).cut_left(100)
    for (text, colour), place in zip(headings, _lines(label, len(headings)), strict=True):
        canvas.text(text, place, colour)
    return rest


def _lines(area: Rect, count: int) -> list[Rect]:
    return area.centred(area.w, 13 * count).rows(13, count)
