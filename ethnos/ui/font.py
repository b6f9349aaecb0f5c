"""Lines of text. Glyphs are made with Pillow, so text is the same on every system."""

import unicodedata
from functools import cache, lru_cache

from attrs import frozen
from PIL import Image, ImageChops, ImageDraw, ImageFont

from ethnos.ui.assets import ASSETS
from ethnos.ui.palette import Colour
from ethnos.ui.sprites import halo, silhouette, sprite


@frozen(eq=False)
class Font:
    """Drawn `oversize` times too large at `points` and then shrunk, each font pixel lands on one of ours."""

    capitals: int
    points: int
    oversize: int
    ascent: int
    """Room above the capitals, for accents."""
    descent: int
    line: int

    @property
    def height(self) -> int:
        return self.ascent + self.capitals + self.descent


BODY = Font(capitals=10, points=56, oversize=3, ascent=5, descent=5, line=13)
HEADING = Font(capitals=15, points=54, oversize=2, ascent=6, descent=6, line=21)
GRAND = Font(capitals=25, points=123, oversize=3, ascent=10, descent=9, line=34)

_NEVER_A_CHARACTER = "\uffff"
_VARIATION_SELECTORS = "\ufe0e\ufe0f"
_BLACK_OR_WHITE = [0] * 128 + [255] * 128
_UNIFONT_SIZE, _UNIFONT_BASELINE, _UNIFONT_CAPITALS = 16, 14, 10


@lru_cache(maxsize=2048)
def glyph(character: str, font: Font) -> Image.Image:
    if character in _VARIATION_SELECTORS:
        return Image.new("L", (0, font.height))
    if has_glyph(character, font):
        return _from_jersey(character, font)
    return _from_unifont(character, font) if can_draw(character) else _stand_in(font)


@lru_cache(maxsize=2048)
def has_glyph(character: str, font: Font = BODY) -> bool:
    """Whether Jersey has it."""
    if not _stands_alone(character):
        return False
    mask = _from_jersey(character, font)
    return mask.width > 0 and mask != _from_jersey(_NEVER_A_CHARACTER, font)


def can_draw(character: str) -> bool:
    """This Unifont has all of Unicode's first plane, and none of the others, where most emoji are."""
    return character in _VARIATION_SELECTORS or (_stands_alone(character) and character < _NEVER_A_CHARACTER)


def _stands_alone(character: str) -> bool:
    """Text is drawn a character at a time from left to right, which rules out marks, Arabic and Hebrew."""
    kind, direction = unicodedata.category(character), unicodedata.bidirectional(character)
    return kind[0] not in "CM" and kind not in ("Zl", "Zp") and direction not in ("R", "AL")


@cache
def _face(name: str, points: int) -> ImageFont.FreeTypeFont:
    with (ASSETS / "fonts" / name).open("rb") as file:
        return ImageFont.truetype(file, points, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=2048)
def _from_jersey(character: str, font: Font) -> Image.Image:
    face, scale = _face(f"Jersey{font.capitals}.ttf", font.points), font.oversize
    size = (round(face.getlength(character) / scale), font.height)
    large = Image.new("L", (size[0] * scale, size[1] * scale))
    ImageDraw.Draw(large).text((0, (font.ascent + font.capitals) * scale), character, 255, face, "ls")
    return large.resize(size, Image.Resampling.NEAREST).point(_BLACK_OR_WHITE) if size[0] else large


def _from_unifont(character: str, font: Font) -> Image.Image:
    """Narrow letters are made bold and set close, to match Jersey. Wide ones have no room for that."""
    face = _face("Unifont.otf", _UNIFONT_SIZE)
    advance = round(face.getlength(character))
    mask = Image.new("L", (advance + 2, _UNIFONT_SIZE))
    ImageDraw.Draw(mask).text((0, _UNIFONT_BASELINE), character, 255, face, "ls")
    mask = mask.point(_BLACK_OR_WHITE)
    if advance < _UNIFONT_SIZE:
        thicker = ImageChops.subtract(ImageChops.offset(mask, 1, 0), ImageChops.offset(mask, -1, 0))  # keeps thin gaps
        mask = ImageChops.lighter(mask, thicker)
    left, _, right, _ = mask.getbbox() or (0, 0, advance // 2, 0)
    mask, scale = mask.crop((left, 0, right + 1, mask.height)), font.capitals / _UNIFONT_CAPITALS
    mask = mask.resize((round(mask.width * scale), round(mask.height * scale)), Image.Resampling.NEAREST)
    placed = Image.new("L", (mask.width, font.height))
    placed.paste(mask, (0, font.ascent + font.capitals - round(_UNIFONT_BASELINE * scale)))
    return placed


def _stand_in(font: Font) -> Image.Image:
    mask = Image.new("L", (font.capitals * 4 // 5, font.height))
    box = (0, font.ascent, mask.width - 2, font.ascent + font.capitals - 1)
    ImageDraw.Draw(mask).rectangle(box, outline=255)
    ImageDraw.Draw(mask).line(box, 255)
    return mask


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
