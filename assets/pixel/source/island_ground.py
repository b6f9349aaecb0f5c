"""The bare island: water, beaches, cliffs and each kingdom's soil."""

from dataclasses import dataclass

import numpy as np
from fields import Mask, distance, fill, grown, moved, noise, scatter, tidied
from grid import COLOURS
from island_shape import SIZE, Island, X, Y, marker_ground, oval
from PIL import Image

from ethnos.ui.palette import AQUA, BLUE, INK, NAVY, PARCHMENT, SAND, SKY, TAN, TEAL, WHITE


@dataclass(frozen=True)
class Soil:
    """Colours are grid letters, from light to dark."""

    ground: str  # Rim, patches, plain ground, shade.
    cliff: str
    tuft: tuple[tuple[int, int], ...]


GRASS = ((0, 0), (1, 1), (2, 0))
SOILS = {
    "pelagon": Soil("mvsS", "sSN", ((0, 0), (1, 0))),
    "straton": Soil("WmbL", "qLV", ((0, 0), (1, 0), (2, 0))),
    "rhea": Soil("rrRX", "DBK", ((0, 0), (1, 0), (2, 1))),
    "ithys": Soil("paOU", "UDB", ((0, 1), (1, 0), (2, 0), (3, 1))),
    "althea": Soil("lgGE", "dDB", GRASS),
    "duris": Soil("iiPM", "SNK", GRASS),
}
BEACHES = [(22, 143, 16, 22), (40, 108, 22, 8), (160, 188, 24, 8), (282, 124, 12, 14), (278, 32, 16, 10),
           (92, 37, 12, 7), (66, 186, 16, 6), (18, 54, 10, 9), (300, 116, 12, 8)]  # fmt: skip
CHEQUER = (X + Y) % 2 == 0


def paint_ground(island: Island) -> Image.Image:
    image = Image.new("RGBA", SIZE)
    sandy = np.logical_or.reduce([oval(*beach) for beach in BEACHES])
    cliffs = _cliffs(island, sandy)
    beach = tidied(sandy & (distance(island.land | cliffs, 5) < 2 + 2.5 * noise(X / 7, Y / 7, 4)))
    _water(image, island, island.land | cliffs | beach)
    fill(image, beach, SAND)
    fill(image, beach & (scatter(X, Y, 5) > 0.9), PARCHMENT)
    fill(image, beach & ~moved(beach | island.land | cliffs, 0, -1), TAN)
    fill(image, grown(island.land | cliffs) & ~beach, INK)
    for seed, (kingdom, soil) in enumerate(SOILS.items()):
        region = island.region(kingdom)
        _cliff_face(image, region, cliffs & grown(distance(region, 7) < 6), soil)
        _soil(image, region, soil, seed * 10)
    return image


def _cliffs(island: Island, sandy: Mask) -> Mask:
    """The rock that shows below every south-facing edge."""
    height = np.where(sandy, 2, 3.5 + 3 * noise(X / 9, Y / 30, 6))
    height = np.where(grown(island.rivers), 1, np.minimum(height, 193 - Y + 2))
    drops = [moved(island.land, 0, drop) & (height >= drop) for drop in range(1, 7)]
    return np.asarray(np.logical_or.reduce(drops) & ~island.land & (Y < 192))


def _water(image: Image.Image, island: Island, dry: Mask) -> None:
    depth = distance(dry, 13)
    to_edge = np.minimum(np.minimum(X, SIZE[0] - 1 - X), np.minimum(Y, SIZE[1] - 1 - Y))
    shelf = np.maximum(depth + 4 * (noise(X / 11, Y / 7, 7, 2) - 0.5), 10.5 - 1.6 * to_edge)
    fill(image, (shelf < 10) & CHEQUER, BLUE)
    fill(image, shelf < 8.5, BLUE)
    fill(image, (shelf < 5.6) & CHEQUER, TEAL)
    fill(image, shelf < 4.6, TEAL)
    open_sea = ~grown(island.rivers)
    swell = noise(X / 5, Y / 5, 8)
    fill(image, open_sea & (depth > 5) & (depth <= 6) & (swell > 0.62) & (to_edge > 1), SKY)
    fill(image, open_sea & (depth < 2.3) & (swell < 0.75), AQUA)
    fill(image, open_sea & (depth < 2.3) & (swell < 0.4), WHITE)
    fill(image, island.rivers, TEAL)
    fill(image, island.rivers & (depth > 3.5), BLUE)
    fill(image, island.rivers & (depth > 6), NAVY)
    glints = island.rivers & (scatter(X, Y, 9) > 0.93)
    fill(image, glints | moved(glints, 1, 0) & island.rivers, AQUA)


def _cliff_face(image: Image.Image, region: Mask, cliffs: Mask, soil: Soil) -> None:
    light, middle, dark = (COLOURS[letter] for letter in soil.cliff)
    face = cliffs & np.logical_or.reduce([moved(region, 0, drop) for drop in range(1, 7)])
    ribs = noise(X / 1.6, Y / 7, 11)
    fill(image, face, middle)
    fill(image, face & (ribs > 0.52), light)
    fill(image, face & (ribs < 0.25), dark)


def _soil(image: Image.Image, region: Mask, soil: Soil, seed: int) -> None:
    rim, patch, plain, shade = (COLOURS[letter] for letter in soil.ground)
    fill(image, region, plain)

    calm = 1 - distance(marker_ground(), 6) / 6
    lie = noise(X / 17, Y / 8, 20 + seed, 3) - 0.3 * calm
    high = tidied(lie > 0.52) & region
    fill(image, region & (lie > 0.46) & CHEQUER, patch)
    fill(image, high, patch)
    fill(image, region & moved(high, 0, 1) & ~high, shade)

    # One tuft at most in each cell of a staggered lattice, so that none touch.
    row = Y // 6
    column = (X + row * 5) // 10
    roots = ((X + row * 5) % 10 == np.floor(scatter(column, row, seed) * 6)) & (
        np.floor(scatter(column, row, seed + 1) * 4) == Y % 6
    )
    kind = scatter(column, row, seed + 2)
    for colour, chosen in ((patch, kind < 0.35), (shade, kind > 0.72)):
        for right, down in soil.tuft:
            fill(image, moved(roots & chosen, right, down) & region & ~high, colour)

    fill(image, region & ~moved(region, -1, 0), shade)
    fill(image, region & ~(moved(region, 0, 1) & moved(region, 1, 0)), rim)
    fill(image, region & ~moved(region, 0, -1), patch)
