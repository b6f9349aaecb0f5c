"""Card frames in two sizes: one drawing dyed for each kingdom, round a view of its land."""

import math

from PIL import Image
from stencil import paint, parts, recolour

WIDTH, HEIGHT = 38, 54
MINI_WIDTH, MINI_HEIGHT = 22, 28

# The frames are drawn in Rhea's reds with gold fittings.
DRAWN_IN = "XRrYO"
DYES = {
    "althea": "EGgYO",
    "duris": "MPiYO",
    "ithys": "UOYWa",
    "pelagon": "SvmWa",
    "rhea": "XRrYO",
    "straton": "VLbYO",
    "none": "KNaWp",
}
# The sky behind a portrait, from the top down.
SKIES = {
    "althea": "ggl",
    "duris": "Pii",
    "ithys": "OOY",
    "pelagon": "svm",
    "rhea": "Rrr",
    "straton": "bbq",
    "none": "SSs",
}


def sky(width: int, height: int, bands: str, band_height: int) -> Image.Image:
    """Bands of colour that meet in two chequered rows."""
    return paint(width, height, lambda x, y: bands[min((y + (x + y) % 2 * 2) // band_height, len(bands) - 1)])


def face(frame: Image.Image, kingdom: str, view: Image.Image, place: tuple[int, int]) -> Image.Image:
    card = Image.new("RGBA", frame.size)
    card.paste(view, place)
    card.alpha_composite(recolour(frame, DRAWN_IN, DYES[kingdom]))
    return card


def back(width: int, height: int, device: Image.Image) -> Image.Image:
    """A gold-ruled lattice with a device in the middle."""

    def letter_at(x: int, y: int) -> str:
        across, down = min(x, width - 1 - x), min(y, height - 1 - y)
        depth = min(across, down)
        lit = depth in (x, y)
        if across + down < 2:
            return "." if depth == 0 else "K"
        if depth == 0 or across + down == 2:
            return "K"
        if depth == 1:
            return "t" if lit else "d"
        if depth == 2:
            return "K" if across + down > 6 else "Y"
        if across + down < 8:
            return "Y" if across + down == 6 else "O"
        dx, dy = math.floor(abs(x - (width - 1) / 2)), math.floor(abs(y - (height - 1) / 2))
        if (dx + dy) % 6 == 0 or (dx - dy) % 6 == 0:
            return "N"
        return "L" if dx % 6 + dy % 6 == 3 and dx * dy % 6 == 0 else "V"

    card = paint(width, height, letter_at)
    card.alpha_composite(device, ((width - device.width) // 2, (height - device.height) // 2))
    return card


def slot() -> Image.Image:
    def letter_at(x: int, y: int) -> str:
        across, down = min(x, WIDTH - 1 - x), min(y, HEIGHT - 1 - y)
        dashed = min(across, down) == 0 and (across + down) % 4 in (2, 3)
        lozenge = (WIDTH + HEIGHT) // 2 - across - down in (3, 7)
        return "G" if dashed or lozenge or across == down == 1 else "."

    return paint(WIDTH, HEIGHT, letter_at)


def sprites() -> dict[str, Image.Image]:
    part = parts("cards")
    cards = {
        "card/back": back(WIDTH, HEIGHT, part["device"]),
        "card/slot": slot(),
        "mini/back": back(MINI_WIDTH, MINI_HEIGHT, part["mini_device"]),
    }
    for kingdom, bands in SKIES.items():
        view = sky(32, 32, bands, 7)
        view.alpha_composite(part[kingdom], (0, 32 - part[kingdom].height))
        cards[f"card/{kingdom}"] = face(part["frame"], kingdom, view, (3, 4))
        cards[f"mini/{kingdom}"] = face(part["mini_frame"], kingdom, sky(18, 16, bands, 6), (2, 2))
    return cards
