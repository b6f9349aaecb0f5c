"""Things that move over the table. A motion draws itself for a moment `t` from 0 to 1."""

import math
from collections.abc import Callable, Sequence

from PIL import Image

from ethnos.state.cards import Dragon
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, HEADING, width, wrapped
from ethnos.ui.geometry import Point, Rect
from ethnos.ui.palette import GOLD, WHITE
from ethnos.ui.tweens import along, ease, ease_out, part

Motion = Callable[[Canvas, float], None]
Picture = Image.Image | str
Flight = tuple[Picture, Point, Point]


def together(*motions: Motion) -> Motion:
    def draw(canvas: Canvas, t: float) -> None:
        for motion in motions:
            motion(canvas, t)

    return draw


def frozen_at_end(motion: Motion) -> Motion:
    return lambda canvas, _: motion(canvas, 1.0)


def flying(flights: Sequence[Flight], arc: int = 16, until: float = 1.0) -> Motion:
    """Pictures fly from centre to centre, each setting off a little after the last."""
    lag = min(0.08, 0.4 / max(1, len(flights)))

    def draw(canvas: Canvas, t: float) -> None:
        for index, (picture, start, end) in enumerate(flights):
            progress = part(t / until, lag * index, 1 - lag * (len(flights) - 1 - index))
            canvas.paste_centred(picture, along(start, end, ease(progress), arc))

    return draw


def with_trail(picture: Picture, start: Point, end: Point) -> Motion:
    """A piece arcs across the table, shedding sparks, and lands in a burst."""

    def draw(canvas: Canvas, t: float) -> None:
        for step in range(14, 0, -1):
            moment = t / 0.8 - step * 0.02
            if 0 < moment < 1:
                canvas.paste_centred(f"ui/spark{min(2, step // 6)}", along(start, end, ease(moment), 40))
        canvas.paste_centred(picture, along(start, end, ease(part(t, 0, 0.8)), 40))
        if t > 0.8:
            burst(end, 16)(canvas, part(t, 0.8, 1))

    return draw


def burst(centre: Point, radius: int, spark: str | None = None) -> Motion:
    def draw(canvas: Canvas, t: float) -> None:
        reach = radius * ease_out(t)
        for index in range(10):
            angle = math.tau * index / 10
            point = (centre[0] + round(reach * math.cos(angle)), centre[1] + round(reach * math.sin(angle)))
            canvas.paste_centred(spark or f"ui/spark{int(t > 0.6)}", point)

    return draw


def glory_gained(start: Point, gains: Sequence[tuple[int, Point]]) -> Motion:
    """Coins fly to each player who scores, and the sum shows beside them."""

    def draw(canvas: Canvas, t: float) -> None:
        for glory, end in gains:
            for coin in range(min(glory, 6)):
                progress = part(t, 0.1 + coin * 0.04, 0.6 + coin * 0.04)
                if progress < 1:
                    canvas.paste_centred("ui/glory", along(start, end, ease(progress), 24))
            tag = Rect(end[0] + 14, end[1] - 8 - round(4 * t), width(f"+{glory}") + 10, 16)
            canvas.panel("panel/plaque", tag)
            canvas.text(f"+{glory}", tag, GOLD, "centre")

    return draw


def proclamation(area: Rect, title: str, text: str = "", icon: str | None = None) -> Motion:
    """A ribbon drops over the area, with a note beneath it."""
    lines = wrapped(text, area.w - 60) if text else ()

    def draw(canvas: Canvas, t: float) -> None:
        drop = round(12 * (1 - ease_out(part(t, 0, 0.2))))
        ribbon = area.centred(width(title, HEADING) + 30, 27).moved(0, -drop).kept_inside(canvas.rect)
        if lines:
            note = area.centred(max(map(width, lines)) + 20, 0)._replace(
                y=ribbon.bottom - 3, h=len(lines) * BODY.line + 14
            )
            canvas.panel("panel/tip", note)
            canvas.paragraph(text, note.inset(9, 7).moved(0, 1), align="centre")
        canvas.panel("panel/ribbon", ribbon)
        canvas.text(title, ribbon, WHITE, "centre", HEADING)
        if icon:
            for x in (ribbon.x - 8, ribbon.right + 8):
                canvas.paste_centred(icon, (x, ribbon.centre[1]))

    return draw


def dragon_arrival(dragon: Dragon, deck: Point, sea: Rect, perch: Point, title: str, text: str) -> Motion:
    """The Dragon bursts from the deck, hangs over the island in a ring of fire, and goes to its perch."""
    middle = (sea.centre[0], sea.centre[1] - 34)
    announce = proclamation(sea.moved(0, 24), title, text)

    def draw(canvas: Canvas, t: float) -> None:
        if t < 0.2:
            canvas.paste_centred(f"dragon/{dragon}", along(deck, middle, ease_out(t / 0.2), 10))
        elif t < 0.88:
            canvas.shade(sea.inset(3))
            for delay in (0.0, 0.5):
                burst(middle, 70, "ui/flame")(canvas, (t * 3 + delay) % 1)
            shake = round(2 * math.sin(t * 90) * (1 - part(t, 0.2, 0.5)))
            canvas.paste_centred(f"dragon/{dragon}", (middle[0] + shake, middle[1] + round(2 * math.sin(t * 14))))
            announce(canvas, part(t, 0.2, 0.88))
        else:
            canvas.paste_centred(f"dragon/{dragon}_icon", along(middle, perch, ease(part(t, 0.88, 1))))

    return draw
