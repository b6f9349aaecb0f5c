"""The island, each kingdom's mask and burnt overlay, and the open sea."""

import numpy as np
from fields import Mask, fill, grown, moved, noise, scatter
from island_ground import paint_ground
from island_scenery import paint_scenery, parts, stand, standing_in
from island_shape import BOXES, SIZE, X, Y, survey
from PIL import Image

from ethnos.ui.palette import BARK, BLUE, GOLD, INK, NAVY, NIGHT, ORANGE, RED, SLATE, STONE, WHITE, WINE

WAVES = [(5, 6, 5), (38, 13, 3), (21, 27, 4), (51, 35, 5), (4, 46, 3), (31, 54, 5)]
RIPPLES = [(25, 3), (54, 21), (8, 20), (37, 39), (17, 40), (52, 57), (12, 60)]
FIRES = [(6, 31), (30, 22), (47, 29), (60, 20), (8, 58), (28, 72), (50, 60), (76, 70)]


def sea() -> Image.Image:
    tile = Image.new("RGBA", (64, 64), NAVY)
    for x, y, length in WAVES:
        tile.paste(BLUE, (x, y + 1, x + 2, y + 2))
        tile.paste(BLUE, (x + 2, y, x + length, y + 1))
        tile.paste(BLUE, (x + length, y + 1, x + length + 2, y + 2))
    for x, y in RIPPLES:
        tile.paste(NIGHT, (x, y, x + 5, y + 1))
    return tile


def scorched(picture: Image.Image, kingdom: str, region: Mask, standing: Mask) -> Image.Image:
    """The kingdom's own picture charred, with glowing cracks and fires."""
    image = Image.new("RGBA", SIZE)
    light = np.array(picture.convert("L"))
    ground = region & ~standing
    plain = np.median(light[ground])
    fill(image, ground, NIGHT)
    fill(image, ground & (noise(X / 9, Y / 5, 40, 3) > 0.56), BARK)
    fill(image, ground & (light > plain), SLATE)
    fill(image, ground & (light < plain), INK)
    for floor, colour in ((0, INK), (60, NIGHT), (110, SLATE), (185, STONE)):
        fill(image, standing & (light >= floor), colour)

    side = noise(X / 13, Y / 8, 41, 2) > 0.5
    heat = noise(X / 9, Y / 9, 43)
    cracks = side & grown(~side) & ~grown(~ground) & (heat > 0.4)
    fill(image, moved(cracks, 0, 1), WINE)
    for floor, colour in ((0.4, WINE), (0.5, RED), (0.68, ORANGE), (0.86, GOLD)):
        fill(image, cracks & (heat > floor), colour)
    fill(image, ground & (scatter(X, Y, 44) > 0.994), ORANGE)
    left, top = BOXES[kingdom]
    for x, y in FIRES:
        if region[top + y, left + x]:
            stand(image, parts()["flame"], (left + x, top + y))
    return image


def sprites() -> dict[str, Image.Image]:
    island = survey()
    picture = paint_scenery(paint_ground(island), island)
    made = {"map/island": picture, "map/sea": sea()}
    for kingdom in BOXES:
        region = island.region(kingdom)
        made[f"map/region_{kingdom}"] = mask = Image.new("RGBA", SIZE)
        fill(mask, region, WHITE)
        made[f"map/scorched_{kingdom}"] = scorched(picture, kingdom, region, standing_in(region))
    return made
