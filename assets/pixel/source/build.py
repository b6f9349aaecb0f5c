"""Rebuild the sprites and sounds from their sources.

    python assets/pixel/source/build.py [PREFIX ...] [--sheet OUT.png]

The sources are `grids/*.txt`, the `sprites()` of each `paint_*.py`, `sounds.py` and `music.py`.
"""

import argparse
import importlib
import sys
from pathlib import Path

from contact_sheet import contact_sheet
from grid import read_grids
from PIL import Image

from ethnos.ui.palette import PALETTE

SOURCE = Path(__file__).resolve().parent
SPRITES = SOURCE.parent / "sprites"
AUDIO = ("sounds.py", "music.py")


def find_sources(prefixes: list[str]) -> list[Path]:
    sources = sorted([*SOURCE.glob("grids/*.txt"), *SOURCE.glob("paint_*.py"), *(SOURCE / name for name in AUDIO)])
    return [path for path in sources if not prefixes or path.name.startswith(tuple(prefixes))]


def draw(source: Path) -> dict[str, Image.Image]:
    sprites = read_grids(source) if source.suffix == ".txt" else importlib.import_module(source.stem).sprites()
    return {name: image.convert("RGBA") for name, image in sprites.items() if not name.startswith("part/")}


def check_colours(name: str, image: Image.Image) -> None:
    for _, (*colour, alpha) in image.getcolors(image.width * image.height):
        if alpha not in (0, 255):
            raise ValueError(f"{name} has partial alpha {alpha}")
        if alpha and tuple(colour) not in PALETTE:
            raise ValueError(f"{name} has the off-palette colour {tuple(colour)}")


def write_sprite(name: str, image: Image.Image) -> bool:
    """Write the PNG if its pixels changed, and say whether they did."""
    path = SPRITES / f"{name}.png"
    if path.exists():
        with Image.open(path) as old:
            if old.size == image.size and old.convert("RGBA").tobytes() == image.tobytes():
                return False
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True)
    return True


def build_sounds(source: Path) -> None:
    """They go in a folder named after their source."""
    sounds: dict[str, bytes] = importlib.import_module(source.stem).sounds()
    folder = SOURCE.parent / source.stem
    folder.mkdir(exist_ok=True)
    written = 0
    for name, wav in sounds.items():
        path = folder / f"{name}.wav"
        if not path.exists() or path.read_bytes() != wav:
            path.write_bytes(wav)
            written += 1
    print(f"{source.name}: {len(sounds)} sounds, {written} written")


def build_sprites(source: Path) -> dict[str, Image.Image]:
    sprites = draw(source)
    for name, image in sprites.items():
        check_colours(name, image)
    written = sum(write_sprite(name, image) for name, image in sprites.items())
    print(f"{source.name}: {len(sprites)} sprites, {written} written")
    return sprites


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the sprites and sounds from their sources.")
    parser.add_argument("prefixes", nargs="*", metavar="PREFIX", help="run only source files named so")
    parser.add_argument("--sheet", type=Path, metavar="OUT.png", help="also save an enlarged contact sheet")
    arguments = parser.parse_args()
    sources = find_sources(arguments.prefixes)
    if not sources:
        sys.exit(f"No source file starts with {' or '.join(arguments.prefixes)}")
    built: dict[str, Image.Image] = {}
    for source in sources:
        try:
            if source.name in AUDIO:
                build_sounds(source)
            else:
                built |= build_sprites(source)
        except ValueError as error:
            sys.exit(f"{source.name}: {error}")
    if arguments.sheet:
        contact_sheet(built).save(arguments.sheet)


if __name__ == "__main__":
    main()
