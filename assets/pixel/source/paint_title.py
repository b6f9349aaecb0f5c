"""The logo: the game's name in bevelled gold, over a bar set with a jewel for each kingdom."""

import numpy as np
from fields import Mask, Point, axes, distance, fill, grown, moved, noise, polygon
from grid import COLOURS
from PIL import Image
from world_parts import part

from ethnos.ui.palette import BARK, GOLD, INK, ORANGE, PARCHMENT, RUST, WHITE, WINE

SIZE = (260, 70)
X, Y = axes(SIZE)
FINENESS = 4

# Each letter is its place and its outlines, of which any after the first are holes.
# An outline is a run of `x,y` corners, and `~x,y` bends the edge between its neighbours towards that point.
LETTERS = [
    ((4, 5), [
        "0,0 36,0 40,-3 39,14 37,14 ~35,6 26,6 17,6 17,22 23,22 ~28,22 29,16 31,16 31,34 29,34 ~28,28 23,28"
        " 17,28 17,45 27,45 ~37,45 40,35 42,35 41,54 37,51 0,51 0,49 ~6,48 6,42 6,30 1,25 6,20 6,9 ~6,3 0,2",
    ]),
    ((48, 13), [
        "0,-3 4,0 34,0 38,-3 38,13 36,13 ~34,6 28,6 24,6 24,38 19,48 14,38 14,6 10,6 ~4,6 2,13 0,13",
    ]),
    ((89, 13), [
        "0,0 17,0 17,2 ~13,3 13,7 13,16 27,16 27,7 ~27,3 23,2 23,0 40,0 40,2 ~36,3 36,7 36,15 40,19 36,23 "
        "36,31 ~36,35 40,36 40,38 23,38 23,36 ~27,35 27,31 27,22 13,22 13,31 ~13,35 17,36 17,38 0,38 0,36 "
        "~4,35 4,31 4,23 0,19 4,15 4,7 ~4,3 0,2",
    ]),
    ((132, 13), [
        "0,0 13,0 30,22 30,7 ~30,3 25,2 25,0 40,0 40,2 ~36,3 36,7 36,42 33,41 10,12 10,31 ~10,35 15,36 "
        "15,38 0,38 0,36 ~4,35 4,31 4,23 0,19 4,15 4,7 ~4,3 0,2",
    ]),
    ((173, 13), [
        "21,-1 ~38,0 39,15 43,19 39,23 ~38,38 21,39 ~4,38 3,23 -1,19 3,15 ~4,0 21,-1",
        "21,4 ~30,5 30,19 ~30,33 21,34 ~12,33 12,19 ~12,5 21,4",
    ]),
    ((217, 5), [
        "18,-1 ~25,-1 30,2 35,-2 35,16 33,16 ~29,5 19,5 ~11,5 11,11 ~11,16 22,20 ~38,26 38,37 ~37,52 19,52 "
        "~12,52 6,49 1,54 1,33 3,33 ~7,46 19,46 ~28,46 28,39 ~28,34 17,30 ~1,24 1,13 ~2,-1 18,-1",
    ]),
]  # fmt: skip
BAR = "74,63 ~80,61 88,61 184,61 ~196,61 212,63 ~196,65 184,65 88,65 ~80,65 74,63"
JEWELS = {98: "mvS", 116: "qbL", 134: "rRX", 152: "YOU", 170: "lgG", 188: "iPM"}
SPARKLES = [(11, 6), (115, 14), (183, 17), (250, 6)]


def corners(outline: str) -> list[Point]:
    words = outline.split()
    points = [np.array(word.lstrip("~").split(","), dtype=float) for word in words]
    path = []
    for index, (word, point) in enumerate(zip(words, points, strict=True)):
        if word.startswith("~"):
            start, end = points[index - 1], points[index + 1]
            path += [(1 - t) ** 2 * start + 2 * t * (1 - t) * point + t**2 * end for t in np.linspace(0, 1, 12)]
        else:
            path.append(point)
    return [(x, y) for x, y in path]


def shape(place: Point, outlines: list[str]) -> Mask:
    fine = (SIZE[0] * FINENESS, SIZE[1] * FINENESS)
    inside = np.logical_xor.reduce(
        [
            polygon(fine, [((x + place[0]) * FINENESS, (y + place[1]) * FINENESS) for x, y in corners(outline)])
            for outline in outlines
        ]
    )
    return np.asarray(inside[FINENESS // 2 :: FINENESS, FINENESS // 2 :: FINENESS])


def gild(image: Image.Image, metal: Mask, thickness: int) -> None:
    """Draw the shape as a thick, outlined piece of gold."""
    side = np.logical_or.reduce([moved(metal, drop // 2, drop) for drop in range(thickness + 1)])
    fill(image, grown(grown(side)) if thickness > 1 else grown(side), INK)
    fill(image, side, BARK)
    fill(image, moved(metal, 0, 1) | moved(metal, 1, min(2, thickness)) & side, WINE)

    sheen = Y + 2 * noise(X / 9, Y / 9, 1) + 3 * ((X + Y) % 2)
    fill(image, metal, GOLD)
    fill(image, metal & (sheen > 37) & (Y < 58), ORANGE)

    depth = distance(~metal, 4)
    down, across = np.gradient(sum(np.roll(depth, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1)))
    facing = (0.62 * across + 0.78 * down) / np.maximum(np.hypot(across, down), 0.01)
    bevel = metal & (depth <= 2)
    fill(image, bevel, GOLD)
    fill(image, bevel & (facing > 0.3) & ((sheen < 37) | (depth <= 1)), PARCHMENT)
    fill(image, bevel & (facing > 0.7) & (depth <= 1) & (sheen < 37), WHITE)
    fill(image, bevel & (facing < -0.15), ORANGE)
    fill(image, bevel & (facing < -0.3) & ((sheen > 37) | (depth <= 1)), RUST)


def recut(jewel: Image.Image, letters: str) -> Image.Image:
    """The red jewel in other colours."""
    image = jewel.copy()
    pixels = np.array(jewel.convert("RGB"))
    for red, letter in zip("rRX", letters, strict=True):
        fill(image, np.asarray((pixels == COLOURS[red]).all(axis=2)), COLOURS[letter])
    return image


def sprites() -> dict[str, Image.Image]:
    logo = Image.new("RGBA", SIZE)

    def centre(piece: Image.Image, x: int, y: int) -> None:
        logo.alpha_composite(piece, (x - piece.width // 2, y - piece.height // 2))

    gild(logo, shape((0, 0), [BAR]), 1)
    gild(logo, np.logical_or.reduce([shape(*letter) for letter in LETTERS]), 3)
    centre(part("hilt"), 67, 7)
    centre(part("heart_stone"), 194, 33)
    for x, letters in JEWELS.items():
        centre(recut(part("jewel"), letters), x, 63)
    for x, y in SPARKLES:
        centre(part("sparkle"), x, y)
    return {"title/logo": logo}
