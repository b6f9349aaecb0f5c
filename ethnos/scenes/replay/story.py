"""The parts of a review's page: the story with its picture, and a row for a habit or a finding."""

from collections.abc import Callable
from functools import partial

from ethnos.coach.review import BestMove, Finding, Mistake
from ethnos.coach.story import Lapses, Split, Story
from ethnos.coach.story_words import age_lines, signed, summary
from ethnos.language import say, tr
from ethnos.narration.ages import age_numeral
from ethnos.scenes.replay.finding import explanation, worth
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import HEADING, shortened
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import CORAL, GOLD, INK, LEAF, LIME, SAND, SILVER, SKY, SLATE, WHITE, WINE, Colour
from ethnos.ui.spots import Action, Line, Spot, Tip
from ethnos.ui.widgets import ICON_ROOM, draw_lines

COACH = "rival/master"
HEAD_HEIGHT, ROW_HEIGHT = 88, 45
MOVE_WIDTH = 30


def paint_head(canvas: Canvas, area: Rect, story: Story) -> None:
    area = area.cut_bottom(3)[1]
    if story.turns:
        accuracy, area = area.cut_left(84)
        _paint_accuracy(canvas, accuracy, story)
    if story.split:
        picture, area = area.cut_right(196)
        _paint_split(canvas, picture, story.split)
    *facts, last = map(say, summary(story))
    room = area.inset(8, 0).moved(0, 2)
    if facts:
        room = canvas.paragraph(" ".join(facts), room)
    canvas.paragraph(last, room, WINE if facts else INK)


def _paint_accuracy(canvas: Canvas, area: Rect, story: Story) -> None:
    canvas.add(Spot("accuracy", area, tip=partial(Tip, "", [Line(say(line)) for line in age_lines(story)])))
    canvas.panel("panel/field", area)
    label, rest = area.inset(4).cut_top(14)
    figure, ages = rest.cut_top(30)
    canvas.text(tr("Accuracy"), label, SILVER, "centre")
    canvas.text(str(story.grade.accuracy), figure, GOLD, "centre", HEADING)
    for age, (grade, cell) in enumerate(zip(story.ages, ages.columns(len(story.ages)), strict=True), 1):
        numeral, number = cell.rows(15, 2)
        canvas.text(age_numeral(age), numeral, SILVER, "centre")
        canvas.text(str(grade.accuracy), number, WHITE, "centre")


def _paint_split(canvas: Canvas, area: Rect, split: Split) -> None:
    """Bars to the left and right of a line that stands for the rivals' average."""
    canvas.panel("panel/field", area)
    parts = {
        tr("Your decisions"): split.own,
        tr("Your rivals'"): split.rivals,
        tr("The cards"): split.cards,
        tr("Final margin"): split.margin,
    }
    least, most = min(0, *parts.values()), max(0, *parts.values())
    labels, rest = area.inset(6).cut_left(94)
    figures, bars = rest.cut_left(30)

    def x_of(glory: int) -> int:
        return bars.x + (bars.w - 1) * (glory - least) // max(1, most - least)

    for index, (label, glory) in enumerate(parts.items()):
        y, is_sum = labels.y + 18 * index, index == len(parts) - 1
        canvas.text(label, labels._replace(y=y, h=18), GOLD if is_sum else SAND)
        canvas.text(signed(glory), figures._replace(y=y, w=figures.w - 4, h=18), GOLD if is_sum else WHITE, "right")
        left, right = sorted((x_of(0), x_of(glory)))
        canvas.fill(Rect(left, y + 4, right - left, 10), GOLD if is_sum else LEAF if glory > 0 else CORAL)
    canvas.fill(Rect(labels.x, labels.y + 18 * (len(parts) - 1), labels.w + rest.w, 1), SLATE)
    canvas.fill(Rect(x_of(0), bars.y, 1, bars.h), SILVER)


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


def paint_finding(canvas: Canvas, row: Rect, finding: Finding, show: Action) -> None:
    headings = [(tr("Move {number}", number=finding.move), SAND), (worth(finding), GOLD)]
    if is_best := isinstance(finding, BestMove):
        headings.insert(0, (tr("Best move"), LIME))
    right, words = _paint_row(canvas, row, "panel/wood_lit" if is_best else "panel/wood", headings).cut_right(14)
    for line, place in zip(explanation(finding, LIME, CORAL), _lines(words, 3), strict=True):
        draw_lines(canvas, place, [line._replace(text=shortened(line.text, place.w - ICON_ROOM))], WHITE)
    canvas.paste_centred("ui/right", right.centre)
    if canvas.add(Spot(("show", finding.move), row, show)):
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
