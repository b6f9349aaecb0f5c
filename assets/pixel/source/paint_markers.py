"""Each player's marker, which stacks, and the smaller pawn for the Merfolk track."""

from PIL import Image
from stencil import parts, recolour

_BLANK = "WpfaYOtU"
# For each letter of the blank: the highlight; the face, its lit edge and its shaded edge; the side and its shade; the
# lip and its shade. The last is the stamp's.
COLOURS = {
    "gold": "WYWOYOOUB",
    "ivory": "WWmmWvvsN",
    "teal": "WqWTqTTVV",
    "rose": "WfWrfrrRR",
    "sable": "mSSSNNWmW",
    "violet": "WiWPiPPMM",
}


def piece(blank: Image.Image, stamp: Image.Image, colour: str) -> Image.Image:
    *body, ink = COLOURS[colour]
    image = recolour(blank, _BLANK, "".join(body))
    image.alpha_composite(recolour(stamp, "K", ink), ((image.width - stamp.width) // 2, 2))
    return image


def sprites() -> dict[str, Image.Image]:
    part = parts("markers")
    return {
        **{f"marker/{colour}": piece(part["marker"], part[f"stamp_{colour}"], colour) for colour in COLOURS},
        **{f"pawn/{colour}": piece(part["pawn"], part[f"small_stamp_{colour}"], colour) for colour in COLOURS},
    }
