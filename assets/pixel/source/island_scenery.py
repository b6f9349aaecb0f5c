"""What stands on the island: landmarks, peaks, woods and villages."""

from functools import cache
from pathlib import Path

import numpy as np
from fields import Mask, Point, axes, fill, grown, line, moved, noise, rounded, scatter
from grid import COLOURS, read_grids
from island_ground import SOILS
from island_shape import BOXES, SIZE, Island, X, Y, oval
from PIL import Image

Spot = tuple[int, int]

# Every spot is the middle of a thing's foot.
PROPS: dict[str, list[Spot]] = {
    "dark_fir": [(15, 45), (55, 47), (61, 50), (88, 48), (94, 46), (99, 51), (13, 68), (17, 63), (12, 75),
                 (28, 57), (34, 59), (80, 56), (16, 88)],
    "boulder": [(47, 54), (69, 57), (100, 58), (54, 93), (22, 91)],
    "mine": [(74, 51)],
    "watchtower": [(96, 19)],
    "snow_fir": [(158, 24), (165, 20), (172, 25), (177, 17), (163, 32), (184, 30), (190, 27), (178, 35),
                 (191, 40), (197, 46), (115, 27), (119, 50), (156, 42), (185, 46), (168, 14)],
    "snow_fir_small": [(126, 53), (200, 53), (152, 19), (192, 53), (147, 51), (165, 92), (173, 96), (180, 92),
                       (123, 20), (117, 88)],
    "lodge": [(170, 43), (138, 52)],
    "ice": [(157, 53), (179, 54)],
    "maple": [(256, 31), (262, 27), (268, 41), (276, 44), (259, 42), (281, 51), (221, 56), (303, 66),
              (305, 73), (270, 55), (289, 22)],
    "maple_red": [(263, 35), (273, 37), (282, 42), (252, 49), (229, 54), (295, 59), (218, 33), (276, 56),
                  (303, 87)],
    "cottage": [(263, 52), (242, 55), (164, 135), (174, 139)],
    "lighthouse": [(297, 21)],
    "palm": [(66, 119), (88, 120), (72, 114), (83, 131), (92, 126), (15, 162), (14, 108)],
    "cactus": [(58, 140), (100, 140), (30, 149), (14, 169), (94, 106), (88, 148)],
    "tent": [(66, 133), (76, 138)],
    "obelisk": [(20, 128), (55, 121)],
    "ribs": [(46, 147)],
    "oak_big": [(160, 113), (170, 117), (180, 113), (188, 120), (177, 124), (196, 130), (111, 121),
                (191, 106), (123, 146), (196, 145)],
    "oak": [(154, 107), (164, 122), (186, 129), (106, 119), (117, 112), (190, 137), (131, 148), (124, 104),
            (200, 139), (145, 101), (116, 129)],
    "fir": [(166, 108), (185, 109), (193, 114), (157, 124), (183, 144), (112, 113), (137, 98)],
    "bush": [(150, 143), (170, 147), (148, 184), (172, 184)],
    "windmill": [(155, 139)],
    "sheep": [(142, 146), (161, 146), (162, 184)],
    "willow": [(258, 114), (268, 120), (252, 108), (274, 139), (207, 116), (218, 112), (290, 146), (221, 148),
               (304, 157)],
    "toadstool": [(255, 128), (283, 141), (244, 108), (236, 148), (214, 123)],
    "glowcap": [(262, 130), (249, 139), (274, 113), (243, 149), (306, 164), (227, 108), (296, 140)],
    "crystal": [(271, 130), (297, 151), (252, 185)],
    "menhir": [(296, 117), (300, 115), (304, 118)],
    "skerry": [(12, 22), (204, 14), (276, 13), (310, 132), (7, 143)],
}  # fmt: skip
# Foot, height, and colours: cap in light and in shade, rock from light to dark, outline.
SNOWY, BASALT, MESA = "WvvsSNK", "dBdDBNK", "ptaOUDB"
PEAKS = [
    ((24, 33), 19, SNOWY), ((50, 31), 24, SNOWY), ((66, 36), 22, SNOWY), ((77, 34), 14, SNOWY),
    ((60, 43), 13, SNOWY), ((77, 45), 15, SNOWY), ((38, 26), 16, SNOWY),
    ((248, 35), 13, BASALT), ((219, 42), 9, BASALT), ((251, 42), 8, BASALT),
]  # fmt: skip
# Centre and radii, then colours: far bank, water, glint.
POOLS = [
    ((78, 122, 9, 5), "GTq"), ((263, 141, 9, 4), "KMi"), ((282, 149, 5, 2), "KMi"),
    ((170, 50, 7, 3), "LqW"),
]  # fmt: skip
ROADS: list[tuple[list[Point], str]] = [
    ([(37, 44), (38, 51), (50, 50), (58, 55), (72, 53)], "t"),
    ([(135, 134), (137, 141), (150, 139), (162, 142), (169, 138), (178, 143)], "t"),
    ([(231, 136), (232, 142), (244, 143), (252, 134), (264, 134)], "v"),
    ([(230, 43), (234, 47), (226, 49), (218, 47), (214, 50)], "O"),
]


@cache
def parts() -> dict[str, Image.Image]:
    grids = Path(__file__).with_name("grids")
    found = read_grids(grids / "terrain.txt") | read_grids(grids / "landmarks.txt")
    return {name.removeprefix("part/"): image for name, image in found.items()}


def peak(height: int, colours: str, seed: int) -> Image.Image:
    """A mountain with a crooked ridge between its lit and its shaded face."""
    cap, cap_shade, light, middle, shade, dark, outline = (COLOURS[letter] for letter in colours)
    size = (height * 2 + 3, height + 3)
    x, y = axes(size)
    x -= height + 1
    flat = np.zeros_like(y)
    spread = 0.76 * (y - 1) + (noise(y / 2.5, np.sign(x) * 9, seed) - 0.4) * np.minimum(y / 3, 3)
    body = (
        (np.abs(x) <= spread)
        & (y >= 1)
        & (y <= height + 1.5 - np.abs(x) / 5 - 1.5 * noise(x / 2, flat, seed))
    )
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


def stand(image: Image.Image, sprite: Image.Image, foot: Spot) -> None:
    image.paste(sprite, (foot[0] - sprite.width // 2, foot[1] - sprite.height + 1), sprite)


def scenery() -> list[tuple[Spot, Image.Image]]:
    """Everything that stands up, from the back to the front."""
    things = [(spot, parts()[name]) for name, spots in PROPS.items() for spot in spots]
    things += [(foot, peak(height, colours, foot[0])) for foot, height, colours in PEAKS]
    things += [((x + 19, y + 32), parts()[f"landmark_{kingdom}"]) for kingdom, (x, y) in BOXES.items()]
    return sorted(things, key=lambda thing: thing[0][1])


def paint_scenery(ground: Image.Image, island: Island) -> Image.Image:
    image = ground.copy()
    for shape, (bank, water, glint) in POOLS:
        pool = oval(*shape)
        fill(image, grown(pool), COLOURS[bank])
        fill(image, pool, COLOURS[water])
        fill(image, pool & (Y % 2 == 0) & (scatter(X // 3, Y, 30) > 0.72), COLOURS[glint])
    for path, letter in ROADS:
        road = line(SIZE, rounded(path))
        fill(image, (road | moved(road, 1, 0)) & island.land, COLOURS[letter])

    standing = Image.new("RGBA", SIZE)
    for foot, sprite in scenery():
        stand(standing, sprite, foot)
    shadow = moved(np.array(standing.getchannel("A")) > 0, 2, 1)
    for kingdom, soil in SOILS.items():
        fill(image, shadow & island.region(kingdom), COLOURS[soil.ground[-1]])
    image.alpha_composite(standing)
    return image


def standing_in(region: Mask) -> Mask:
    """The pixels covered by the things whose feet are in the region."""
    image = Image.new("RGBA", SIZE)
    for (x, y), sprite in scenery():
        if region[y, x]:
            stand(image, sprite, (x, y))
    return np.array(image.getchannel("A")) > 0
