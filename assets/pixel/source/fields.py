"""Arrays the size of a picture: repeatable noise, shapes, and the distances between them."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

Size = tuple[int, int]
Point = tuple[float, float]
Field = NDArray[np.float64]
Mask = NDArray[np.bool_]


def axes(size: Size) -> tuple[Field, Field]:
    """The x and the y of every pixel."""
    x, y = np.meshgrid(np.arange(size[0], dtype=float), np.arange(size[1], dtype=float))
    return x, y


def scatter(x: Field, y: Field, seed: int) -> Field:
    """An unrelated number from 0 to 1 for each whole x and y, the same on every machine."""
    bits = (x.astype(np.int64) * 374761393 + y.astype(np.int64) * 668265263 + seed * 1442695041) & 0xFFFFFFFF
    bits = ((bits ^ (bits >> 13)) * 1274126177) & 0xFFFFFFFF
    return np.asarray((bits ^ (bits >> 16)) / 0xFFFFFFFF)


def noise(x: Field, y: Field, seed: int, octaves: int = 1) -> Field:
    """Smooth hills from 0 to 1, about one unit wide. Each further octave adds finer ones."""
    left, top = np.floor(x), np.floor(y)
    across, down = ease(x - left), ease(y - top)
    upper = scatter(left, top, seed) * (1 - across) + scatter(left + 1, top, seed) * across
    lower = scatter(left, top + 1, seed) * (1 - across) + scatter(left + 1, top + 1, seed) * across
    hills = upper * (1 - down) + lower * down
    if octaves == 1:
        return hills
    return 0.62 * hills + 0.38 * noise(x * 2.1 + 5, y * 2.1 + 9, seed + 1, octaves - 1)


def ease(value: Field) -> Field:
    value = np.clip(value, 0, 1)
    return value * value * (3 - 2 * value)


def rounded(points: Sequence[Point]) -> list[Point]:
    """The path with its corners cut off. Its two ends stay."""
    path = list(points)
    for _ in range(2):
        cuts = [
            (ax + (bx - ax) * share, ay + (by - ay) * share)
            for (ax, ay), (bx, by) in pairwise(path)
            for share in (0.25, 0.75)
        ]
        path = [path[0], *cuts, path[-1]]
    return path


def polygon(size: Size, points: Sequence[Point]) -> Mask:
    image = Image.new("1", size)
    ImageDraw.Draw(image).polygon(list(points), fill=1)
    return np.array(image)


def line(size: Size, points: Sequence[Point]) -> Mask:
    image = Image.new("1", size)
    ImageDraw.Draw(image).line([(round(x), round(y)) for x, y in points], fill=1)
    return np.array(image)


def moved(mask: Mask, right: int, down: int) -> Mask:
    margin = max(abs(right), abs(down))
    height, width = mask.shape
    top, left = margin - down, margin - right
    return np.pad(mask, margin)[top : top + height, left : left + width]


def grown(mask: Mask) -> Mask:
    return mask | moved(mask, 1, 0) | moved(mask, -1, 0) | moved(mask, 0, 1) | moved(mask, 0, -1)


def tidied(mask: Mask) -> Mask:
    """The shape without stray pixels and pinholes."""
    around = sum(moved(mask, right, down).astype(int) for right in (-1, 0, 1) for down in (-1, 0, 1))
    return np.asarray(around >= 5)


def distance(mask: Mask, limit: int) -> Field:
    """How far each pixel is from the shape, up to a limit."""
    nearest = np.full(mask.shape, float(limit))
    for right in range(-limit, limit + 1):
        for down in range(-limit, limit + 1):
            nearest = np.where(moved(mask, right, down), np.minimum(nearest, np.hypot(right, down)), nearest)
    return nearest


def fill(image: Image.Image, mask: Mask, colour: tuple[int, int, int]) -> None:
    image.paste(colour, mask=Image.fromarray(mask))


def opaque(image: Image.Image) -> Mask:
    return np.array(image.getchannel("A")) > 0
