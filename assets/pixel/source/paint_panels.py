"""Nine-slice panels and buttons. Edges and centres are tiled, so every texture repeats with its slice."""

from collections.abc import Callable

from PIL import Image
from stencil import paint, parts, recolour

Texture = Callable[[int, int], str]

SIZE, CORNER = 48, 8
TILE = SIZE - 2 * CORNER
SMALL_WIDTH, SMALL_HEIGHT = 24, 16


def strokes(ground: str, marks: dict[str, list[tuple[int, int, int]]]) -> Texture:
    """A tile of `ground` with level strokes, each given as (x, y, length) under its letter."""
    marked = {
        ((x + step) % TILE, y): letter
        for letter, runs in marks.items()
        for x, y, length in runs
        for step in range(length)
    }
    return lambda x, y: marked.get(((x - CORNER) % TILE, (y - CORNER) % TILE), ground)


PARCHMENT = strokes("p", {"a": [(3, 4, 2), (21, 9, 1), (12, 17, 1), (27, 22, 2), (6, 27, 1)]})
PLANKS = strokes(
    "B",
    {
        "D": [
            (2, 3, 6),
            (10, 3, 1),
            (19, 10, 4),
            (25, 10, 2),
            (8, 19, 2),
            (12, 19, 5),
            (27, 27, 5),
            (2, 27, 1),
        ]
    },
)
MASONRY = strokes(
    "N",
    {
        "K": [(0, 15, 9), (11, 15, 18), (3, 31, 15), (20, 31, 13)]
        + [(6, y, 1) for y in (*range(5), *range(7, 15))]
        + [(22, y, 1) for y in (*range(16, 25), *range(27, 31))],
        "S": [(8, 1, 2), (24, 17, 2)],
    },
)
FELT = strokes("E", {"N": [(x, y, 1) for y in range(0, TILE, 4) for x in range(y % 8 // 2, TILE, 4)]})


def rimmed(width: int, height: int, rings: list[tuple[str, str]], centre: Texture, corner: str = ".") -> Image.Image:
    """A box, by default with clipped corners. Each ring, outermost first, is a lit and a shaded run of letters."""

    def letter_at(x: int, y: int) -> str:
        across, down = min(x, width - 1 - x), min(y, height - 1 - y)
        depth = min(across, down)
        if across == down == 0:
            return corner
        if depth >= len(rings):
            return centre(x, y)
        lit, shaded = rings[depth]
        run = shaded if depth in (width - 1 - x, height - 1 - y) else lit
        return run[(x if down <= across else y) % len(run)]

    return paint(width, height, letter_at)


def panel(rings: list[tuple[str, str]], centre: Texture, corners: Image.Image) -> Image.Image:
    """A large panel, with a quarter of the `corners` grid laid over each corner."""
    image = rimmed(SIZE, SIZE, rings, centre, corner=rings[0][0])
    half = corners.width // 2
    for column in (0, 1):
        for row in (0, 1):
            quarter = corners.crop((column * half, row * half, (column + 1) * half, (row + 1) * half))
            image.alpha_composite(quarter, (column * (SIZE - half), row * (SIZE - half)))
    return image


def panels(part: dict[str, Image.Image]) -> dict[str, Image.Image]:
    ink = ("K", "K")
    brass = part["brackets"]
    worn = [
        ("B", "B"),
        ("aaaaataaaaaaaaaaaattaaaaaaaaaaaa", "ttttttttttdtttttttttttttddtttttt"),
        ("ppppaaappppppppppaaaappppppppppp", "aaapppaaataaaaaappaaaaaattaaaaaa"),
    ]
    timber = ("ddddddtttdddddddddddtddddDdddddd", "DDDDDDDDDDDddDDDDDDDDDDDDDDdDDDD")
    blocks = [ink, ("sssssvvsssssSKvs", "SSSSSSSSSSSSNKsS"), ("SSSSSSSSSSSSSKSS", "K")]
    return {
        "panel/parchment": panel(worn, PARCHMENT, part["scorch"]),
        "panel/wood": panel([ink, timber, ("D", "K")], PLANKS, recolour(brass, "WYOU", "mvsS")),
        "panel/wood_lit": panel([ink, ("YYYYYYYYYYYYYWWY", "O"), ("U", "Y")], PLANKS, brass),
        "panel/stone": panel(blocks, MASONRY, part["quoins"]),
        "panel/cloth": panel([ink, ("G", "E"), ("ttEE", "ddEE")], FELT, part["tacks"]),
        "panel/frame": panel([ink, timber, ("OOOOOOOY", "OOOOOOOY")], lambda x, y: ".", brass),
    }


def button(face: str, lit: str, shaded: str, stud: str = "", outline: str = "K") -> Image.Image:
    """A small bevelled box whose bevel has a `stud` in each corner."""
    image = rimmed(SMALL_WIDTH, SMALL_HEIGHT, [(outline, outline), (lit, shaded)], lambda x, y: face)
    if stud:
        corner = paint(2, 2, lambda x, y: "." if x == y == 1 else stud)
        right, bottom = SMALL_WIDTH - 3, SMALL_HEIGHT - 3
        for turns, place in enumerate([(1, 1), (1, bottom), (right, bottom), (right, 1)]):
            image.alpha_composite(corner.rotate(90 * turns), place)
    return image


def sprites() -> dict[str, Image.Image]:
    part = parts("panels")
    return panels(part) | {
        "panel/field": button("K", "K", "S", outline="N"),
        "panel/tip": button("p", "W", "a", stud="t"),
        "panel/plaque": button("N", "t", "d", stud="Y"),
        "panel/ribbon": part["ribbon"],
        "button/normal": part["button"],
        "button/hover": recolour(part["button"], "BDdtav", "DdtaWY"),
        "button/disabled": recolour(part["button"], "BDdtav", "NSSssS"),
        "button/primary": part["gilded"],
        "button/primary_hover": recolour(part["gilded"], "EGgYOU", "GGlWYO"),
        "button/chosen": button("L", "b", "b", stud="W"),
    }
