"""A chart with the moves of a game along the bottom, and a line for each player."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from ethnos.narration.ages import age_numeral
from ethnos.records.replay import Replay
from ethnos.scenes.seating import Seating
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened, width
from ethnos.ui.geometry import Point, Rect
from ethnos.ui.palette import NIGHT, SAND, SILVER, SLATE

WIDEST_NAME = 112
LEGEND_BEFORE_NAME = 58
LEGEND_ROW = 13
LEAST_GRID_GAP = 16
EMBLEM_GAP = 70

Curve = Mapping[int, Sequence[float]]
"""A value for each seat, by the number of moves played."""


class Plot:
    def __init__(self, game: Replay, area: Rect, highest: int, has_legend: bool = True) -> None:
        """The scale runs from 0 to `highest`."""
        self._game, self._area, self._highest = game, area, max(1, highest)
        self._seating = Seating.of(game.record)
        legend = LEGEND_BEFORE_NAME + min(WIDEST_NAME, max(map(width, self._seating.names)))
        left, right = 12 + 5 * len(str(highest)), legend + 6 if has_legend else 14
        self.rect = Rect(area.x + left, area.y + 20, area.w - left - right, area.h - 36)

    def place(self, move: int, value: float) -> Point:
        x, y, w, h = self.rect
        return x + w * move // max(1, len(self._game.moves)), y + h - round(h * value / self._highest)

    def paint_axes(self, canvas: Canvas) -> None:
        rect, ages = self.rect, [state.age for state in self._game.states]
        canvas.panel("panel/field", self._area)
        for value in range(0, self._highest + 1, grid_step(self._highest, max(1, rect.h // LEAST_GRID_GAP))):
            y = self.place(0, value)[1]
            canvas.line([(rect.x, y), (rect.right, y)], NIGHT if value else SLATE)
            canvas.number(value, (rect.x - 4 - 5 * len(str(value)) // 2, y), SILVER, None)
        for age in dict.fromkeys(ages):
            x = self.place(ages.index(age), 0)[0]
            canvas.line([(x, rect.y - 12), (x, rect.bottom)], SLATE)
            canvas.text(age_numeral(age), Rect(x + 4, rect.y - 16, 20, 13), SILVER)
            if x < rect.right - 20:
                canvas.number(ages.index(age), (x, rect.bottom + 8), SILVER, None)
        canvas.number(len(self._game.moves), (rect.right, rect.bottom + 8), SILVER, None)

    def paint_lines(self, canvas: Canvas, curve: Curve) -> None:
        """Each carries its player's emblem, for those who cannot tell the colours apart."""
        for seat in _lowest_first(curve):
            points = [self.place(move, values[seat]) for move, values in curve.items()]
            for thickness in (0, 1):
                canvas.line([(x, y - thickness) for x, y in points], self._seating.ink(seat))
            for x in range(self.rect.x + 24 + 11 * seat, points[-1][0] - 8, EMBLEM_GAP):
                canvas.paste_centred(self._seating.emblem(seat, "small"), next(p for p in points if p[0] >= x))

    def paint_legend(self, canvas: Canvas, curve: Curve, unit: str = "") -> None:
        """Each name and last value beside the end of its line, nudged apart."""
        rect, seats, last = self.rect, _lowest_first(curve), curve[max(curve)]
        y = rect.bottom + LEGEND_ROW
        for index, seat in enumerate(seats):
            highest_allowed = rect.y - 8 + LEGEND_ROW * (len(seats) - 1 - index)
            y = max(min(self.place(0, last[seat])[1], y - LEGEND_ROW), highest_allowed)
            canvas.paste_centred(self._seating.emblem(seat), (rect.right + 12, y))
            row = Rect(rect.right + 21, y - 6, self._area.right - rect.right - 25, LEGEND_ROW)
            name = row.cut_left(canvas.text(f"{last[seat]:.0f}{unit}", row).w + 4)[1]
            canvas.text(shortened(self._seating.names[seat], name.w), name, SAND)


def grid_step(highest: int, most_lines: int) -> int:
    """The smallest of 1, 2, 5, 10, 20 and so on that needs no more lines than that above zero."""
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if highest // step <= most_lines)


def _lowest_first(curve: Curve) -> list[int]:
    last = curve[max(curve)]
    return sorted(range(len(last)), key=last.__getitem__)
