"""The backdrops: a dusk landscape for the title and a tavern table for play."""

import numpy as np
from dusk import dusk
from fields import Field, axes, fill, moved, noise, scatter
from PIL import Image
from wash import SIZE, X, Y, wash

from ethnos.ui.palette import INK, NIGHT, SLATE, WOOD

PLANK_WIDTH, PLANK_LENGTH = 45, 430
KNOTS = [(250, 112), (690, 160), (420, 248), (770, 338), (215, 382), (560, 428), (90, 200), (880, 70), (380, 24),
         (700, 518), (120, 472)]  # fmt: skip


def along(x: Field, y: Field) -> Field:
    """How far along its row of planks a point is. Each row starts somewhere else."""
    return x + y // PLANK_WIDTH * 167 + 60


def table() -> Image.Image:
    x, y = (axis / 2 for axis in axes((SIZE[0] * 2, SIZE[1] * 2)))
    plank = y // PLANK_WIDTH * 7 + along(x, y) // PLANK_LENGTH
    rings = y / 7 + 3.2 * noise(x / 150, y / 26 + plank * 9, 1, 2)
    heart = np.zeros_like(x)
    for knot_x, knot_y in KNOTS:
        reach = np.hypot((x - knot_x) / 2.6, y - knot_y)
        rings += 2.2 * np.exp(-reach / 9) * np.tanh((y - knot_y) / 3) * np.tanh(reach / 4)
        heart += reach + 2 * noise(x / 3, y / 3, 6) < 2.8
    strength = noise(x / 70, np.floor(rings), 2, 2)
    steepness = np.hypot(*np.gradient(rings))
    grain = (abs(rings % 1 - 0.5) < steepness * 1.1) & (strength > 0.4)
    lamp = np.exp(-(((x - 440) / 520) ** 2 + ((y - 240) / 330) ** 2))
    level = np.where(heart > 0, 0.52, 1 + grain * (0.4 + 0.5 * lamp + strength))
    image = wash(level, "KBD", 0.3)

    across, lengthways = Y % PLANK_WIDTH, along(X, Y) % PLANK_LENGTH
    seams = (across == 0) | (lengthways == 0)
    wear = noise(X / 22, Y / 9, 3, 2)
    fill(image, (moved(seams, 0, 1) | moved(seams, 1, 0)) & (wear > 0.36), WOOD)
    fill(image, seams | moved(seams, 0, -1) & (wear > 0.55), INK)
    nails = np.isin(across, (9, PLANK_WIDTH - 10)) & np.isin(lengthways, (7, PLANK_LENGTH - 8))
    for right, down, colour in ((1, 2, INK), (2, 1, INK), (1, 1, NIGHT), (1, 0, NIGHT), (0, 1, NIGHT), (0, 0, SLATE)):
        fill(image, moved(nails, right, down), colour)
    dents = scatter(X, Y, 4) > 0.9996
    for right in range(4):
        fill(image, moved(dents, right, 0), INK)
    return image


def sprites() -> dict[str, Image.Image]:
    return {"backdrop/title": dusk(), "backdrop/table": table()}
