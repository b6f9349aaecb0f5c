"""What stands on the island: landmarks, peaks, woods and villages."""

import numpy as np
from fields import Mask, Point, axes, fill, grown, line, moved, noise, opaque, rounded, scatter
from grid import COLOURS
from island_ground import SOILS
from island_shape import BOXES, SIZE, Island, X, Y, oval
from PIL import Image
from world_parts import part, stand

Spot = tuple[int, int]

# Every spot is the middle of a thing's foot.
PROPS: dict[str, list[Spot]] = {
    "dark_fir": [(15, 45), (55, 47), (61, 50), (88, 48), (94, 46), (100, 50), (106, 52), (11, 71), (16, 65),
                 (15, 75), (30, 58), (80, 57), (72, 101), (78, 99)],
    "boulder": [(47, 55), (69, 58), (98, 58), (60, 94), (22, 92)],
    "mine": [(74, 51)],
    "watchtower": [(96, 20)],
    "snow_fir": [(158, 24), (165, 20), (172, 25), (177, 17), (163, 32), (185, 29), (178, 35), (191, 41),
                 (198, 47), (156, 42), (185, 47), (168, 14), (207, 51), (175, 97)],
    "snow_fir_small": [(125, 53), (198, 55), (152, 21), (189, 24), (147, 51), (161, 94), (118, 27)],
    "lodge": [(170, 43), (137, 52), (167, 101)],
    "ice": [(157, 54), (181, 54)],
    "maple": [(258, 30), (264, 28), (268, 41), (277, 44), (259, 43), (282, 52), (304, 64), (305, 74),
              (271, 55), (289, 22), (250, 100)],
    "maple_red": [(264, 35), (274, 38), (283, 42), (252, 51), (226, 56), (295, 59)],
    "cottage": [(262, 55), (240, 55), (168, 134), (179, 139)],
    "lighthouse": [(297, 21)],
    "palm": [(64, 124), (88, 124), (93, 132), (70, 120), (14, 163), (12, 110)],
    "cactus": [(58, 141), (99, 144), (31, 151), (110, 138), (85, 149)],
    "tent": [(66, 135), (79, 139)],
    "obelisk": [(20, 127), (54, 119)],
    "ribs": [(47, 148)],
    "oak_big": [(163, 122), (173, 124), (181, 120), (189, 127), (199, 131), (109, 120), (189, 110),
                (127, 148), (191, 146)],
    "oak": [(102, 119), (190, 137), (151, 105), (115, 121), (191, 101)],
    "fir": [(185, 114), (183, 128), (184, 148), (131, 103)],
    "bush": [(137, 148), (172, 148), (160, 183), (127, 181)],
    "windmill": [(156, 138)],
    "sheep": [(150, 146), (160, 147), (168, 183)],
    "willow": [(260, 119), (269, 116), (274, 139), (205, 116), (216, 116), (290, 146), (305, 158)],
    "toadstool": [(255, 130), (283, 141), (219, 147), (207, 142)],
    "glowcap": [(263, 131), (249, 141), (215, 124), (241, 150), (306, 164), (221, 106), (295, 140)],
    "crystal": [(271, 130), (297, 151), (229, 149)],
    "menhir": [(296, 117), (300, 115), (304, 118)],
    "skerry": [(12, 24), (203, 24), (276, 20), (306, 139), (11, 146), (300, 48)],
}  # fmt: skip
TREES = {"dark_fir", "snow_fir", "maple", "maple_red", "palm", "oak", "oak_big", "fir", "willow"}
# Foot, height, and colours: cap in light and in shade, rock from light to dark, outline.
SNOWY, BASALT = "WvvsSNK", "sNsSNKK"
PEAKS = [
    ((24, 33), 19, SNOWY), ((50, 31), 24, SNOWY), ((66, 36), 22, SNOWY), ((77, 34), 14, SNOWY),
    ((60, 43), 13, SNOWY), ((77, 45), 15, SNOWY), ((248, 35), 13, BASALT), ((251, 42), 8, BASALT),
]  # fmt: skip
# Centre and radii, then colours: far bank, water, glint.
POOLS = [
    ((78, 124, 9, 4), "GTq"), ((263, 141, 9, 4), "MTq"),
    ((170, 50, 7, 3), "LqW"),
]  # fmt: skip
ROADS: list[tuple[list[Point], str]] = [
    ([(37, 44), (38, 51), (50, 50), (58, 55), (72, 53)], "t"),
    ([(135, 134), (137, 141), (150, 139), (162, 142), (169, 138), (178, 143)], "t"),
]


def peak(height: int, colours: str, seed: int) -> Image.Image:
    """A mountain with a crooked ridge between its lit and its shaded face."""
    cap, cap_shade, light, middle, shade, dark, outline = (COLOURS[letter] for letter in colours)
    size = (height * 2 + 3, height + 3)
    x, y = axes(size)
    x -= height + 1
    flat = np.zeros_like(y)
    spread = 0.76 * (y - 1) + (noise(y / 2.5, np.sign(x) * 9, seed) - 0.4) * np.minimum(y / 3, 3)
    foot = height + 1.5 - np.abs(x) / 5 - 1.5 * noise(x / 2, flat, seed)
    body = (np.abs(x) <= spread) & (y >= 1) & (y <= foot)
    shaded = x > (noise(y / 3, flat, seed + 1) - 0.45) * np.minimum(y * 0.7, 8)
    gullies = noise(x / (y + 2) * 6 + 20, y / 7, seed + 2)
    capped = y < height * (0.22 + 0.42 * gullies)
    image = Image.new("RGBA", size)
    fill(image, grown(body) & (y < height - np.abs(x) / 5), outline)
    fill(image, body, light)
    fill(image, body & (gullies < 0.42), middle)
    fill(image, body & shaded, shade)
    fill(image, body & shaded & (gullies < 0.42), dark)
    fill(image, body & capped, cap)
    fill(image, body & capped & shaded, cap_shade)
    return image


def scenery(*, burnt: bool = False) -> list[tuple[Spot, Image.Image]]:
    """Everything that stands up, from the back to the front."""
    things = []
    for name, spots in PROPS.items():
        if burnt and name in TREES:
            things += [(spot, part("dead_tree")) for spot in spots[::2]]
        else:
            things += [(spot, part(name)) for spot in spots]
    things += [(foot, peak(height, colours, foot[0])) for foot, height, colours in PEAKS]
    things += [((x + 19, y + 32), part(f"landmark_{kingdom}")) for kingdom, (x, y) in BOXES.items()]
    return sorted(things, key=lambda thing: thing[0][1])


def paint_scenery(ground: Image.Image, island: Island) -> Image.Image:
    image = ground.copy()
    for shape, letters in POOLS:
        bank, water, glint = (COLOURS[letter] for letter in letters)
        pool = oval(*shape)
        fill(image, grown(pool), bank)
        fill(image, pool, water)
        fill(image, pool & (Y % 2 == 0) & (scatter(X // 3, Y, 30) > 0.72), glint)
    for path, letter in ROADS:
        road = line(SIZE, rounded(path))
        fill(image, (road | moved(road, 1, 0)) & island.land, COLOURS[letter])

    standing = Image.new("RGBA", SIZE)
    for foot, sprite in scenery():
        stand(standing, sprite, foot)
    shadow = moved(opaque(standing), 2, 1)
    for kingdom, soil in SOILS.items():
        fill(image, shadow & island.region(kingdom), COLOURS[soil.ground[-1]])
    image.alpha_composite(standing)
    return image


def standing_in(region: Mask, *, burnt: bool) -> Image.Image:
    """Only the things whose feet are in the region."""
    image = Image.new("RGBA", SIZE)
    for (x, y), sprite in scenery(burnt=burnt):
        if region[y, x]:
            stand(image, sprite, (x, y))
    return image
