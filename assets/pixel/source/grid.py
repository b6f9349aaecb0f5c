"""Pixel grids: sprites as text, a letter for each palette colour and a dot for no colour.

A file in `grids/` holds any number of sprites. A line `= group/name` starts one, and its rows follow.
Blank lines and lines that start with `#` are skipped.
"""

from pathlib import Path

from PIL import Image

from ethnos.ui.palette import PALETTE

# In the palette's order:
#   K ink    N night  S slate  s stone  v silver  m mist  W white
#   B bark   D wood   d oak    t tan    a sand    p parchment
#   X wine   R red    r coral  f skin   U rust    O orange  Y gold
#   E pine   G green  g leaf   l lime
#   V navy   L blue   b sky    T teal   q aqua    M plum  P purple  i lilac
COLOURS = dict(zip("KNSsvmWBDdtapXRrfUOYEGglVLbTqMPi", PALETTE, strict=True))


def from_rows(rows: list[str]) -> Image.Image:
    image = Image.new("RGBA", (len(rows[0]), len(rows)))
    for y, row in enumerate(rows):
        if len(row) != image.width:
            raise ValueError(f"row {y} has {len(row)} pixels, not {image.width}: {row}")
        for x, letter in enumerate(row):
            if letter != ".":
                image.putpixel((x, y), COLOURS[letter])
    return image


def read_grids(path: Path) -> dict[str, Image.Image]:
    grids: dict[str, list[str]] = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("="):
            rows = grids[line[1:].strip()] = []
        elif line and not line.startswith("#"):
            rows.append(line)
    return {name: from_rows(rows) for name, rows in grids.items()}
