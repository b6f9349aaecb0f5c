"""The bare island: water, beaches, cliffs and each kingdom's soil."""

from dataclasses import dataclass

import numpy as np
from fields import Mask, distance, fill, grown, moved, noise, scatter, tidied
from grid import COLOURS
from island_shape import SIZE, Island, X, Y, marker_ground, oval
from PIL import Image
from world_parts import part

from ethnos.ui.palette import AQUA, BLUE, INK, NAVY, PARCHMENT, SAND, SKY, TAN, TEAL, WHITE


@dataclass(frozen=True)
class Soil:
    """Colours are grid letters, from light to dark."""

    ground: str  # Rim, patches, plain ground, shade.
    cliff: str
    marks: tuple[str, ...]  # The `part/ground_` grids strewn over it.
    rise: float = 0.64  # The lower this is, the more of the ground is pale.


SOILS = {
    "pelagon": Soil("mvsS", "sSN", ("crack", "pebbles", "slab", "moss", "pebbles")),
    "straton": Soil("WmbL", "qLV", ("ice_crack", "frozen_grass", "sheen", "snow", "flake", "frozen_grass"), rise=0.53),
    "rhea": Soil("rrRX", "DBK", ("fissure", "leaves", "red_grass", "leaves", "red_grass")),
    "ithys": Soil("paOU", "UDB", ("dune", "grit", "ripple", "ripple")),
    "althea": Soil("lgGE", "dDB", ("grass", "blades", "daisies", "blades", "grass")),
    "duris": Soil("iiPM", "SNK", ("heather", "sprig", "moor_grass", "heather", "sprig")),
}
BEACHES = [(26, 143, 16, 22), (48, 108, 22, 8), (228, 184, 12, 6), (338, 124, 12, 14), (334, 32, 16, 10),
           (110, 37, 12, 7), (80, 186, 14, 6), (22, 54, 10, 9), (360, 116, 12, 8),
           (14, 110, 10, 8), (115, 22, 10, 5)]  # fmt: skip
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
    fill(image, grown(island.land | cliffs) & ~beach & ~island.rivers, INK)
    fill(image, grown(island.land) & island.rivers, NAVY)
    fill(image, moved(island.land, 0, 1) & island.rivers, INK)
    for seed, (kingdom, soil) in enumerate(SOILS.items()):
        region = island.region(kingdom)
        _cliff_face(image, region, cliffs & grown(distance(region, 7) < 6), soil)
        _soil(image, region, soil, seed * 10)
    return image


def _cliffs(island: Island, sandy: Mask) -> Mask:
    """The rock that shows below every south-facing edge."""
    height = np.where(sandy, 2, 3.5 + 3 * noise(X / 9, Y / 30, 6))
    height = np.where(grown(island.rivers), 0, np.where(Y > 180, height * 0.75, height))
    drops = [moved(island.land, 0, drop) & (height >= drop) for drop in range(1, 7)]
    return np.asarray(np.logical_or.reduce(drops) & ~island.land)


def _water(image: Image.Image, island: Island, dry: Mask) -> None:
    depth = distance(dry, 13)
    to_edge = np.minimum(np.minimum(X, SIZE[0] - 1 - X), np.minimum(Y, SIZE[1] - 1 - Y))
    shelf = np.maximum(
        depth + 4 * (noise(X / 11, Y / 7, 7, 2) - 0.5), 12.5 - 1.7 * to_edge - 4 * noise(X / 9, Y / 9, 12)
    )
    shelf += np.clip((Y - 180) / 10, 0, 1) * (depth - 3).clip(0, None) * 0.5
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
    fill(image, island.rivers & (depth > 4), BLUE)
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

    # Pale rises gather along the shores and keep clear of the markers.
    shore = 1 - distance(~region, 7) / 7
    busy = distance(~marker_ground(), 9) / 9
    lie = noise(X / 15, Y / 7, 20 + seed, 3) + 0.2 * shore - 0.45 * busy
    high = tidied(lie > soil.rise) & region
    hollows = tidied(noise(X / 16, Y / 6, 60 + seed, 2) > 0.7) & region
    fill(image, hollows & (Y % 2 == 0) & ((X + Y) % 4 == 0), shade)
    _strew(image, region & ~grown(grown(high | ~region)), soil.marks, seed)
    fill(image, region & (lie > soil.rise - 0.05) & CHEQUER, patch)
    fill(image, high, patch)
    fill(image, region & moved(high, 0, 1) & ~high, shade)

    fill(image, region & ~moved(region, -1, 0), shade)
    fill(image, region & ~(moved(region, 0, 1) & moved(region, 1, 0)), rim)
    fill(image, region & ~moved(region, 0, -1), patch)


def _strew(image: Image.Image, room: Mask, marks: tuple[str, ...], seed: int) -> None:
    """Scatter marks wherever they fit without crowding."""
    room = room.copy()
    spots = np.argwhere(room)
    order = np.argsort(scatter(X, Y, seed)[room], kind="stable")
    placed = 0
    for y, x in spots[order]:
        mark = part(f"ground_{marks[placed % len(marks)]}")
        if room[y : y + mark.height, x : x + mark.width].all():
            image.paste(mark, (int(x), int(y)), mark)
            room[y - 3 : y + mark.height + 3, x - 4 : x + mark.width + 4] = False
            placed += 1
