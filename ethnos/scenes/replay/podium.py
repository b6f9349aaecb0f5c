"""The winners' shields in a blaze, with a cup that comes down on each."""

from functools import lru_cache

from PIL import Image, ImageDraw

from ethnos.language import tr
from ethnos.scenes.seating import Seating
from ethnos.scenes.table.motions import burst
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import GRAND
from ethnos.ui.geometry import Point, Rect, Size
from ethnos.ui.palette import GOLD, NIGHT, ORANGE, RED, RUST, WINE
from ethnos.ui.tweens import ease_out, part


def paint_podium(canvas: Canvas, area: Rect, seating: Seating, view: View) -> list[Point]:
    """The tribes of the game stand below. Returns the place of each cup."""
    step = min(36, (area.w - 8) // len(view.winners))
    stands = area.cut_top(40)[1].cut_top(28)[0].centred(step * len(view.winners), 28).columns(len(view.winners))
    canvas.paste(_blaze(area.size, (area.w // 2, stands[0].y - area.y + 2)), area.corner)
    for seat, stand in zip(view.winners, stands, strict=True):
        canvas.paste_centred(seating.emblem(seat, "large"), stand.centre)
    glory = tr("{glory} Glory", glory=view.glory[view.winners[0]])
    canvas.text(glory, area.cut_top(78)[1].cut_top(30)[0], GOLD, "centre", GRAND)
    step = min(36, (area.w - 40) // (len(view.tribes) - 1))
    for index, tribe in enumerate(view.tribes):
        x = area.centre[0] + step * index - step * (len(view.tribes) - 1) // 2
        canvas.paste_centred(f"portrait/{tribe}", (x, area.bottom - 19))
    canvas.panel("panel/frame", area)
    return [(stand.centre[0], stand.y - 13) for stand in stands]


def paint_cup(canvas: Canvas, place: Point, progress: float) -> None:
    """`progress` goes from 0 to 1."""
    x, y = place
    canvas.paste_centred("ui/cup_large", (x, y - round(36 * (1 - ease_out(part(progress, 0, 0.4))))))
    for start in (0.35, 0.5, 0.65):
        if start < progress < start + 0.35:
            burst((x, y + 14), 56, "ui/new")(canvas, part(progress, start, start + 0.35))


@lru_cache(maxsize=1)
def _blaze(size: Size, centre: Point) -> Image.Image:
    image = Image.new("RGB", size, WINE)
    x, y = centre
    draw = ImageDraw.Draw(image)
    for angle in range(7, 360, 30):
        draw.pieslice((x - 300, y - 300, x + 300, y + 300), angle, angle + 15, RED)
    for radius, colour in ((36, RUST), (34, ORANGE), (32, WINE), (30, NIGHT)):
        draw.ellipse((x - radius - 1, y - radius, x + radius, y + radius), colour)
    return image
