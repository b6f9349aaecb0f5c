"""Rectangles in canvas pixels, from the top left, and how a canvas fits a window."""

import math
from typing import NamedTuple

Point = tuple[int, int]
Place = tuple[float, float]
"""A point that may lie between pixels."""
Size = tuple[int, int]

SMALLEST_CANVAS = (640, 340)
LARGEST_PAGE = (1280, 900)
"""The largest canvas that a browser gets."""
_NEARLY_WHOLE = 1.03


class Rect(NamedTuple):
    x: int
    y: int
    w: int
    h: int

    @property
    def right(self) -> int:
        return self.x + self.w

    @property
    def bottom(self) -> int:
        return self.y + self.h

    @property
    def corner(self) -> Point:
        return self.x, self.y

    @property
    def size(self) -> Size:
        return self.w, self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w // 2, self.y + self.h // 2

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def holds(self, other: "Rect") -> bool:
        return self.x <= other.x and self.y <= other.y and other.right <= self.right and other.bottom <= self.bottom

    def overlaps(self, other: "Rect") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def moved(self, dx: int, dy: int) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: int, dy: int | None = None) -> "Rect":
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def centred(self, w: int, h: int) -> "Rect":
        """A rectangle of this size in the middle of this one."""
        return Rect(self.x + (self.w - w) // 2, self.y + (self.h - h) // 2, w, h)

    def kept_inside(self, bounds: "Rect") -> "Rect":
        x = max(bounds.x, min(self.x, bounds.right - self.w))
        return Rect(x, max(bounds.y, min(self.y, bounds.bottom - self.h)), self.w, self.h)

    def cut_top(self, h: int) -> tuple["Rect", "Rect"]:
        """A strip off the top, and the rest. The other cuts also give the strip first."""
        return Rect(self.x, self.y, self.w, h), Rect(self.x, self.y + h, self.w, self.h - h)

    def cut_bottom(self, h: int) -> tuple["Rect", "Rect"]:
        return self.cut_top(self.h - h)[::-1]

    def cut_left(self, w: int) -> tuple["Rect", "Rect"]:
        return Rect(self.x, self.y, w, self.h), Rect(self.x + w, self.y, self.w - w, self.h)

    def cut_right(self, w: int) -> tuple["Rect", "Rect"]:
        return self.cut_left(self.w - w)[::-1]

    def columns(self, count: int, gap: int = 0) -> list["Rect"]:
        w = (self.w - gap * (count - 1)) // count
        return [Rect(self.x + index * (w + gap), self.y, w, self.h) for index in range(count)]

    def rows(self, height: int, count: int, gap: int = 0) -> list["Rect"]:
        return [Rect(self.x, self.y + index * (height + gap), self.w, height) for index in range(count)]


def fit_canvas(window: Size, exact: bool = False, zoom: float = 1.0) -> tuple[Size, float]:
    """The canvas that covers a window, and its scale: the largest at which the smallest canvas fits, times `zoom`.

    The scale is a whole number if that costs next to nothing, or if `exact` asks for one.
    """
    (width, height), (least_width, least_height) = window, SMALLEST_CANVAS
    scale = max(1, zoom * min(width / least_width, height / least_height))
    if exact or scale < _NEARLY_WHOLE * int(scale):
        scale = int(scale)
    across, down = (math.ceil(round(side / scale, 6)) for side in window)
    return (max(least_width, across), max(least_height, down)), scale
