"""Smooth washes of colour, brought into the palette by the game's own pixel filter."""

import numpy as np
from fields import Field, Mask, axes, ease
from grid import COLOURS
from PIL import Image

from ethnos.ui.pixel_filter import pixelate

SIZE = (960, 540)
X, Y = axes(SIZE)
FLAT = np.zeros_like(X)


def wash(level: Field, ramp: str, blend: float = 0.5) -> Image.Image:
    """Level 0 is the ramp's first colour, 1 its second, and so on. `blend` is the share of a step that fades.

    The field may be larger than the backdrop.
    """
    step = np.floor(level)
    position = step + ease((level - step - 0.5) / blend + 0.5)
    colours = np.array([COLOURS[letter] for letter in ramp])
    channels = [np.interp(position, range(len(ramp)), channel) for channel in colours.T]
    return pixelate(Image.fromarray(np.dstack(channels).round().astype(np.uint8)), SIZE)


def lay(image: Image.Image, mask: Mask, level: Field, ramp: str, blend: float = 0.5) -> None:
    image.paste(wash(level, ramp, blend), mask=Image.fromarray(mask))
