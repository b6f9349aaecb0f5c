"""How a canvas fits a browser."""

from enum import Enum, auto
from math import ceil, floor

from attrs import frozen

from ethnos.hosting.messages import Viewport
from ethnos.ui.geometry import Rect

TOUCH = 44
"""The least width and height of a button, in CSS pixels."""
COLUMN = 292
"""The width that the hand, its buttons and the tabs need."""

_LEAST_SCALE = 0.97
_LARGEST_CANVAS = (1280, 900)


class Shape(Enum):
    UPRIGHT = auto()
    SIDEWAYS = auto()
    WIDE = auto()
    """With room for the whole table."""


_SMALLEST_CANVAS = {Shape.UPRIGHT: (COLUMN, 400), Shape.SIDEWAYS: (2 * COLUMN, 270), Shape.WIDE: (912, 470)}


@frozen
class Fit:
    shape: Shape
    canvas: Rect
    scale: float
    """CSS pixels to a pixel of the canvas."""

    @property
    def touch(self) -> int:
        """The least width and height of a button on the canvas."""
        return max(30, ceil((TOUCH + 0.1) / self.scale))


def fit_viewport(viewport: Viewport) -> Fit:
    """A browser that is smaller than any canvas scrolls."""

    def largest_scale(shape: Shape) -> float:
        width, height = _SMALLEST_CANVAS[shape]
        return min(viewport.width / width, viewport.height / height)

    is_wide = largest_scale(Shape.WIDE) >= 1
    shape = Shape.WIDE if is_wide else max(Shape.UPRIGHT, Shape.SIDEWAYS, key=largest_scale)
    scale = max(_LEAST_SCALE, largest_scale(shape) if is_wide else min(2.0, largest_scale(shape)))
    crisp = floor(scale * viewport.density) / viewport.density
    if crisp >= max(_LEAST_SCALE, 0.9 * scale):
        scale = crisp
    (least_width, least_height), (most_width, most_height) = _SMALLEST_CANVAS[shape], _LARGEST_CANVAS
    width = max(least_width, min(most_width, floor(viewport.width / scale)))
    height = max(least_height, min(most_height, floor(viewport.height / scale)))
    return Fit(shape, Rect(0, 0, width, height), scale)
