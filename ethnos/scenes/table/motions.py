"""Things that move over the table. A motion draws itself for a moment `t` from 0 to 1."""

import math
from collections.abc import Callable, Sequence

from PIL import Image

from ethnos.state.cards import Dragon
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, HEADING, width, wrapped
from ethnos.ui.geometry import Place, Point, Rect
from ethnos.ui.palette import GOLD, WHITE
from ethnos.ui.particles import SPARKS, paint_burst, paint_particle, scattered
from ethnos.ui.tweens import along, ease, ease_out, hump, part

Motion = Callable[[Canvas, float], None]
Picture = Image.Image | str
Flight = tuple[Picture, Point, Point]

_BREATH = {
    Dragon.ASH: ("ui/flame", "life/smoke", "life/smoke"),
    Dragon.FURY: ("ui/flame",),
    Dragon.STORM: ("life/bolt",),
}


def together(*motions: Motion) -> Motion:
    def draw(canvas: Canvas, t: float) -> None:
        for motion in motions:
            motion(canvas, t)

    return draw


def frozen_at_end(motion: Motion) -> Motion:
    return lambda canvas, _: motion(canvas, 1.0)


def flying(flights: Sequence[Flight], arc: int = 16, until: float = 1.0) -> Motion:
    """Pictures fly from centre to centre, each setting off a little after the last. They rise and lean as they go."""
    lag = min(0.08, 0.4 / max(1, len(flights)))

    def draw(canvas: Canvas, t: float) -> None:
        for index, (picture, start, end) in enumerate(flights):
            way = ease(part(t / until, lag * index, 1 - lag * (len(flights) - 1 - index)))
            lean = max(-12, min(12, (end[0] - start[0]) / 12))
            canvas.paste_moving(picture, along(start, end, way, arc), 1 + 0.15 * hump(way), lean * hump(way))

    return draw


def with_trail(picture: Picture, start: Point, end: Point) -> Motion:
    """A piece arcs across the table, shedding sparks, and lands in a burst."""
    landing, sparks = 0.7, 28

    def place_at(t: float) -> Place:
        return along(start, end, ease(part(t, 0, landing)), 40)

    def draw(canvas: Canvas, t: float) -> None:
        for spark in range(sparks):
            shed = landing * spark / sparks
            (x, y), age = place_at(shed), (t - shed) / (1 - landing)
            drift = 14 * (scattered(spark) - 0.5) * age, 12 * scattered(spark, 1) * age
            paint_particle(canvas, SPARKS, (x + drift[0], y + drift[1]), age)
        if t > landing:
            paint_burst(canvas, SPARKS, end, 20, part(t, landing, 1))
        canvas.paste_moving(picture, place_at(t), 1 + 0.7 * hump(part(t, 0, landing)))

    return draw


def burst(centre: Point, radius: int, spark: str) -> Motion:
    return lambda canvas, t: paint_burst(canvas, (spark,), centre, radius, t, count=10)


def popping_up(pictures: Sequence[tuple[Picture, Point]]) -> Motion:
    """Pictures appear one after another in the first third of the time, each with a swell, and stay."""

    def draw(canvas: Canvas, t: float) -> None:
        for index, (picture, centre) in enumerate(pictures):
            appears = 0.3 * index / len(pictures)
            if t >= appears:
                canvas.paste_moving(picture, centre, 1 + 0.6 * hump(part(t, appears, appears + 0.25)))

    return draw


def glory_gained(glory: int, start: Point, end: Point) -> Motion:
    """Coins fly to a player's score, and their sum shows beside it."""

    def draw(canvas: Canvas, t: float) -> None:
        for coin in range(min(glory, 8)):
            sets_off = 0.15 + 0.035 * coin
            arrives = sets_off + 0.5
            if sets_off < t < arrives:
                way = ease(part(t, sets_off, arrives))
                place = along(start, end, way, arc=50 * scattered(coin, *end) - 10)
                canvas.paste_moving("ui/glory", place, 1 + 0.4 * hump(way), angle=-360 * way)
            elif t >= arrives:
                paint_burst(canvas, SPARKS, end, 14, part(t, arrives, arrives + 0.15), count=4 + coin % 2)
        tag = Rect(end[0] + 14, end[1] - 4 - round(4 * t), width(f"+{glory}") + 10, 16)
        canvas.panel("panel/plaque", tag)
        canvas.text(f"+{glory}", tag, GOLD, "centre")

    return draw


def crowning(sea: Rect, shields: Sequence[Picture], title: str, text: str) -> Motion:
    """The cup comes down on the winners' shields, in a shower of sparks."""
    x, y = sea.centre
    announce = proclamation(sea.moved(0, 44), title, text)

    def draw(canvas: Canvas, t: float) -> None:
        way = ease_out(part(t, 0, 0.25))
        for wave in range(3):
            if 0 < (age := 2 * t - wave / 2) < 1:
                paint_burst(canvas, SPARKS, (x, y - 30), 130, age, count=18 + wave)
        for index, shield in enumerate(shields):
            canvas.paste_moving(shield, (x + 52 * index - 26 * (len(shields) - 1), y), 0.5 + 1.5 * way)
        canvas.paste_moving("ui/cup_large", (x, y - 80 + 28 * way), 2, opacity=way)
        announce(canvas, t)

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
    """The Dragon swells out of the deck, hangs over the island in a ring of its breath, and shrinks to its perch."""
    picture, middle = f"dragon/{dragon}", (sea.centre[0], sea.centre[1] - 38)
    announce = proclamation(sea.moved(0, 44), title, text)
    arrived, leaves = 0.18, 0.86

    def draw(canvas: Canvas, t: float) -> None:
        if t < arrived:
            way = ease_out(t / arrived)
            canvas.paste_moving(picture, along(deck, middle, way, 20), 0.4 + 1.6 * way, -25 * (1 - way))
        elif t < leaves:
            stay = part(t, arrived, leaves)
            for wave in range(3):
                if 0 < (age := 2 * stay - wave / 2) < 1:
                    paint_burst(canvas, _BREATH[dragon], middle, 140, age, count=16 + wave)
            shake, bob = 3 * math.sin(60 * stay) * (1 - part(stay, 0, 0.4)), 3 * math.sin(2 * math.tau * stay)
            canvas.paste_moving(picture, (middle[0] + shake, middle[1] + bob), 2)
            announce(canvas, stay)
        else:
            way = ease(part(t, leaves, 1))
            canvas.paste_moving(picture, along(middle, perch, way, 20), 2 - 1.75 * way)

    return draw
