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
    (109, 44), (117, 36), (111, 26), (121, 17), (134, 14), (148, 15), (162, 6), (180, 9), (181, 18),
    (195, 19), (191, 30), (206, 41), (212, 33), (214, 23), (232, 19), (248, 22), (256, 18), (268, 22),
    (267, 31), (283, 33), (289, 42), (286, 51), (302, 54), (313, 65), (306, 77), (307, 92), (292, 94),
    (280, 91), (266, 99), (272, 107), (283, 110), (275, 121), (283, 133), (297, 133), (298, 143), (312, 150),
    (312, 163), (301, 171), (304, 183), (288, 187), (276, 179), (264, 180), (252, 189), (238, 180),
    (220, 186), (209, 177), (198, 183), (186, 177), (172, 186), (156, 186), (142, 177), (128, 185),
    (111, 177), (100, 184), (86, 188), (74, 179), (60, 181), (46, 189), (34, 180), (17, 185), (19, 173),
    (6, 164), (11, 151), (27, 144), (13, 135), (16, 122), (28, 113), (44, 109), (54, 100), (40, 92), (26, 96),
    (14, 91), (19, 81), (5, 73), (12, 60), (28, 54), (19, 48), (8, 44),
]  # fmt: skip
WEST_RIVER: list[Point] = [
    (100, 0), (104, 28), (109, 42), (116, 50), (108, 57), (108, 66), (113, 73), (108, 82), (112, 96),
    (104, 107), (93, 114), (99, 124), (114, 126), (121, 137), (114, 145), (107, 150), (108, 160), (112, 168),
    (108, 177), (111, 196),
]  # fmt: skip
EAST_RIVER: list[Point] = [
    (204, 0), (204, 30), (208, 40), (219, 47), (215, 54), (206, 60), (208, 68), (213, 77), (206, 85),
    (208, 95), (199, 106), (194, 117), (208, 121), (209, 131), (197, 137), (200, 145), (211, 147), (211, 159),
    (206, 167), (211, 176), (209, 196),
]  # fmt: skip
MIDDLE_RIVER: list[Point] = [
    (0, 100), (50, 100), (59, 98), (66, 103), (74, 109), (82, 102), (87, 93), (98, 94), (112, 96), (128, 95),
    (137, 88), (148, 90), (155, 99), (164, 108), (177, 108), (182, 97), (190, 89), (208, 95), (222, 96),
    (232, 92), (241, 98), (247, 107), (256, 104), (259, 96), (270, 100), (320, 100),
]  # fmt: skip
# Centre and radii. The lakes keep kingdoms that meet only at a corner apart.
LAKES = [(111, 98, 13, 9), (208, 97, 13, 9)]
ISLETS = [(293, 20, 9, 5), (300, 116, 7, 4), (96, 19, 7, 4), (12, 109, 5, 3)]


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
    right = polygon(SIZE, [(320, 0), *east, (320, 196)])
    north = polygon(SIZE, [(0, 0), *middle, (320, 0)])
    sides = [row & column for row in (north, ~north) for column in (left, ~left & ~right, right)]
    land = tidied(mainland & ~water) | marker_ground()
    return Island(land, water & mainland & ~land, dict(zip(BOXES, sides, strict=True)))
