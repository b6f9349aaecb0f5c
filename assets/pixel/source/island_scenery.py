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
    "dark_fir": [(18, 45), (66, 47), (73, 50), (106, 48), (113, 46), (120, 50), (127, 52), (13, 71), (19, 65),
                 (18, 75), (36, 58), (96, 57), (86, 101), (94, 99)],
    "boulder": [(56, 55), (83, 58), (118, 58), (72, 94), (26, 92)],
    "mine": [(89, 51)],
    "watchtower": [(115, 20)],
    "snow_fir": [(190, 24), (198, 20), (206, 25), (212, 17), (196, 32), (222, 29), (214, 35), (229, 41),
                 (238, 47), (187, 42), (222, 47), (202, 14), (248, 51), (210, 97)],
    "snow_fir_small": [(150, 53), (238, 55), (182, 21), (227, 24), (176, 51), (193, 94), (142, 27)],
    "lodge": [(204, 43), (164, 52), (200, 101)],
    "ice": [(188, 54), (217, 54)],
    "maple": [(310, 30), (317, 28), (322, 41), (332, 44), (311, 43), (338, 52), (365, 64), (366, 74),
              (325, 55), (347, 22), (300, 100)],
    "maple_red": [(317, 35), (329, 38), (340, 42), (302, 51), (271, 56), (354, 59)],
    "cottage": [(314, 55), (288, 55), (202, 134), (215, 139)],
    "lighthouse": [(356, 21)],
    "palm": [(77, 124), (106, 124), (112, 132), (84, 120), (17, 163), (14, 110)],
    "cactus": [(70, 141), (119, 144), (37, 151), (132, 138), (102, 149)],
    "tent": [(79, 135), (95, 139)],
    "obelisk": [(24, 127), (65, 119)],
    "ribs": [(56, 148)],
    "oak_big": [(196, 122), (208, 124), (217, 120), (227, 127), (239, 131), (131, 120), (227, 110),
                (152, 148), (229, 146)],
    "oak": [(122, 119), (228, 137), (181, 105), (138, 121), (229, 101)],
    "fir": [(222, 114), (220, 128), (221, 148), (157, 103)],
    "bush": [(164, 148), (206, 148), (192, 183), (152, 181)],
    "windmill": [(187, 138)],
    "sheep": [(180, 146), (192, 147), (202, 183)],
    "willow": [(312, 119), (323, 116), (329, 139), (246, 116), (259, 116), (348, 146), (366, 158)],
    "toadstool": [(306, 130), (340, 141), (263, 147), (248, 142)],
    "glowcap": [(316, 131), (299, 141), (258, 124), (289, 150), (367, 164), (265, 106), (354, 140)],
    "crystal": [(325, 130), (356, 151), (275, 149)],
    "menhir": [(355, 117), (360, 115), (365, 118)],
    "skerry": [(14, 24), (244, 24), (331, 20), (367, 139), (13, 146), (360, 48)],
}  # fmt: skip
TREES = {"dark_fir", "snow_fir", "maple", "maple_red", "palm", "oak", "oak_big", "fir", "willow"}
# Foot, height, and colours: cap in light and in shade, rock from light to dark, outline.
SNOWY, BASALT = "WvvsSNK", "sNsSNKK"
PEAKS = [
    ((29, 33), 19, SNOWY), ((60, 31), 24, SNOWY), ((79, 36), 22, SNOWY), ((92, 34), 14, SNOWY),
    ((72, 43), 13, SNOWY), ((92, 45), 15, SNOWY), ((298, 35), 13, BASALT), ((301, 42), 8, BASALT),
]  # fmt: skip
# Centre and radii, then colours: far bank, water, glint.
POOLS = [
    ((94, 124, 9, 4), "GTq"), ((316, 141, 9, 4), "MTq"),
    ((204, 50, 7, 3), "LqW"),
]  # fmt: skip
ROADS: list[tuple[list[Point], str]] = [
    ([(44, 44), (46, 51), (60, 50), (70, 55), (86, 53)], "t"),
    ([(162, 134), (164, 141), (180, 139), (194, 142), (203, 138), (214, 143)], "t"),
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
    things += [((x + 24, y + 32), part(f"landmark_{kingdom}")) for kingdom, (x, y) in BOXES.items()]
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
