"""The places in a picture that answer to the mouse and the keyboard."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from attrs import frozen
from PIL import Image

from ethnos.ui.geometry import Point, Rect
from ethnos.ui.palette import Colour
from ethnos.ui.text_field import TextField

Action = Callable[[], object]
SpotName = Hashable
"""A word for a fixed control, such as `undo`. One of many alike has a frozen value that says which it is."""

MAIN_KEY = "space"
"""The key of a screen's main action, which is also where the keyboard's focus starts."""

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Line(NamedTuple):
    """A sentence in a tooltip or a panel, after an optional sprite."""

    text: str
    icon: str | None = None
    colour: Colour | None = None


@frozen
class Tip:
    title: str
    lines: Sequence[Line] = ()
    picture: Image.Image | None = None
    picture_below: bool = False
    """Under the words, instead of beside them."""


@frozen
class Cargo:
    """What is carried when a spot is dragged, and what happens where it is let go."""

    picture: Image.Image
    drop: Callable[[Point], object]


@frozen
class Spot:
    """`name` stays the same from picture to picture, whatever the language, so focus and tests can follow it."""

    name: SpotName
    rect: Rect
    action: Action | None = None
    tip: Callable[[], Tip] | None = None
    keys: tuple[str, ...] = ()
    other_action: Action | None = None
    """For the right button, or Shift and Enter."""
    drag: Callable[[Point], object] | None = None
    field: TextField | None = None
    shape: Callable[[Point], bool] | None = None
    """Which points count, where that is not simply the rectangle."""
    let_go: Action | None = None
    """For when the key or button that made it act is released."""
    hold: Action | None = None
    """For when that key or button has stayed down for a moment."""
    cargo: Cargo | None = None
    """A spot with cargo acts when the button is released, unless it has been dragged."""
    label: str = ""
    """Its name for a screen reader, where the words in it or its tip's title would not do."""
    is_chosen: bool = False

    def covers(self, point: Point) -> bool:
        return self.shape(point) if self.shape else self.rect.contains(point)

    @property
    def is_control(self) -> bool:
        return bool(self.action or self.field)


def spot_at(spots: Sequence[Spot], point: Point) -> Spot | None:
    """The last drawn lies on top."""
    return next((spot for spot in reversed(spots) if spot.covers(point)), None)


def spot_named(spots: Sequence[Spot], name: SpotName) -> Spot | None:
    return next((spot for spot in spots if spot.name == name), None)


def spot_for_key(spots: Sequence[Spot], key: str) -> Spot | None:
    return next((spot for spot in reversed(spots) if key in spot.keys), None)


def first_spot(spots: Sequence[Spot]) -> Spot | None:
    return spot_for_key(spots, MAIN_KEY) or next((spot for spot in spots if spot.is_control), None)


def next_control(spots: Sequence[Spot], start: Spot, step: int) -> Spot:
    """The control after or before this spot, in drawing order."""
    ring = [spot for spot in spots if spot.is_control or spot is start]
    return ring[(ring.index(start) + step) % len(ring)]


def nearest_control(spots: Sequence[Spot], point: Point) -> Spot | None:
    def distance(spot: Spot) -> int:
        return abs(spot.rect.centre[0] - point[0]) + abs(spot.rect.centre[1] - point[1])

    return min((spot for spot in spots if spot.is_control), key=distance, default=None)


def neighbour(spots: Sequence[Spot], start: Spot, direction: str) -> Spot:
    """The nearest spot that way, preferring those in line; `start` itself at the edge."""
    (dx, dy), here = DIRECTIONS[direction], start.rect

    def ahead(spot: Spot) -> int:
        return (spot.rect.centre[0] - here.centre[0]) * dx + (spot.rect.centre[1] - here.centre[1]) * dy

    def aside(spot: Spot) -> int:
        there = spot.rect
        gaps = (there.y - here.bottom, here.y - there.bottom) if dx else (there.x - here.right, here.x - there.right)
        off_centre = abs((there.centre[0] - here.centre[0]) * dy + (there.centre[1] - here.centre[1]) * dx)
        return 6 * max(0, max(gaps) + 4) + off_centre // 4

    return min((spot for spot in spots if ahead(spot) > 4), key=lambda spot: ahead(spot) + aside(spot), default=start)
