"""A picture being drawn, at one pixel to the art's pixel, and the spots in it."""

import math
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from ethnos.ui import font as fonts
from ethnos.ui.font import BODY, Font
from ethnos.ui.geometry import Place, Point, Rect
from ethnos.ui.palette import INK, WHITE, Colour
from ethnos.ui.spots import Spot, SpotName
from ethnos.ui.sprites import ground, nine_slice, shaded, sprite

Align = Literal["left", "centre", "right"]
SHADE = 0.4


class Sprite(NamedTuple):
    """A picture with its top left corner, which may lie between pixels. It is scaled and turned about its centre."""

    picture: Image.Image
    x: float
    y: float
    scale: float = 1.0
    angle: float = 0.0
    """In degrees, clockwise."""
    opacity: float = 1.0

    @property
    def centre(self) -> Place:
        return self.x + self.picture.width / 2, self.y + self.picture.height / 2


def _transformed(item: Sprite) -> Image.Image:
    size = max(1, round(item.picture.width * item.scale)), max(1, round(item.picture.height * item.scale))
    image = item.picture.convert("RGBA").resize(size, Image.Resampling.NEAREST).rotate(-item.angle, expand=True)
    image.putalpha(image.getchannel("A").point(lambda alpha: round(alpha * item.opacity)))
    return image


class Canvas:
    def __init__(self, image: Image.Image, pointed: SpotName = None, focused: SpotName = None) -> None:
        self.image = image
        self.rect = Rect(0, 0, *image.size)
        self.pointed = pointed
        """The name of the spot under the mouse, or under the keyboard's focus."""
        self.focused = focused
        self.spots: list[Spot] = []
        self.texts: list[tuple[Rect, str]] = []
        """Each line drawn, and where. With `cut`, this is what layout tests read."""
        self.cut: list[str] = []
        """Text that did not fit."""

    def add(self, spot: Spot) -> bool:
        """Adds a spot, and says whether it is being pointed at."""
        self.spots.append(spot)
        return spot.name == self.pointed

    def place(self, item: Sprite) -> None:
        """Every picture reaches a frame through here."""
        image, x, y, scale, angle, opacity = item
        if scale != 1 or angle or opacity < 1:
            image, (x, y) = _transformed(item), item.centre
            x, y = x - image.width / 2, y - image.height / 2
        self.image.paste(image, (math.floor(x + 0.5), math.floor(y + 0.5)), image if image.mode == "RGBA" else None)

    def paste(self, picture: Image.Image | str, corner: Point) -> Rect:
        """Draws a picture, or the sprite of that name."""
        image = sprite(picture) if isinstance(picture, str) else picture
        self.place(Sprite(image, *corner))
        return Rect(*corner, *image.size)

    def paste_centred(self, picture: Image.Image | str, centre: Point) -> Rect:
        image = sprite(picture) if isinstance(picture, str) else picture
        return self.paste(image, (centre[0] - image.width // 2, centre[1] - image.height // 2))

    def paste_moving(
        self, picture: Image.Image | str, centre: Place, scale: float = 1.0, angle: float = 0.0, opacity: float = 1.0
    ) -> None:
        image = sprite(picture) if isinstance(picture, str) else picture
        self.place(Sprite(image, centre[0] - image.width // 2, centre[1] - image.height // 2, scale, angle, opacity))

    def panel(self, name: str, rect: Rect) -> None:
        self.paste(nine_slice(name, rect.size), rect.corner)

    def tile(self, name: str, rect: Rect) -> None:
        self.paste(ground(name, rect.size), rect.corner)

    def fill(self, rect: Rect, colour: Colour) -> None:
        if rect.w > 0 and rect.h > 0:
            self.image.paste(colour, (rect.x, rect.y, rect.right, rect.bottom))

    def shade(self, rect: Rect) -> None:
        self.image.paste(shaded(self.image.crop((rect.x, rect.y, rect.right, rect.bottom)), SHADE), rect.corner)

    def frame(self, rect: Rect, colour: Colour) -> None:
        for cut in (rect.cut_top, rect.cut_bottom, rect.cut_left, rect.cut_right):
            self.fill(cut(1)[0], colour)

    def line(self, points: list[Point], colour: Colour) -> None:
        ImageDraw.Draw(self.image).line(points, colour)

    def text(self, text: str, rect: Rect, colour: Colour = WHITE, align: Align = "left", font: Font = BODY) -> Rect:
        """One line, in the middle of the rectangle's height. Light text gets a shadow."""
        shown = fonts.shortened(text, rect.w, font)
        if shown != text:
            self.cut.append(text)
        width = fonts.width(shown, font)
        x = rect.x + {"left": 0, "centre": (rect.w - width + 1) // 2, "right": rect.w - width}[align]
        drawn = Rect(x, rect.y + (rect.h - font.capitals) // 2, width, font.capitals)
        if shown:
            shadow = INK if sum(colour) > 460 else None
            self.paste(fonts.lettering(shown, colour, font, shadow), (x, drawn.y - font.ascent))
            self.texts.append((drawn, shown))
        return drawn

    def paragraph(self, text: str, rect: Rect, colour: Colour = INK, align: Align = "left") -> Rect:
        """Wrapped text from the top of the rectangle. Returns the room left below it."""
        lines, room = fonts.wrapped(text, rect.w), max(0, rect.h // BODY.line)
        if len(lines) > room:
            self.cut.append(text)
            lines = (*lines[: room - 1], " ".join(lines[room - 1 :])) if room else ()
        for line in lines:
            row, rect = rect.cut_top(BODY.line)
            self.text(line, row, colour, align)
        return rect

    def number(self, value: int | str, centre: Point, colour: Colour = WHITE, edge: Colour | None = INK) -> Rect:
        """Small figures."""
        return self.paste_centred(fonts.numerals(str(value), colour, edge), centre)
