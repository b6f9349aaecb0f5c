"""Movement over time. `t` runs from 0 to 1."""

import math

from ethnos.ui.geometry import Point


def ease(t: float) -> float:
    """Slow at both ends."""
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def part(t: float, start: float, end: float) -> float:
    """How far `t` is through a stretch of the whole."""
    return max(0.0, min(1.0, (t - start) / (end - start)))


def along(start: Point, end: Point, t: float, arc: int = 0) -> Point:
    """A point on the way, lifted by up to `arc` pixels in the middle."""
    lift = arc * math.sin(math.pi * t)
    return round(start[0] + (end[0] - start[0]) * t), round(start[1] + (end[1] - start[1]) * t - lift)
