"""A person's rating over their games, between the bots' fixed ratings."""

from collections.abc import Sequence

from ethnos.bots.levels import LADDER
from ethnos.language import say, tr
from ethnos.people.ratings import LEVEL_STEP, NEWCOMER, bot_rating
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Point, Rect
from ethnos.ui.palette import GOLD, SILVER, SLATE


def paint_rating_chart(canvas: Canvas, area: Rect, history: Sequence[int]) -> None:
    canvas.panel("panel/field", area)
    if not history:
        canvas.paragraph(tr("No rated game yet."), area.centred(area.w - 20, 13), SILVER, "centre")
        return
    ratings = [NEWCOMER, *history]
    low, high = min(ratings) - LEVEL_STEP // 5, max(ratings) + LEVEL_STEP
    plot = Rect(area.x + 32, area.y + 10, area.w - 100, area.h - 26)

    def place(game: int, rating: int) -> Point:
        return plot.x + plot.w * game // len(history), plot.bottom - plot.h * (rating - low) // (high - low)

    label_above = area.bottom
    for level in LADDER:
        rating = bot_rating(level.id)
        y = place(0, rating)[1]
        if low <= rating <= high and y <= label_above - 12:
            canvas.line([(plot.x, y), (plot.right, y)], SLATE)
            canvas.number(rating, (plot.x - 15, y), SILVER, None)
            canvas.text(say(level.name), Rect(plot.right + 6, y - 6, 60, 13), SILVER)
            label_above = y
    points = list({x: (x, y) for x, y in map(place, range(len(ratings)), ratings)}.values())
    for thickness in (0, 1):
        canvas.line([(x, y - thickness) for x, y in points], GOLD)
    canvas.number(0, (plot.x, plot.bottom + 8), SILVER, None)
    canvas.number(len(history), (plot.right, plot.bottom + 8), SILVER, None)
