"""What moves over a still picture, as a list of sprites. The window draws it with Arcade, and all else with Pillow."""

from functools import lru_cache

from PIL import Image, ImageDraw

from ethnos.ui.canvas import SHADE, Canvas, Sprite
from ethnos.ui.geometry import Point, Rect, Size
from ethnos.ui.palette import INK, Colour


class Overlay(Canvas):
    """A canvas that leaves its image as it is, and lists what is drawn over it."""

    def __init__(self, still: Image.Image) -> None:
        super().__init__(still)
        self.sprites: list[Sprite] = []

    def place(self, item: Sprite) -> None:
        self.sprites.append(item)

    def fill(self, rect: Rect, colour: Colour) -> None:
        if rect.w > 0 and rect.h > 0:
            self.paste(_block(rect.size, colour), rect.corner)

    def shade(self, rect: Rect) -> None:
        self.place(Sprite(_block(rect.size, INK), *rect.corner, opacity=SHADE))

    def line(self, points: list[Point], colour: Colour) -> None:
        drawn = Image.new("RGBA", self.rect.size)
        ImageDraw.Draw(drawn).line(points, colour)
        if box := drawn.getbbox():
            self.paste(drawn.crop(box), box[:2])

    def flattened(self) -> Image.Image:
        """The still picture with the sprites on it, each at its nearest pixel."""
        canvas = Canvas(self.image.copy())
        for item in self.sprites:
            canvas.place(item)
        return canvas.image


@lru_cache(maxsize=64)
def _block(size: Size, colour: Colour) -> Image.Image:
    return Image.new("RGBA", size, colour)
