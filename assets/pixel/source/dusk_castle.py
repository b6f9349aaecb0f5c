"""The castle of the title backdrop, lit from the left by the setting sun."""

from fields import axes, fill, scatter
from PIL import Image

from ethnos.ui.palette import CORAL, GOLD, INK, NIGHT, ORANGE, PARCHMENT, PLUM, RED, SKIN, SLATE, STONE, WINE

SIZE = (170, 160)
X, Y = axes(SIZE)

# From the back to the front: left, width, top of the wall, and the height of the roof or 0 for battlements.
BUILDINGS = [
    (97, 11, 54, 22), (52, 11, 66, 22), (74, 17, 42, 30), (116, 15, 80, 25), (62, 44, 84, 0), (86, 9, 76, 14),
    (39, 13, 98, 0), (102, 26, 106, 0), (20, 126, 126, 0), (12, 17, 110, 24), (136, 17, 104, 0),
    (58, 13, 112, 0), (91, 13, 112, 0),
]  # fmt: skip
WINDOWS = [
    (79, 49), (84, 49), (81, 64), (101, 61), (56, 73), (121, 87), (125, 96), (68, 93), (75, 93), (96, 93),
    (89, 81), (89, 93), (74, 105), (81, 105), (44, 106), (110, 114), (119, 114), (18, 117), (20, 132),
    (143, 113), (143, 129), (63, 121), (96, 121), (42, 135), (118, 135),
]  # fmt: skip
GATE = (81, 139)


def masonry(image: Image.Image, left: int, width: int, top: int, bottom: int) -> None:
    wall = (abs(X - left - (width - 1) / 2) < width / 2) & (abs(Y - (top + bottom - 1) / 2) < (bottom - top) / 2)
    course = Y // 3
    stone = scatter((X + course % 2 * 2) // 4, course, left)
    across = (X - left) / width if width < 20 else 0.3 + 0.42 * (X - left) / width
    shade = across + (stone - 0.5) * 0.2 * (Y % 3 > 0)
    fill(image, wall, STONE)
    fill(image, wall & (shade > 0.25), SLATE)
    fill(image, wall & (shade > 0.58), NIGHT)
    fill(image, wall & (left + 1 == X), CORAL)
    fill(image, wall & (left == X), SKIN)
    fill(image, wall & (left + width - 1 == X), INK)


def battlements(image: Image.Image, left: int, width: int, top: int) -> None:
    masonry(image, left - 2, width + 4, top - 2, top + 3)
    image.paste(INK, (left, top + 3, left + width, top + 4))
    for x in range(left - 2, left + width, 4):
        image.paste(SLATE if x - left < width * 0.6 else NIGHT, (x, top - 5, x + 3, top - 2))
        image.paste(CORAL, (x, top - 5, x + 1, top - 2))
        image.paste(INK, (x + 2, top + 4, x + 3, top + 6))


def roof(image: Image.Image, left: int, width: int, top: int, height: int) -> None:
    middle = left + width // 2
    down = ((Y - top + height) / height).clip(0, None)
    reach = (width / 2 + 2.5) * down**1.25 + 0.5
    cone = (abs(X - middle) < reach) & (down > 0) & (down <= 1)
    across = (X - middle) / reach + 0.25 * (Y % 3 == 0)
    for start, colour in ((-2, CORAL), (-0.6, RED), (0, WINE), (0.7, PLUM)):
        fill(image, cone & (across > start), colour)
    image.paste(INK, (left, top + 1, left + width, top + 3))
    tip = top - height
    image.paste(INK, (middle, tip - 7, middle + 1, tip + 2))
    image.paste(GOLD, (middle + 1, tip - 7, middle + 5, tip - 4))
    image.paste(ORANGE, (middle + 5, tip - 6, middle + 9, tip - 4))


def castle() -> Image.Image:
    image = Image.new("RGBA", SIZE)
    for left, width, top, height in BUILDINGS:
        masonry(image, left, width, top, SIZE[1])
        if height:
            roof(image, left, width, top, height)
        else:
            battlements(image, left, width, top)
    for x, y in WINDOWS:
        image.paste(INK, (x - 1, y, x + 3, y + 5))
        image.paste(INK, (x, y - 1, x + 2, y))
        image.paste(ORANGE, (x, y, x + 2, y + 5))
        image.paste(GOLD, (x, y + 1, x + 2, y + 4))
    arch = (X - GATE[0]) ** 2 + (Y - GATE[1]).clip(None, 0) ** 2
    for radius, colour in ((8.5, STONE), (7, INK), (5.5, ORANGE), (3.5, GOLD), (1.5, PARCHMENT)):
        fill(image, arch < radius**2, colour)
    fill(image, (arch < 36) & (GATE[1] + 2 > Y) & ((X % 3 == 0) | (Y % 3 == 0)), INK)
    return image
