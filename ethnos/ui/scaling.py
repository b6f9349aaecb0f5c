"""A canvas enlarged to a window's size with Pillow, as the window's projector does it with OpenGL."""

import math

from PIL import Image

from ethnos.ui.geometry import Size


def enlarged(frame: Image.Image, scale: float, window: Size) -> Image.Image:
    """Up to the next whole scale by nearest neighbour, then down smoothly, so that all pixels look the same size."""
    whole = math.ceil(scale)
    large = frame.resize((frame.width * whole, frame.height * whole), Image.Resampling.NEAREST)
    if whole == scale:
        return large.crop((0, 0, *window))
    shrink = whole / scale
    return large.transform(window, Image.Transform.AFFINE, (shrink, 0, 0, 0, shrink, 0), Image.Resampling.BILINEAR)
