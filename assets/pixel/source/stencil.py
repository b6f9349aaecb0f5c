"""Drawing with the letters of `grid.py`, shared by the panels, cards and heraldry."""

from collections.abc import Callable
from pathlib import Path

from grid import COLOURS, from_rows, read_grids
from PIL import Image

LETTERS = {colour: letter for letter, colour in COLOURS.items()}


def paint(width: int, height: int, letter_at: Callable[[int, int], str]) -> Image.Image:
    return from_rows(["".join(letter_at(x, y) for x in range(width)) for y in range(height)])


def parts(file: str) -> dict[str, Image.Image]:
    """The grids of `grids/<file>.txt`, with `part/` dropped from their names."""
    grids = read_grids(Path(__file__).parent / "grids" / f"{file}.txt")
    return {name.removeprefix("part/"): image for name, image in grids.items()}


def recolour(image: Image.Image, old: str, new: str) -> Image.Image:
    """Swap each letter of `old` for the one at the same place in `new`."""
    swaps = dict(zip(old, new, strict=True))

    def letter_at(x: int, y: int) -> str:
        *colour, alpha = image.getpixel((x, y))
        letter = LETTERS[tuple(colour)] if alpha else "."
        return swaps.get(letter, letter)

    return paint(*image.size, letter_at)
