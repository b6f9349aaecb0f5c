"""The title backdrop: the sun setting behind mountains and sea, seen past a castle and pines."""

import numpy as np
from dusk_castle import castle
from dusk_distance import SUN, distance_view
from fields import Field, Mask, axes, fill, moved, noise, polygon, rounded, scatter, tidied
from PIL import Image, ImageDraw
from wash import FLAT, SIZE, X, Y, lay
from world_parts import part

from ethnos.ui.palette import GOLD, GREEN, INK, LILAC, NIGHT, PINE, PURPLE, SLATE, Colour

CLIFF = [
    (565, 440), (578, 412), (592, 404), (596, 378), (610, 366), (604, 342), (612, 326), (600, 310),
    (620, 303), (700, 305), (775, 303), (810, 316), (860, 322), (910, 342), (990, 350), (990, 470),
    (700, 462), (565, 440),
]  # fmt: skip
STACKS = [(552, 424, 9, 30), (533, 430, 6, 13)]
# Foot and height.
FAR_PINES = [(782, 312, 30), (796, 318, 38), (812, 322, 28), (832, 326, 40), (850, 328, 30), (876, 336, 42),
             (900, 346, 32), (930, 352, 44), (952, 354, 34)]  # fmt: skip
MIDDLE_PINES = [(20, 420, 96), (84, 420, 84), (130, 424, 104), (222, 432, 84), (252, 440, 62), (276, 448, 52),
                (300, 452, 36), (326, 458, 30), (690, 478, 40), (716, 474, 50)]  # fmt: skip
NEAR_PINES = [(50, 500, 250), (118, 510, 170), (184, 480, 226), (232, 500, 112), (792, 494, 150),
              (860, 510, 196), (935, 510, 160), (752, 510, 98)]  # fmt: skip
FLIERS = [
    ("dragon", (338, 230)), ("bird", (262, 262)), ("bird_gliding", (274, 268)), ("bird", (250, 270)),
    ("far_ship", (338, 340)),
]  # fmt: skip


def cliff(image: Image.Image) -> None:
    rock = polygon(SIZE, rounded(CLIFF))
    for x, foot, width, height in STACKS:
        rock |= (abs(X - x) < width * ((Y - foot + height) / height).clip(0, None) ** 0.45) & (foot > Y)
    rough = ((noise(X / 7, Y / 6, 6, 2) - 0.5) * 9).astype(int)
    rock = tidied(rock[Y.astype(int), (X.astype(int) + rough).clip(0, SIZE[0] - 1)])
    surf = (moved(rock, -7, 2) | moved(rock, 4, 3)) & (Y > 368) & (noise(X / 6, Y, 7) > 0.5)
    fill(image, surf & ~moved(rock, -4, -9), PURPLE)
    fill(image, surf & moved(rock, -2, 2) & ~moved(rock, -4, -9), LILAC)

    right, down, tone = slabs()
    light = np.interp(X + (Y - 305) * 0.55, (600, 670, 780), (2.3, 1.5, 0.7))
    level = light + (tone - 0.5) * 1.2 - np.sign(right) * 0.35 - down * 0.8 + (noise(X / 9, Y / 2, 17) - 0.5) * 0.5
    level -= (tone != np.roll(tone, -1, axis=1)) * (tone > 0.35) + 1.2 * ~moved(rock, 0, 13) * (X > 590) * (Y < 365)
    sunlit = ~moved(rock, 2, 0) | ~moved(rock, 6, 0) & (tone > 0.45) & (right < 0.1)
    level = np.where(sunlit & (X < 640), 3 + ~moved(rock, 1, 0), np.round(level).clip(0, 2))
    lay(image, rock, level, "KNSsr")

    crown = rock & (Y < 365) & (X > 596)
    ivy = noise(X / 7, Y / 9, 8, 3) > 0.36 + (Y - 305) / 110
    turf = crown & (~moved(rock, 0, 4) | ivy & ~moved(rock, 0, 40) & (X > 612))
    turf = tidied(turf | (moved(crown, 0, -5) & ~rock & (noise(X / 6, Y / 5, 18, 2) > 0.55) & (Y < 330)))
    fill(image, moved(turf, 1, 2) & rock, INK)
    fill(image, turf, PINE)
    fill(image, turf & ~moved(turf, 1, 1) & (noise(X / 3, Y, 19) > (X - 560) / 300), GREEN)


def slabs() -> tuple[Field, Field, Field]:
    """Tall, angular slabs: where each pixel lies across and down its slab, and that slab's own tone."""
    x, y = (X + Y * 0.12) / 19 + noise(X / 9, Y / 4, 9) * 0.25, Y / 52
    nearest = np.full(X.shape, 9.0)
    found = np.zeros((3, *X.shape))
    for column in (np.floor(x) + step for step in (-1, 0, 1)):
        for row in (np.floor(y) + step for step in (-1, 0, 1)):
            right, down = x - column - scatter(column, row, 10), y - row - scatter(column, row, 11)
            reach = np.hypot(right, down)
            found = np.where(reach < nearest, [right, down, scatter(column, row, 12)], found)
            nearest = np.minimum(reach, nearest)
    return found[0], found[1], found[2]


def pine(x: int, foot: int, height: int) -> Mask:
    """A trunk with drooping boughs, each hung with needles."""
    image = Image.new("1", SIZE)
    draw = ImageDraw.Draw(image)
    top = foot - height
    draw.polygon([(x, top), (x + height / 60, foot), (x - height / 60, foot)], fill=1)
    gap = min(3 + height / 26, 9)
    for tier, rolls in enumerate(scatter(*axes((2, int(height * 0.9 / gap))), x)):
        for side, roll in zip((-1, 1), rolls, strict=True):
            y = top + 3 + (tier + roll * 0.6) * gap
            length = (3 + tier * gap * 0.27) * (0.7 + 0.45 * roll)
            for step in range(int(length) + 1):
                along = step / length
                droop = length * (0.85 * along - 0.42 * along**2)
                needles = min(gap, length) * (1.3 - along**2) * (0.7 + 0.2 * ((step * 5 + tier) % 3))
                draw.line([(x + side * step, y + droop), (x + side * step, y + droop + needles)], fill=1)
    return np.array(image)


def wood(image: Image.Image, pines: list[tuple[int, int, int]], body: Colour, rim: Colour) -> None:
    for x, foot, height in pines:
        tree = pine(x, foot, height)
        fill(image, tree, body)
        fill(image, tree & ~moved(tree, 0, 1 + height // 110) & ((X - x) * (SUN[0] - x) > 0), rim)


def shore(image: Image.Image) -> None:
    bank = np.interp(X, (0, 200, 340, 480, 640, 760, 960), (405, 422, 452, 468, 466, 452, 440))
    fill(image, bank + 8 * noise(X / 20, FLAT, 13, 3) - 4 < Y, NIGHT)
    wood(image, MIDDLE_PINES, NIGHT, SLATE)
    grass = scatter(X, FLAT, 14) ** 3 * 7
    fill(image, bank + 12 + 16 * noise(X / 40, FLAT, 15, 2) - grass < Y, INK)
    wood(image, NEAR_PINES, INK, PINE)
    fill(image, (bank - 30 < Y) & (abs(X - 480) > 150) & (scatter(X, Y, 16) > 0.9993), GOLD)


def dusk() -> Image.Image:
    image = distance_view()
    keep = castle()
    image.paste(keep, (606, 154), keep)
    wood(image, FAR_PINES, INK, PINE)
    cliff(image)
    for name, spot in FLIERS:
        image.paste(part(name), spot, part(name))
    shore(image)
    return image
