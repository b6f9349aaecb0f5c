"""Sparks, flames and the like. Where each one is follows from the moment alone, so any frame can be drawn again."""

import math
from collections.abc import Sequence
from functools import lru_cache

from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Place
from ethnos.ui.tweens import ease_out

SPARKS = ("ui/new", "ui/spark0", "ui/spark0", "ui/spark1")


@lru_cache(maxsize=4096)
def scattered(*numbers: int) -> float:
    """A number from 0 to 1 that looks random, and is always the same for the same arguments."""
    mixed = sum(number * weight for number, weight in zip(numbers, (12.9898, 78.233, 37.719), strict=False))
    return math.sin(mixed + 1) * 43758.5453 % 1


def paint_particle(canvas: Canvas, stages: Sequence[str], place: Place, age: float) -> None:
    """As its age runs from 0 to 1 it goes through its pictures, and at last fades."""
    if 0 <= age < 1:
        canvas.paste_moving(stages[int(age * len(stages))], place, opacity=min(1, 3 * (1 - age)))


def paint_burst(canvas: Canvas, stages: Sequence[str], centre: Place, radius: float, t: float, count: int = 14) -> None:
    """Particles fly out all round, some further than others, and begin to fall."""
    for index in range(count):
        angle = math.tau * (index + scattered(index, count)) / count
        reach = radius * (0.55 + 0.45 * scattered(index, count, 1)) * ease_out(t)
        fall = 0.2 * radius * t * t
        paint_particle(
            canvas, stages, (centre[0] + reach * math.cos(angle), centre[1] + reach * math.sin(angle) + fall), t
        )
