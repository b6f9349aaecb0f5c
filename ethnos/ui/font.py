"""Lines of text. Glyphs are made with Pillow, so text is the same on every system."""

import unicodedata
from functools import lru_cache

from PIL import Image

from ethnos.ui.glyphs import BODY as BODY
from ethnos.ui.glyphs import GRAND as GRAND
from ethnos.ui.glyphs import HEADING as HEADING
from ethnos.ui.glyphs import Font as Font
from ethnos.ui.glyphs import can_draw, glyph
from ethnos.ui.glyphs import has_glyph as has_glyph
from ethnos.ui.palette import Colour
from ethnos.ui.sprites import halo, silhouette, sprite

NUMERAL_HEIGHT = 7
_NUMERAL_NAMES = {"+": "plus", "-": "minus", "×": "times", "/": "slash"}


def undrawable(text: str) -> str:
    """The characters of a text that would show as crossed boxes."""
    return "".join(character for character in unicodedata.normalize("NFC", text) if not can_draw(character))


@lru_cache(maxsize=4096)
def width(text: str, font: Font = BODY) -> int:
    return sum(glyph(character, font).width for character in unicodedata.normalize("NFC", text))


@lru_cache(maxsize=512)
def lettering(text: str, colour: Colour, font: Font = BODY, shadow: Colour | None = None) -> Image.Image:
    """One line of text. Its capitals start `font.ascent` pixels down."""
    mask = Image.new("L", (width(text, font) + 1, font.height))
    x = 0
    for character in unicodedata.normalize("NFC", text):
        shape = glyph(character, font)
        mask.paste(shape, (x, 0))
        x += shape.width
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
        room -= glyph(character, font).width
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
