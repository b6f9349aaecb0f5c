"""What stands in a kingdom: its name, its prizes, its limits and the players' markers."""

from functools import lru_cache, partial

from PIL import Image

from ethnos.scenes.table import tips
from ethnos.scenes.table.layout import KINGDOM_BOX, marker_places
from ethnos.scenes.table.names import RoomLeft, SmallestBand
from ethnos.scenes.table.picture import TablePicture
from ethnos.scenes.table.pieces import crest, glory_token
from ethnos.state.cards import Kingdom
from ethnos.state.prizes import prizes, ranking
from ethnos.state.regions import in_reach, room_left
from ethnos.state.rules import Numbers
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import width
from ethnos.ui.geometry import Point, Rect
from ethnos.ui.palette import CORAL, GOLD, INK, MIST, NIGHT, SILVER, SLATE, TAN, WHITE, Colour
from ethnos.ui.spots import Spot

_MEDALS = (GOLD, MIST, TAN, SILVER)


def paint_kingdom(canvas: Canvas, table: TablePicture, kingdom: Kingdom) -> None:
    view, box = table.view, table.layout.kingdom(kingdom)
    counts = view.markers_in(kingdom)
    tokens = view.tokens[kingdom]
    podium = _podium(prizes(view, tokens, contenders=sum(count > 0 for count in counts)), tokens[view.age :])
    canvas.paste(podium, (box.right - podium.width, box.y + 33 - podium.height))
    _paint_plaque(canvas, table, kingdom, box)
    _paint_limits(canvas, table, kingdom, box)
    leaders = next(iter(ranking(view, counts)), [])
    markers = tuple(
        (table.seating.emblem(seat), count, table.seating.ink(seat) if seat in leaders else None)
        for seat, count in enumerate(counts)
    )
    canvas.paste(_marker_row(markers), (box.x - 2, box.bottom - 29))


def _paint_plaque(canvas: Canvas, table: TablePicture, kingdom: Kingdom, box: Rect) -> None:
    view = table.view
    reached = view.is_over or in_reach(view, table.concerns, kingdom)
    plaque = Rect(box.x, box.y + 34, box.w, 15).centred(width(kingdom.label) + 21, 15)
    canvas.panel("panel/plaque", plaque)
    canvas.paste(crest(kingdom), (plaque.x + 3, plaque.y + 2))
    colour = GOLD if kingdom in table.lit else WHITE if reached else SILVER
    canvas.text(kingdom.label, plaque.cut_left(16)[1], colour)
    if kingdom is view.scorched or not reached:
        canvas.paste("ui/flame" if kingdom is view.scorched else "ui/lock", (plaque.right, plaque.y + 2))
    if table.earlier and table.earlier.markers_in(kingdom) != view.markers_in(kingdom):
        canvas.paste("ui/new", (plaque.x - 3, plaque.y - 3))


@lru_cache(maxsize=32)
def _podium(due: Numbers, later: Numbers) -> Image.Image:
    """This Age's prizes on numbered steps, first place first. The later Ages' tokens lie dull beside them."""
    canvas = Canvas(Image.new("RGBA", (15 * (len(due) + len(later)) + 2, 28)))
    for place, glory in enumerate(due):
        step = canvas.rect.cut_bottom(max(11, 15 - 2 * place))[0]._replace(x=15 * place, w=16)
        canvas.fill(step, _MEDALS[place])
        canvas.frame(step, INK)
        canvas.number(place + 1, (step.centre[0], step.bottom - 5), INK, None)
        glory_token(canvas, (step.x + 1, step.y - 13), glory)
    for place, glory in enumerate(later, len(due)):
        glory_token(canvas, (15 * place + 2, 14), glory, pays=False)
    return canvas.image


def _paint_limits(canvas: Canvas, table: TablePicture, kingdom: Kingdom, box: Rect) -> None:
    """The smallest band and the room left, under rules that have them."""
    smallest_bands, room = table.view.rules.smallest_band, room_left(table.view, kingdom)
    if max(smallest_bands) > 1:
        chip = _paint_chip(canvas, (box.x - 3, box.y + 6), "ui/band", f"{smallest_bands[kingdom]}+", True)
        canvas.add(Spot(SmallestBand(kingdom), chip, tip=partial(tips.smallest_band_tip, table, kingdom)))
    if room is not None:
        chip = _paint_chip(canvas, (box.x - 3, box.y + 19), "ui/marker", str(room), room > 0)
        canvas.add(Spot(RoomLeft(kingdom), chip, tip=partial(tips.room_tip, table, room)))


def _paint_chip(canvas: Canvas, corner: Point, icon: str, text: str, is_open: bool) -> Rect:
    chip = Rect(*corner, 16 + 5 * len(text), 13)
    canvas.panel("panel/plaque", chip)
    canvas.paste(icon, (chip.x + 1, chip.y + 1))
    canvas.number(text, chip.cut_left(12)[1].centre, WHITE if is_open else CORAL, None)
    return chip


@lru_cache(maxsize=32)
def _marker_row(markers: tuple[tuple[str, int, Colour | None], ...]) -> Image.Image:
    canvas = Canvas(Image.new("RGBA", (KINGDOM_BOX[0] + 4, 30)))
    for place, marker in zip(marker_places(canvas.rect.inset(2, 1), len(markers)), markers, strict=True):
        canvas.paste_centred(_marker_tile(min(place.w - 1, 21), *marker), place.centre)
    return canvas.image


@lru_cache(maxsize=256)
def _marker_tile(w: int, emblem: str, count: int, leading: Colour | None) -> Image.Image:
    """A dark tile with a player's shape and count. The tile of whoever is `leading` is in their colour, and larger."""
    canvas = Canvas(Image.new("RGBA", (w + 2, 30)))
    tile = canvas.rect if leading else canvas.rect.inset(1, 2)
    if not count:
        canvas.fill(tile.cut_bottom(2)[0].inset(3, 0), INK)
        return canvas.image
    canvas.fill(tile, leading or NIGHT)
    canvas.frame(tile, INK)
    canvas.frame(tile.inset(1), WHITE if leading else SLATE)
    canvas.paste_centred(emblem, (tile.centre[0], 9))
    canvas.text(str(count), Rect(1, 15, w + 1, 12), INK if leading else WHITE, "centre")
    return canvas.image
