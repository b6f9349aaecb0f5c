"""The shipped sprites, and pictures made from them. Results are cached, so never draw on one."""

from functools import cache, lru_cache

from PIL import Image, ImageChops

from ethnos.ui.assets import ASSETS
from ethnos.ui.geometry import Size
from ethnos.ui.palette import INK, Colour

BEHIND_A_SHEET = 0.55


@cache
def sprite(name: str) -> Image.Image:
    return Image.open(ASSETS / "sprites" / f"{name}.png").convert("RGBA")


def tiled(tile: Image.Image, size: Size) -> Image.Image:
    image = Image.new("RGBA", size)
    for y in range(0, size[1], tile.height):
        for x in range(0, size[0], tile.width):
            image.paste(tile, (x, y))
    return image


@lru_cache(maxsize=96)
def nine_slice(name: str, size: Size) -> Image.Image:
    """A panel or button at any size: its corners kept, its edges and centre tiled."""
    source = sprite(name)
    corner = panel_corner(name, size)

    def spans(have: int, want: int) -> list[tuple[int, int, int, int]]:
        middle = (corner, have - corner, corner, want - 2 * corner)
        return [(0, corner, 0, corner), middle, (have - corner, have, want - corner, corner)]

    image = Image.new("RGBA", size)
    for top, bottom, y, h in spans(source.height, size[1]):
        for left, right, x, w in spans(source.width, size[0]):
            if w and h:
                image.paste(tiled(source.crop((left, top, right, bottom)), (w, h)), (x, y))
    is_opaque = source.getchannel("A").getextrema() == (255, 255)
    return image.convert("RGB") if is_opaque else image  # which pastes faster


def panel_corner(name: str, size: Size) -> int:
    """The side of the corners that a panel keeps."""
    return min(8 if sprite(name).height >= 48 else 4, size[0] // 2, size[1] // 2)


@lru_cache(maxsize=4)
def ground(name: str, size: Size) -> Image.Image:
    """An opaque sprite, tiled."""
    return tiled(sprite(name), size).convert("RGB")


def silhouette(mask: Image.Image, colour: Colour) -> Image.Image:
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return image


def halo(mask: Image.Image, diagonals: bool = True) -> Image.Image:
    """The pixels that touch a mask. The mask needs a clear margin of one pixel."""
    grown = mask
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        grown = ImageChops.lighter(grown, ImageChops.offset(grown if diagonals else mask, dx, dy))
    return ImageChops.subtract(grown, mask)


@lru_cache(maxsize=32)
def outline(name: str, colour: Colour) -> Image.Image:
    """A two-pixel line along the edge of a sprite's shape, with ink outside it."""
    mask = sprite(name).getchannel("A")
    inner = halo(mask, diagonals=False)
    image = silhouette(halo(ImageChops.lighter(mask, inner), diagonals=False), INK)
    image.paste(colour, mask=ImageChops.lighter(inner, halo(ImageChops.invert(mask), diagonals=False)))
    return image


def shaded(image: Image.Image, amount: float = BEHIND_A_SHEET) -> Image.Image:
    """A darker copy, for what is out of play or behind a dialog."""
    table = _towards_ink(amount)
    return image.point((*table, *range(256)) if image.mode == "RGBA" else table)


@cache
def _towards_ink(amount: float) -> tuple[int, ...]:
    return tuple(round(value + (ink - value) * amount) for ink in INK for value in range(256))


@lru_cache(maxsize=64)
def dimmed(name: str) -> Image.Image:
    return shaded(sprite(name))
