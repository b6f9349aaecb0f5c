"""How a canvas fits a browser."""

from enum import Enum, auto
from math import ceil, floor

from attrs import frozen

from ethnos.hosting.messages import Viewport
from ethnos.ui.geometry import LARGEST_PAGE, SMALLEST_CANVAS, Rect, fit_canvas

TOUCH = 44
"""The least width and height of a button, in CSS pixels."""
COLUMN = 292
"""The width that the hand, its buttons and the tabs need."""

_LEAST_SCALE, _LEAST_WIDE_SCALE = 0.97, 1.38


class Shape(Enum):
    UPRIGHT = auto()
    SIDEWAYS = auto()
    WIDE = auto()
    """With room for the window's own table."""


_SMALLEST_CANVAS = {Shape.UPRIGHT: (COLUMN, 400), Shape.SIDEWAYS: (2 * COLUMN, 270), Shape.WIDE: SMALLEST_CANVAS}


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


def fit_viewport(viewport: Viewport, size: float = 1.0, must_be_wide: bool = False) -> Fit:
    """`size` is the player's setting. A browser that is too small for its canvas, or has been zoomed in, scrolls.

    The shape and the scale are those of the browser before it was zoomed, so that zooming changes how large things are.
    """
    width, height = viewport.width * viewport.zoom, viewport.height * viewport.zoom

    def largest_scale(shape: Shape) -> float:
        least_width, least_height = _SMALLEST_CANVAS[shape]
        return min(width / least_width, height / least_height)

    if must_be_wide or largest_scale(Shape.WIDE) >= _LEAST_WIDE_SCALE:
        shape, scale = Shape.WIDE, fit_canvas((round(width), round(height)), zoom=size)[1]
    else:
        shape = max(Shape.UPRIGHT, Shape.SIDEWAYS, key=largest_scale)
        scale = max(_LEAST_SCALE, min(2.0, largest_scale(shape)))
        crisp = floor(scale * viewport.density) / viewport.density
        scale = crisp if crisp >= max(_LEAST_SCALE, 0.9 * scale) else scale
    sides = zip((viewport.width, viewport.height), _SMALLEST_CANVAS[shape], LARGEST_PAGE, strict=True)
    across, down = (max(least, min(most, floor(side / scale + 1e-6))) for side, least, most in sides)
    return Fit(shape, Rect(0, 0, across, down), scale)
