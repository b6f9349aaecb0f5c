"""A canvas that only lists what is drawn on it, for a page to draw, and what is written on it, for a screen reader."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from ethnos.ui.canvas import SHADE, Align, Canvas, Sprite
from ethnos.ui.font import BODY, Font
from ethnos.ui.geometry import Point, Rect, Size
from ethnos.ui.palette import INK, WHITE, Colour
from ethnos.ui.spots import SpotName
from ethnos.ui.sprites import panel_corner


class Patch(NamedTuple):
    """A rectangle filled with a colour, or tiled with the sprite of that name. The page makes it at any size."""

    look: Colour | str
    rect: Rect
    corner: int = 0
    """How much of a panel's sprite is kept at each corner."""
    opacity: float = 1.0


Drawn = Sprite | Patch


class Passage(NamedTuple):
    """A heading, or an item of the list beneath one."""

    tag: Literal["h2", "li"]
    text: str


class PageCanvas(Canvas):
    def __init__(self, size: Size, pointed: SpotName = None, focused: SpotName = None) -> None:
        super().__init__(Image.new("RGB", (1, 1)), pointed, focused)
        self.rect = Rect(0, 0, *size)
        self.drawn: list[Drawn] = []
        self.passages: list[tuple[Rect, Passage]] = []

    def place(self, item: Sprite) -> None:
        self.drawn.append(item)

    def panel(self, name: str, rect: Rect) -> None:
        self.drawn.append(Patch(name, rect, panel_corner(name, rect.size)))

    def tile(self, name: str, rect: Rect) -> None:
        self.drawn.append(Patch(name, rect))

    def fill(self, rect: Rect, colour: Colour) -> None:
        if rect.w > 0 and rect.h > 0:
            self.drawn.append(Patch(colour, rect))

    def shade(self, rect: Rect, amount: float = SHADE) -> None:
        self.drawn.append(Patch(INK, rect, opacity=amount))

    def line(self, points: list[Point], colour: Colour) -> None:
        if points:
            left, top = map(min, zip(*points, strict=True))
            self.paste(_stroke(tuple((x - left, y - top) for x, y in points), colour), (left, top))

    def text(self, text: str, rect: Rect, colour: Colour = WHITE, align: Align = "left", font: Font = BODY) -> Rect:
        drawn = super().text(text, rect, colour, align, font)
        is_heading = font is not BODY and any(map(str.isalpha, text))
        self.passages.append((drawn, Passage("h2" if is_heading else "li", text)))
        return drawn

    def paragraph(self, text: str, rect: Rect, colour: Colour = INK, align: Align = "left") -> Rect:
        first = len(self.passages)
        rest = super().paragraph(text, rect, colour, align)
        self.passages[first:] = [(line, Passage("li", text)) for line, _ in self.passages[first : first + 1]]
        return rest

    def words_in(self, rect: Rect) -> str:
        return ", ".join(passage.text for line, passage in self.passages if rect.contains(line.centre))

    def outline(self, within: Sequence[Rect], without: Sequence[Rect] = ()) -> tuple[Passage, ...]:
        """What is written in some places and not in others. Words that stand in a row make one item."""
        told: list[Passage] = []
        last = None
        for line, passage in self.passages:
            at = line.centre
            if passage.text and any(r.contains(at) for r in within) and not any(r.contains(at) for r in without):
                if last and abs(last[1] - at[1]) < 4 and passage.tag == told[-1].tag:
                    passage = passage._replace(text=f"{told.pop().text}, {passage.text}")
                told.append(passage)
                last = at
        return tuple(told)


@lru_cache(maxsize=64)
def _stroke(points: tuple[Point, ...], colour: Colour) -> Image.Image:
    right, bottom = map(max, zip(*points, strict=True))
    image = Image.new("RGBA", (right + 1, bottom + 1))
    ImageDraw.Draw(image).line(points, colour)
    return image
