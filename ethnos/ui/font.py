"""Jersey at its native sizes. Glyphs are made with Pillow, so text is the same on every system."""

import unicodedata
from functools import cache, lru_cache

from attrs import frozen
from PIL import Image, ImageDraw, ImageFont

from ethnos.ui.assets import ASSETS
from ethnos.ui.palette import Colour
from ethnos.ui.sprites import halo, silhouette, sprite


@frozen
class Font:
    """Drawn `oversize` times too large at `points` and then shrunk, each font pixel lands on one of ours."""

    capitals: int
    points: int
    oversize: int
    ascent: int
    """Room above the capitals, for accents."""
    descent: int
    line: int


BODY = Font(capitals=10, points=56, oversize=3, ascent=5, descent=5, line=13)
HEADING = Font(capitals=15, points=54, oversize=2, ascent=6, descent=6, line=21)
GRAND = Font(capitals=25, points=123, oversize=3, ascent=8, descent=9, line=34)

NUMERAL_HEIGHT = 7
_NUMERAL_NAMES = {"+": "plus", "-": "minus", "×": "times", "/": "slash"}
_NEVER_A_CHARACTER = "\uffff"
_BLACK_OR_WHITE = [0] * 128 + [255] * 128


@cache
def _face(font: Font) -> ImageFont.FreeTypeFont:
    with (ASSETS / "fonts" / f"Jersey{font.capitals}.ttf").open("rb") as file:
        return ImageFont.truetype(file, font.points, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=2048)
def _rasterise(character: str, font: Font) -> Image.Image:
    face, scale = _face(font), font.oversize
    size = (round(face.getlength(character) / scale), font.ascent + font.capitals + font.descent)
    large = Image.new("L", (size[0] * scale, size[1] * scale))
    ImageDraw.Draw(large).text((0, (font.ascent + font.capitals) * scale), character, 255, face, "ls")
    return large.resize(size, Image.Resampling.NEAREST).point(_BLACK_OR_WHITE) if size[0] else large


@lru_cache(maxsize=2048)
def has_glyph(character: str, font: Font = BODY) -> bool:
    if unicodedata.category(character)[0] in "CM" or character in "\u2028\u2029":
        return False
    mask = _rasterise(character, font)
    return mask.width > 0 and mask != _rasterise(_NEVER_A_CHARACTER, font)


@lru_cache(maxsize=2048)
def _glyph(character: str, font: Font) -> Image.Image:
    if has_glyph(character, font):
        return _rasterise(character, font)
    stand_in = Image.new("L", (font.capitals * 4 // 5, font.ascent + font.capitals + font.descent))
    box = (0, font.ascent, stand_in.width - 2, font.ascent + font.capitals - 1)
    ImageDraw.Draw(stand_in).rectangle(box, outline=255)
    ImageDraw.Draw(stand_in).line(box, 255)
    return stand_in


@lru_cache(maxsize=4096)
def width(text: str, font: Font = BODY) -> int:
    return sum(_glyph(character, font).width for character in unicodedata.normalize("NFC", text))


@lru_cache(maxsize=512)
def lettering(text: str, colour: Colour, font: Font = BODY, shadow: Colour | None = None) -> Image.Image:
    """One line of text. Its capitals start `font.ascent` pixels down."""
    mask = Image.new("L", (width(text, font) + 1, font.ascent + font.capitals + font.descent))
    x = 0
    for character in unicodedata.normalize("NFC", text):
        glyph = _glyph(character, font)
        mask.paste(glyph, (x, 0))
        x += glyph.width
    image = Image.new("RGBA", mask.size)
    if shadow:
        image.paste(shadow, (1, 1), mask)
    image.paste(colour, (0, 0), mask)
    return image


@lru_cache(maxsize=512)
def numerals(text: str, colour: Colour, edge: Colour | None = None) -> Image.Image:
    """Small figures for counts in tight places, with a margin of one pixel that `edge` fills."""
    mask = Image.new("L", (5 * len(text) + 1, NUMERAL_HEIGHT + 2))
    for index, character in enumerate(text):
        mask.paste(sprite(f"numeral/{_NUMERAL_NAMES.get(character, character)}").getchannel("A"), (1 + 5 * index, 1))
    image = silhouette(mask, colour)
    if edge:
        image.paste(edge, mask=halo(mask))
    return image


def shortened(text: str, room: int, font: Font = BODY) -> str:
    """The text, or as much as fits before an ellipsis."""
    if width(text, font) <= room:
        return text
    return text[: _fitting(text, room - width("…", font), font)].rstrip() + "…"


def _fitting(text: str, room: int, font: Font) -> int:
    """How many of the text's first characters fit."""
    for count, character in enumerate(text):
        room -= _glyph(character, font).width
        if room < 0:
            return count
    return len(text)


@lru_cache(maxsize=2048)
def wrapped(text: str, room: int, font: Font = BODY) -> tuple[str, ...]:
    """Lines that fit, broken at spaces, or inside a word that is too long for a line of its own."""
    lines = []
    while width(text, font) > room:
        count = max(1, _fitting(text, room, font))
        space = text.rfind(" ", 1, count + 1)
        end = space if space > 0 else count
        lines.append(text[:end])
        text = text[end:].lstrip(" ")
    return (*lines, text)
