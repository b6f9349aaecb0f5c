"""The island, each kingdom's mask and burnt overlay, and the open sea."""

import numpy as np
from fields import Mask, fill, grown, moved, noise, opaque, scatter
from island_ground import paint_ground
from island_scenery import paint_scenery, standing_in
from island_shape import BOXES, SIZE, X, Y, survey
from PIL import Image
from world_parts import part, stand

from ethnos.ui.palette import BARK, BLUE, GOLD, INK, NAVY, NIGHT, ORANGE, RED, SLATE, STONE, WHITE, WINE

WAVES = [(5, 6, 5), (38, 13, 3), (21, 27, 4), (51, 35, 5), (4, 46, 3), (31, 54, 5)]
RIPPLES = [(25, 3), (54, 21), (8, 20), (37, 39), (17, 40), (52, 57), (12, 60)]
FIRES = [(7, 31), (36, 22), (56, 29), (72, 20), (10, 58), (34, 72), (60, 60), (91, 70)]


def sea() -> Image.Image:
    tile = Image.new("RGBA", (64, 64), NAVY)
    for x, y, length in WAVES:
        tile.paste(BLUE, (x, y + 1, x + 2, y + 2))
        tile.paste(BLUE, (x + 2, y, x + length, y + 1))
        tile.paste(BLUE, (x + length, y + 1, x + length + 2, y + 2))
    for x, y in RIPPLES:
        tile.paste(BLUE, (x, y, x + 2, y + 1))
    return tile


def scorched(bare: Image.Image, kingdom: str, region: Mask) -> Image.Image:
    """Ash, glowing cracks, dead trees and fires, to be drawn over the island."""
    image = Image.new("RGBA", SIZE)
    image.paste(bare, mask=standing_in(region, burnt=False))  # Hides treetops that overhang the water.
    light = np.array(bare.convert("L"))
    plain = np.median(light[region])
    fill(image, region, NIGHT)
    fill(image, region & (noise(X / 9, Y / 5, 40, 3) > 0.56), BARK)
    fill(image, region & (light > plain), SLATE)
    fill(image, region & (light < plain), INK)

    side = noise(X / 13, Y / 8, 41, 2) > 0.5
    heat = noise(X / 9, Y / 9, 43)
    cracks = side & grown(~side) & ~grown(~region) & (heat > 0.4)
    fill(image, moved(cracks, 0, 1), WINE)
    for floor, colour in ((0.4, WINE), (0.5, RED), (0.68, ORANGE), (0.86, GOLD)):
        fill(image, cracks & (heat > floor), colour)
    fill(image, region & (scatter(X, Y, 44) > 0.994), ORANGE)

    ruins = standing_in(region, burnt=True)
    light = np.array(ruins.convert("L"))
    for floor, colour in ((0, INK), (45, NIGHT), (65, SLATE), (112, STONE)):
        fill(image, opaque(ruins) & (light >= floor), colour)
    left, top = BOXES[kingdom]
    for x, y in FIRES:
        if region[top + y, left + x]:
            stand(image, part("flame"), (left + x, top + y))
    return image


def sprites() -> dict[str, Image.Image]:
    island = survey()
    bare = paint_ground(island)
    made = {"map/island": paint_scenery(bare, island), "map/sea": sea()}
    for kingdom in BOXES:
        region = island.region(kingdom)
        made[f"map/region_{kingdom}"] = mask = Image.new("RGBA", SIZE)
        fill(mask, region, WHITE)
        made[f"map/scorched_{kingdom}"] = scorched(bare, kingdom, region)
    return made
