"""The pixel filter, which brings any picture into the game's style.

Each pixel takes the nearest weave: a 2×2 pattern of one palette colour, or of two neighbours in a ramp.
Unlike error diffusion, this leaves flat areas flat and shades the way a pixel artist would.
"""

from functools import cache
from itertools import pairwise

from PIL import Image, ImageOps

from ethnos.ui import palette
from ethnos.ui.palette import PALETTE, Colour

# The palette indices of a pattern's top left, top right, bottom left and bottom right pixel.
Weave = tuple[int, int, int, int]

# Runs from dark to light. Weaving only their neighbours keeps stray hues out of greys, skies and skin.
# Each pair adds three weaves, and an image's palette has room for 256.
RAMPS = (
    "INK NIGHT SLATE STONE SILVER MIST WHITE",
    "INK BARK WOOD OAK TAN SAND PARCHMENT WHITE",
    "INK WINE RED CORAL SKIN PARCHMENT",
    "WINE RUST ORANGE GOLD PARCHMENT",
    "INK PINE GREEN LEAF LIME PARCHMENT",
    "INK NAVY BLUE SKY AQUA MIST",
    "NIGHT PLUM PURPLE LILAC MIST",
    "NIGHT NAVY PLUM WINE WOOD RUST CORAL ORANGE SKIN",
    "NAVY SLATE BLUE TEAL SKY SILVER AQUA",
    "BARK PINE SLATE OAK STONE TAN SILVER SAND MIST",
    "NIGHT BARK SLATE",
    "PURPLE CORAL",
    "RUST TAN SKIN GOLD",
    "PINE WOOD GREEN OAK LEAF",
    "GREEN TEAL",
    "STONE SKY MIST",
    "RED RUST",
)

# From RGB to brightness, redness and blueness, weighted so that distance is roughly what the eye sees.
TO_SEEN = (
    0.299, 0.587, 0.114, 0.0,
    0.450, -0.377, -0.073, 128.0,
    -0.135, -0.265, 0.400, 128.0,
)  # fmt: skip


def pixelate(picture: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Crop the picture to cover `size`, shrink it, and redraw it in the palette's colours."""
    weaves, shades = _weaves()
    seen = _cover(picture, size).convert("RGB", TO_SEEN)
    chosen = Image.frombytes("L", size, seen.quantize(palette=shades, dither=Image.Dither.NONE).tobytes())
    result = Image.new("L", size)
    for corner in range(4):
        colours = bytes(weave[corner] for weave in weaves).ljust(256, b"\x00")
        result.paste(chosen.point(list(colours)), mask=_corner_mask(size, corner))
    result.putpalette([channel for colour in PALETTE for channel in colour])
    return result.convert("RGB")


def _cover(picture: Image.Image, size: tuple[int, int]) -> Image.Image:
    if picture.mode != "RGB":
        picture = picture.convert("RGB")
    enlarging = picture.width < size[0] or picture.height < size[1]
    return ImageOps.fit(picture, size, Image.Resampling.BICUBIC if enlarging else Image.Resampling.BOX)


def _corner_mask(size: tuple[int, int], corner: int) -> Image.Image:
    """Selects the same corner of every 2×2 block."""
    width, height = size
    row = ((b"\x00\xff" if corner % 2 else b"\xff\x00") * width)[:width]
    rows = bytes(width) + row if corner // 2 else row + bytes(width)
    return Image.frombytes("L", size, rows * (height // 2 + 1))


def _seen(colour: Colour) -> list[float]:
    red, green, blue = colour
    rows = (TO_SEEN[start : start + 4] for start in (0, 4, 8))
    return [r * red + g * green + b * blue + offset for r, g, b, offset in rows]


@cache
def _weaves() -> tuple[list[Weave], Image.Image]:
    """The weaves, and an image whose palette holds the shade that each one has from a distance."""
    seen = [_seen(colour) for colour in PALETTE]
    ramps = ([PALETTE.index(getattr(palette, name)) for name in ramp.split()] for ramp in RAMPS)
    weaves: list[Weave] = [(index, index, index, index) for index in range(len(PALETTE))]
    for dark, light in (pair for ramp in ramps for pair in pairwise(ramp)):
        weaves += [(light, dark, dark, dark), (light, dark, dark, light), (light, dark, light, light)]
    shades = Image.new("P", (1, 1))
    shades.putpalette([round(sum(seen[index][axis] for index in weave) / 4) for weave in weaves for axis in range(3)])
    return weaves, shades
