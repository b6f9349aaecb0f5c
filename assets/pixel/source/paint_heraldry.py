"""Each player's shield, and the window icon."""

from PIL import Image
from stencil import paint, parts, recolour

# Highlight, lit half, shaded half and shadow of a shield.
FIELDS = {
    "gold": "WYOU",
    "ivory": "Wpat",
    "teal": "qTTV",
    "rose": "frrR",
    "sable": "SNKK",
    "violet": "iPPM",
}


def shield(part: dict[str, Image.Image], colour: str) -> Image.Image:
    image = recolour(part["shield"], "WYOU", FIELDS[colour])
    charge = part[f"charge_{colour}"]
    image.alpha_composite(charge, ((image.width - charge.width) // 2, 6))
    return image


def window_icon(device: Image.Image) -> Image.Image:
    def letter_at(x: int, y: int) -> str:
        across, down = min(x, 31 - x), min(y, 31 - y)
        depth = min(across, down, across + down - 3)
        if depth < 0:
            return "."
        return ("K", "b" if x + y < 31 else "N", "L")[min(depth, 2)]

    icon = paint(32, 32, letter_at)
    icon.alpha_composite(device, (2, 2))
    return icon


def sprites() -> dict[str, Image.Image]:
    part = parts("heraldry") | parts("tokens") | parts("cards")
    return {
        **{f"player/{colour}_large": shield(part, colour) for colour in FIELDS},
        "ui/window_icon": window_icon(part["device"]),
    }
