"""Where the island's land, rivers and kingdoms lie."""

from dataclasses import dataclass

import numpy as np
from fields import Mask, Point, axes, distance, grown, line, moved, noise, polygon, rounded, tidied

SIZE = (384, 196)
X, Y = axes(SIZE)

# The top left corner of the 106×78 box in which the game draws each kingdom's pieces.
BOXES = {
    "pelagon": (20, 12), "straton": (139, 8), "rhea": (258, 12),
    "ithys": (20, 104), "althea": (139, 102), "duris": (258, 104),
}  # fmt: skip

COAST: list[Point] = [
    (16, 33), (24, 23), (38, 18), (58, 17), (74, 21), (86, 19), (100, 25), (98, 33), (113, 39), (124, 36),
    (131, 44), (140, 36), (133, 26), (145, 17), (161, 14), (178, 15), (194, 6), (216, 9), (217, 18),
    (234, 19), (229, 30), (247, 41), (254, 33), (257, 23), (278, 19), (298, 22), (307, 18), (322, 22),
    (320, 31), (340, 33), (347, 42), (343, 51), (362, 54), (376, 65), (367, 77), (368, 92), (350, 94),
    (336, 91), (319, 99), (326, 107), (340, 110), (330, 121), (340, 133), (356, 133), (358, 143), (374, 150),
    (374, 163), (361, 171), (365, 183), (346, 187), (331, 179), (317, 180), (302, 189), (286, 180),
    (264, 186), (251, 177), (238, 183), (223, 177), (206, 186), (187, 186), (170, 177), (154, 185),
    (133, 177), (120, 184), (103, 188), (89, 179), (72, 181), (55, 189), (41, 180), (20, 185), (23, 173),
    (7, 164), (13, 151), (32, 144), (16, 135), (19, 122), (34, 113), (53, 109), (65, 100), (48, 92), (31, 96),
    (17, 91), (23, 81), (6, 73), (14, 60), (34, 54), (23, 48), (10, 44),
]  # fmt: skip
WEST_RIVER: list[Point] = [
    (120, 0), (125, 28), (131, 42), (139, 50), (130, 57), (130, 66), (136, 73), (130, 82), (134, 96),
    (125, 107), (112, 114), (119, 124), (137, 126), (145, 137), (137, 145), (128, 150), (130, 160), (134, 168),
    (130, 177), (133, 196),
]  # fmt: skip
EAST_RIVER: list[Point] = [
    (245, 0), (245, 30), (250, 40), (263, 47), (258, 54), (247, 60), (250, 68), (256, 77), (247, 85),
    (250, 95), (239, 106), (233, 117), (250, 121), (251, 131), (236, 137), (240, 145), (253, 147), (253, 159),
    (247, 167), (253, 176), (251, 196),
]  # fmt: skip
MIDDLE_RIVER: list[Point] = [
    (0, 100), (60, 100), (71, 98), (79, 103), (89, 109), (98, 102), (104, 93), (118, 94), (134, 96), (154, 95),
    (164, 88), (178, 90), (186, 99), (197, 108), (212, 108), (218, 97), (228, 89), (250, 95), (266, 96),
    (278, 92), (289, 98), (296, 107), (307, 104), (311, 96), (324, 100), (384, 100),
]  # fmt: skip
# Centre and radii. The lakes keep kingdoms that meet only at a corner apart.
LAKES = [(133, 98, 13, 9), (250, 97, 13, 9)]
ISLETS = [(352, 20, 9, 5), (360, 116, 7, 4), (115, 19, 7, 4), (14, 109, 5, 3)]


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
        strips[top + 48 : top + 78, left + 2 : left + 104] = True
    return strips


def survey() -> Island:
    outline = polygon(SIZE, rounded([*COAST, COAST[0]]))
    inland = distance(~outline, 4) - distance(outline, 4)
    mainland = inland + (noise(X / 4, Y / 3, 1, 2) - 0.5) * 6 > 0
    mainland |= distance(marker_ground(), 5) < 0.5 + 4 * noise(X / 6, Y / 6, 2)
    for islet in ISLETS:
        mainland |= oval(*islet)

    west, east, middle = rounded(WEST_RIVER), rounded(EAST_RIVER), rounded(MIDDLE_RIVER)
    water = grown(line(SIZE, west) | line(SIZE, east) | line(SIZE, middle))
    water |= moved(water, 1, 0) | moved(water, 0, 1) | moved(water, 0, 2)
    for lake in LAKES:
        water |= oval(*lake)

    left = polygon(SIZE, [(0, 0), *west, (0, 196)])
    right = polygon(SIZE, [(384, 0), *east, (384, 196)])
    north = polygon(SIZE, [(0, 0), *middle, (384, 0)])
    sides = [row & column for row in (north, ~north) for column in (left, ~left & ~right, right)]
    land = tidied(mainland & ~water) | marker_ground()
    return Island(land, water & mainland & ~land, dict(zip(BOXES, sides, strict=True)))
