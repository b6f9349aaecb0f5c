"""Where the island's land, rivers and kingdoms lie."""

from dataclasses import dataclass

import numpy as np
from fields import Mask, Point, axes, distance, grown, line, moved, noise, polygon, rounded, tidied

SIZE = (320, 196)
X, Y = axes(SIZE)

# The top left corner of the 88×78 box in which the game draws each kingdom's pieces.
BOXES = {
    "pelagon": (18, 12), "straton": (116, 8), "rhea": (214, 12),
    "ithys": (18, 104), "althea": (116, 102), "duris": (214, 104),
}  # fmt: skip

COAST: list[Point] = [
    (13, 33), (20, 23), (32, 18), (48, 17), (62, 21), (72, 19), (83, 25), (82, 33), (94, 39), (103, 36),
    (109, 46), (115, 34), (108, 24), (118, 14), (134, 11), (148, 13), (162, 6), (180, 9), (181, 18),
    (195, 19), (194, 30), (206, 42), (212, 33), (214, 23), (232, 19), (248, 22), (256, 18), (268, 22),
    (267, 31), (283, 33), (289, 42), (286, 51), (302, 54), (313, 65), (306, 77), (307, 92), (292, 94),
    (280, 91), (262, 99), (270, 107), (283, 110), (275, 121), (283, 133), (297, 133), (298, 143), (312, 150),
    (312, 163), (303, 171), (305, 184), (286, 186), (270, 181), (252, 188), (234, 183), (215, 185),
    (215, 173), (209, 160), (203, 171), (205, 182), (186, 180), (170, 188), (152, 187), (138, 180),
    (116, 183), (117, 172), (111, 163), (105, 173), (107, 184), (86, 187), (68, 181), (48, 188), (32, 183),
    (16, 185), (17, 173), (6, 164), (11, 151), (25, 144), (13, 135), (16, 122), (28, 113), (44, 109),
    (58, 100), (40, 92), (26, 94), (12, 91), (14, 80), (6, 72), (12, 60), (26, 54), (19, 48), (8, 44),
]  # fmt: skip
WEST_RIVER: list[Point] = [
    (100, 0), (104, 28), (110, 44), (107, 54), (114, 63), (111, 72), (106, 82), (112, 96), (103, 108),
    (96, 118), (108, 127), (114, 137), (107, 146), (112, 156), (111, 170), (111, 196),
]  # fmt: skip
EAST_RIVER: list[Point] = [
    (204, 0), (204, 30), (207, 42), (213, 52), (205, 62), (209, 72), (214, 82), (208, 95), (200, 106),
    (197, 117), (209, 124), (205, 136), (213, 146), (209, 156), (209, 170), (209, 196),
]  # fmt: skip
MIDDLE_RIVER: list[Point] = [
    (0, 100), (50, 100), (62, 101), (72, 94), (84, 99), (94, 93), (112, 96), (128, 93), (138, 88), (150, 94),
    (162, 95), (172, 103), (184, 97), (192, 90), (208, 95), (224, 98), (234, 92), (246, 98), (256, 96),
    (268, 100), (320, 100),
]  # fmt: skip
# Centre and radii. The lakes keep kingdoms that meet only at a corner apart.
LAKES = [(111, 97, 11, 8), (208, 96, 11, 8)]
ISLETS = [(293, 20, 9, 5), (304, 32, 4, 3), (300, 116, 7, 4), (96, 18, 5, 3), (14, 107, 5, 3)]


@dataclass(frozen=True)
class Island:
    land: Mask
    rivers: Mask
    sides: dict[str, Mask]  # The whole picture, sea included, shared out among the kingdoms.

    def region(self, kingdom: str) -> Mask:
        return self.land & self.sides[kingdom]


def oval(x: float, y: float, across: float, down: float) -> Mask:
    """A slightly lumpy ellipse."""
    reach = np.hypot((X - x) / across, (Y - y) / down)
    return tidied(reach < 0.8 + 0.45 * noise(X / 4, Y / 4, 3))


def marker_ground() -> Mask:
    """The strips on which stacks of markers stand."""
    strips = np.zeros(X.shape, dtype=bool)
    for left, top in BOXES.values():
        strips[top + 48 : top + 78, left + 2 : left + 86] = True
    return strips


def survey() -> Island:
    outline = polygon(SIZE, rounded([*COAST, COAST[0]]))
    inland = distance(~outline, 4) - distance(outline, 4)
    mainland = (inland + (noise(X / 4, Y / 3, 1, 2) - 0.5) * 6 > 0) | grown(marker_ground())
    for islet in ISLETS:
        mainland |= oval(*islet)

    west, east, middle = rounded(WEST_RIVER), rounded(EAST_RIVER), rounded(MIDDLE_RIVER)
    water = grown(line(SIZE, west) | line(SIZE, east) | line(SIZE, middle))
    water |= moved(water, 1, 0) | moved(water, 0, 1) | moved(water, 0, 2)
    for lake in LAKES:
        water |= oval(*lake)

    left = polygon(SIZE, [(0, 0), *west, (0, 196)])
    right = polygon(SIZE, [(320, 0), *east, (320, 196)])
    north = polygon(SIZE, [(0, 0), *middle, (320, 0)])
    sides = [row & column for row in (north, ~north) for column in (left, ~left & ~right, right)]
    land = tidied(mainland & ~water)
    return Island(land, water & mainland & ~land, dict(zip(BOXES, sides, strict=True)))
