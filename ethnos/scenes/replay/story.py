"""The head of a review's page: the accuracy, the story in sentences, and its picture."""

from functools import partial

from ethnos.coach.passages import Kind, Passage
from ethnos.coach.story import Split, Story
from ethnos.coach.story_words import signed
from ethnos.language import say, tr
from ethnos.narration.ages import age_numeral
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import HEADING
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import CORAL, GOLD, INK, LEAF, SAND, SILVER, SLATE, WHITE, WINE
from ethnos.ui.spots import Line, Spot, Tip


def paint_head(canvas: Canvas, area: Rect, story: Story, told: list[Passage]) -> None:
    """Paints the passages that open the story: the summary, and the Ages as a tip on the accuracy."""
    said = {each.kind: [say(each.title), *(say(remark.text) for remark in each.remarks)] for each in told[:2]}
    area = area.cut_bottom(3)[1]
    if story.turns:
        accuracy, area = area.cut_left(84)
        title, *ages = said[Kind.AGES]
        canvas.add(Spot("accuracy", accuracy, tip=partial(Tip, title, list(map(Line, ages)))))
        _paint_accuracy(canvas, accuracy, story)
    if story.turns and story.split:
        picture, area = area.cut_right(200)
        _paint_split(canvas, picture, story.split)
    *facts, last = said[Kind.SUMMARY]
    room = area.inset(8, 0).moved(0, 2)
    if facts:
        room = canvas.paragraph(facts[-1], room)  # the pictures on either side say the rest
    canvas.paragraph(last, room, WINE if facts else INK)


def _paint_accuracy(canvas: Canvas, area: Rect, story: Story) -> None:
    canvas.panel("panel/field", area)
    label, rest = area.inset(4).cut_top(14)
    figure, ages = rest.cut_top(30)
    canvas.text(tr("Accuracy"), label, SILVER, "centre")
    canvas.text(str(story.grade.accuracy), figure, GOLD, "centre", HEADING)
    for age, (grade, cell) in enumerate(zip(story.ages, ages.columns(len(story.ages)), strict=True), 1):
        numeral, number = cell.rows(15, 2)
        canvas.text(age_numeral(age), numeral, SILVER, "centre")
        canvas.text("-" if grade.accuracy is None else str(grade.accuracy), number, WHITE, "centre")


def _paint_split(canvas: Canvas, area: Rect, split: Split) -> None:
    """Bars to the left and right of a line that stands for the rivals' average."""
    canvas.panel("panel/field", area)
    parts = {
        tr("Your decisions"): split.own,
        tr("Your rivals'"): split.rivals,
        **({tr("Stand-in"): split.stand_in} if split.stand_in else {}),
        tr("The cards"): split.cards,
        tr("In all"): split.margin,
    }
    least, most = min(0, *parts.values()), max(0, *parts.values())
    labels, rest = area.inset(6).cut_left(100)
    figures, bars = rest.cut_left(30)
    step = labels.h // len(parts)

    def x_of(glory: int) -> int:
        return bars.x + (bars.w - 1) * (glory - least) // max(1, most - least)

    for index, (label, glory) in enumerate(parts.items()):
        y, is_sum = labels.y + step * index, index == len(parts) - 1
        canvas.text(label, labels._replace(y=y, h=step), GOLD if is_sum else SAND)
        canvas.text(signed(glory), figures._replace(y=y, w=figures.w - 4, h=step), GOLD if is_sum else WHITE, "right")
        left, right = sorted((x_of(0), x_of(glory)))
        canvas.fill(Rect(left, y + 4, right - left, step - 8), GOLD if is_sum else LEAF if glory > 0 else CORAL)
    canvas.fill(Rect(labels.x, labels.y + step * (len(parts) - 1), labels.w + rest.w, 1), SLATE)
    canvas.fill(Rect(x_of(0), bars.y, 1, bars.h), SILVER)
