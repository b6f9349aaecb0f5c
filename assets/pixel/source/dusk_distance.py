"""The far part of the title backdrop: sky, clouds, mountains and sea."""

import numpy as np
from fields import Field, axes, fill, moved, noise, scatter
from grid import COLOURS
from PIL import Image, ImageDraw
from wash import FLAT, SIZE, X, Y, lay, wash
from world_parts import part

from ethnos.ui.palette import MIST, STONE

HORIZON = 326
SUN = (318, 292)
SKY = "NVMPrfYpW"  # Grid letters, from night to the sun itself.

# The middle of each cloud's base, its half width, its height, and its colours from dark to light.
CLOUDS = [
    (236, 190, 125, 34, "Prf"), (40, 160, 100, 26, "MPr"), (775, 160, 135, 36, "Prf"),
    (530, 220, 85, 18, "Prf"), (900, 236, 90, 24, "Prf"), (250, 252, 60, 5, "rfY"), (50, 226, 70, 14, "Prf"),
    (330, 70, 110, 22, "NMP"), (860, 74, 100, 18, "NMP"),
]  # fmt: skip
# From far to near: the colours of a range from dark to light, its foot, and its summits.
RANGES = [
    ("PPip", HORIZON, [(500, 258), (572, 247), (440, 284), (670, 258), (395, 304), (815, 256), (900, 262),
                       (205, 268), (252, 298), (110, 246)]),
    ("MMPi", HORIZON + 4, [(540, 290), (476, 308), (620, 280), (850, 276), (945, 262), (150, 270), (45, 238),
                           (215, 306)]),
    ("NNMP", HORIZON + 16, [(90, 292), (170, 318), (5, 280), (890, 306)]),
]  # fmt: skip
STARS = [(262, 112), (650, 104), (188, 128), (560, 40), (120, 44), (700, 30), (334, 140)]


def glow(x: Field, y: Field) -> Field:
    """How bright the clear sky is, from 0 overhead to 7 beside the sun."""
    reach = np.hypot((x - SUN[0]) / 2.6, y - SUN[1])
    return np.interp(y, (0, 90, 160, 215, 262, HORIZON), (0.1, 0.9, 1.9, 2.9, 3.9, 5)) + 2.5 * np.exp(-reach / 52)


def sky() -> Image.Image:
    x, y = (axis / 2 for axis in axes((SIZE[0] * 2, SIZE[1] * 2)))
    level = glow(x, y) + 0.7 * (noise(x / 90, y / 4, 1, 2) - 0.5)
    level = np.where(np.hypot(x - SUN[0], y - SUN[1]) < 21, 8, level.clip(0, 7))
    image = wash(level, SKY, 0.5)
    stars = (scatter(X, Y, 2) > 0.9968 + Y / 62000) & (glow(X, Y) < 2.1)
    fill(image, stars, STONE)
    fill(image, stars & (scatter(X, Y, 3) > 0.7), MIST)
    for spot in STARS:
        image.paste(part("star"), spot, part("star"))
    return image


def cloud(image: Image.Image, middle: int, base: int, across: int, height: int, ramp: str) -> None:
    """Three rows of round puffs, each lit on the side of the sun, over a streaky base that glows."""
    body, light, ember = (COLOURS[letter] for letter in ramp)
    sunward = 1 if middle > SUN[0] else -1
    for row, (spread, rise) in enumerate(((0.5, 1.0), (0.75, 0.6), (0.95, 0.28))):
        puffs = Image.new("1", SIZE)
        rolls = scatter(*axes((2, int(across * spread / 5))), middle + row)
        for offset, (size, lift) in zip(np.linspace(-1, 1, len(rolls)), rolls, strict=True):
            tall = height * rise * (1.1 - abs(offset) ** 1.6) * (0.55 + 0.6 * lift) + 2
            x, radius = middle + offset * across * spread, 6 + tall * (0.1 + 0.24 * size)
            ImageDraw.Draw(puffs).ellipse((x - radius, base - tall, x + radius, base - tall + radius * 1.5), 1)
        heap = np.logical_or.accumulate(np.array(puffs)) & (base > Y)
        fill(image, heap, body)
        fill(image, heap & ~moved(heap, sunward * 5, 5) & ((X + Y) % 2 == 0), light)
        fill(image, heap & ~moved(heap, sunward * 3, 3), light)
    streaks = noise(X / 34, Y / 1.6, middle, 2) - abs(Y - base) / 17 - ((X - middle) / across / 1.7) ** 4
    fill(image, (streaks > 0.12) & (base <= Y), body)
    fill(image, streaks > 0.32, light)
    fill(image, streaks > 0.56, ember)


def mountains(image: Image.Image, ramp: str, foot: int, summits: list[tuple[int, int]]) -> None:
    level = np.zeros_like(X)
    covered = np.zeros(X.shape, dtype=bool)
    for seed, (middle, top) in enumerate(summits):
        near = np.s_[top - 2 : foot, max(0, middle - 190) : middle + 190]
        x, y, flat = X[near] - middle, Y[near] - top, FLAT[near]
        crags = (noise(x / 15, flat, seed + top, 4) - 0.5) * np.minimum(abs(x), 22)
        body = y > abs(x) ** 0.92 * 0.9 + crags
        ridge = (noise(y / 11, flat, seed + 20, 2) - 0.5) * np.minimum(y * 1.1, 24)
        gullies = noise(x / (y + 14) * 7 + 40, y / 17, seed + 40, 3)
        sunward = (x - ridge) * np.sign(SUN[0] - middle) > 0
        lit = np.where(sunward, gullies > 0.26 + y / 170, gullies > 0.76 + y / 300)
        snow = sunward & (y < (foot - top) * 0.62 * gullies)
        level[near] = np.where(body, 1 + lit + (lit & snow), level[near])
        covered[near] |= body
    lay(image, covered, level, ramp)
    mirrored = covered[(2 * foot - 1 - Y).clip(0, SIZE[1] - 1).astype(int), X.astype(int)]
    fill(image, mirrored & (noise(X / 22, Y, foot) > 0.2 + (Y - foot) / 26), COLOURS[ramp[0]])
    mist = noise(X / 46, Y / 2.2, foot + 1, 2) - abs(Y - foot + 2) / 22
    fill(image, (covered | mirrored) & (mist > 0.5), COLOURS[ramp[2]])


def sea(image: Image.Image) -> None:
    away = (Y - HORIZON).clip(0, None)
    rows = np.log1p(away / 26) * 34
    swell = noise(X / (13 + away / 5), rows, 5, 2) - 0.5
    path = np.exp(-(((X - SUN[0]) / (24 + away * 0.42)) ** 2))
    level = np.interp(away, (0, 10, 40, 100, 200), (4.1, 3.3, 2.5, 1.7, 0.8)) + swell * (1.9 + 4 * path)
    lay(image, Y >= HORIZON, level + path * np.interp(away, (0, 50, 130), (2.9, 2, 1.1)), SKY, 0.05)


def distance_view() -> Image.Image:
    image = sky()
    for bank in CLOUDS:
        cloud(image, *bank)
    sea(image)
    for ramp, foot, summits in RANGES:
        mountains(image, ramp, foot, summits)
    return image
