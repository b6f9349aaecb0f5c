"""The hand-drawn pieces that the map, the logo and the title backdrop are assembled from."""

from functools import cache
from pathlib import Path

from grid import read_grids
from PIL import Image

GRIDS = Path(__file__).with_name("grids")


@cache
def _parts() -> dict[str, Image.Image]:
    files = ("terrain.txt", "landmarks.txt", "logo.txt")
    return {name: image for file in files for name, image in read_grids(GRIDS / file).items()}


def part(name: str) -> Image.Image:
    return _parts()[f"part/{name}"]


def stand(image: Image.Image, sprite: Image.Image, foot: tuple[int, int]) -> None:
    """Draw the sprite with the middle of its bottom row at `foot`."""
    image.paste(sprite, (foot[0] - sprite.width // 2, foot[1] - sprite.height + 1), sprite)
