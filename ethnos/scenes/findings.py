"""A review's habits and findings as rows, for its own page and for a person's."""

from collections.abc import Callable
from functools import partial

from ethnos.coach.review import BestMove, Finding, Mistake
from ethnos.coach.story import Blow, Gap, Lapses
from ethnos.coach.story_words import blow_line, finding_lines, gap_line, signed
from ethnos.language import decimal, say, tr
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import CORAL, GOLD, INK, LIME, SAND, SKY, WHITE, Colour
from ethnos.ui.spots import Action, Line, Spot, SpotName, Tip
from ethnos.ui.widgets import ICON_ROOM, draw_lines, lines_height

COACH = "rival/master"
ROW_HEIGHT = 44
MOVE_WIDTH = 30


def explanation(finding: Finding, good: Colour, bad: Colour) -> list[Line]:
    played, other, why = map(say, finding_lines(finding))
    if isinstance(finding, BestMove):
        return [Line(played, "ui/check", good), Line(other, "ui/close", bad), Line(why, "ui/hint")]
    return [Line(played, "ui/close", bad), Line(other, "ui/check", good), Line(why, "ui/hint")]


def worth(finding: Finding) -> str:
    if isinstance(finding, Mistake) and finding.is_decisive:
        return tr("Decisive")
    return tr("{glory} Glory", glory=decimal(finding.gain if isinstance(finding, BestMove) else -finding.cost, "+.1f"))


def paint_habit(canvas: Canvas, row: Rect, lapses: Lapses, show: Callable[[Mistake], object]) -> None:
    """With as many of its costliest moves as there is room for."""
    cost = tr("{glory} Glory", glory=signed(-round(lapses.cost)))
    name, advice, moves = _lines(_paint_row(canvas, row, "panel/wood", [(tr("Habit"), SKY), (cost, GOLD)]), 3)
    canvas.text(say(lapses.habit.name), name, GOLD)
    canvas.text(say(lapses.habit.advice), advice)
    moves = moves.cut_left(canvas.text(tr("Moves:"), moves, SAND).w + 4)[1]
    costliest = sorted(lapses.mistakes, key=lambda mistake: -mistake.cost)[: moves.w // MOVE_WIDTH]
    for index, mistake in enumerate(each for each in lapses.mistakes if each in costliest):
        place = Rect(moves.x + MOVE_WIDTH * index, moves.y + 1, MOVE_WIDTH - 2, moves.h - 1)
        tip = partial(Tip, worth(mistake), explanation(mistake, INK, INK))
        is_pointed = canvas.add(Spot(("lapse", mistake.move), place, partial(show, mistake), tip))
        canvas.fill(place, SKY if is_pointed else INK)
        canvas.number(mistake.move, place.centre, WHITE)


def paint_setback(canvas: Canvas, row: Rect, setback: Gap | Blow) -> None:
    if isinstance(setback, Gap):
        heading, glory, text = tr("The score"), setback.own - setback.winners, say(gap_line(setback))
    else:
        heading, glory, text = tr("The cards"), -setback.cost, say(blow_line(setback))
    room = _paint_row(canvas, row, "panel/stone", [(heading, SKY), (tr("{glory} Glory", glory=signed(glory)), GOLD)])
    canvas.paragraph(text, room.centred(room.w, lines_height([Line(text)], room.w)), WHITE)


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
    """Returns the room beside the headings."""
    canvas.panel(panel, row)
    label, rest = row.inset(7, 3).cut_left(100)
    for (text, colour), place in zip(headings, _lines(label, len(headings)), strict=True):
        canvas.text(text, place, colour)
    return rest


def _lines(area: Rect, count: int) -> list[Rect]:
    return area.centred(area.w, 13 * count).rows(13, count)
