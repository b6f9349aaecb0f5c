"""The knights, who differ in their visors and in the colour of plume and surcoat."""

from PIL import Image, ImageChops
from stencil import parts, recolour

# The visor, and the highlight, light, plain and dark of the cloth.
KNIGHTS = {
    "red": ("cross", "frRX"),
    "blue": ("bars", "qbLV"),
    "green": ("slit", "lgGE"),
    "purple": ("cross", "WiPM"),
    "orange": ("bars", "YOUD"),
    "white": ("slit", "WWpt"),
}


def sprites() -> dict[str, Image.Image]:
    part, made = parts("knights"), {}
    for name, (visor, cloth) in KNIGHTS.items():
        portrait = recolour(part["knight"], "frRX", cloth)
        portrait.alpha_composite(part[f"visor_{visor}"], (6, 12))
        made[f"portrait/knight_{name}"] = ImageChops.offset(portrait, 2, 0)
        made[f"icon/knight_{name}"] = ImageChops.offset(recolour(part["knight_icon"], "frRX", cloth), 1, 0)
    return made
