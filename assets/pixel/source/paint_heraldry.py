"""Each player's shield and wooden marker, and the window icon."""

from PIL import Image
from stencil import paint, parts, recolour

# Highlight, lit half, shaded half and shadow of a shield.
FIELDS = {
    "gold": "WYOU",
    "ivory": "WWpt",
    "teal": "qTTV",
    "rose": "frrR",
    "sable": "SNKK",
    "violet": "iPPM",
}
# Highlight, top, lit side, shaded side and outline of a marker.
DISCS = {
    "gold": "WYYOK",
    "ivory": "WWpaK",
    "teal": "qTTTK",
    "rose": "frrRK",
    "sable": "SNKKs",
    "violet": "iiPPK",
}


def shield(part: dict[str, Image.Image], colour: str) -> Image.Image:
    image = recolour(part["shield"], "WYOU", FIELDS[colour])
    charge = part[f"charge_{colour}"]
    image.alpha_composite(charge, ((image.width - charge.width) // 2, 6))
    return image


def window_icon(crown: Image.Image) -> Image.Image:
    def letter_at(x: int, y: int) -> str:
        across, down = min(x, 31 - x), min(y, 31 - y)
        depth = min(across, down, across + down - 3)
        if depth < 0:
            return "."
        return ("K", "b" if x + y < 31 else "V", "L")[min(depth, 2)]

    icon = paint(32, 32, letter_at)
    icon.alpha_composite(crown, (0, 3))
    return icon


def sprites() -> dict[str, Image.Image]:
    part = parts("heraldry") | parts("tokens")
    return {
        **{f"player/{colour}_large": shield(part, colour) for colour in FIELDS},
        **{f"player/{colour}_disc": recolour(part["disc"], "WYOUK", dye) for colour, dye in DISCS.items()},
        "ui/window_icon": window_icon(part["ui/crown_large"]),
    }
