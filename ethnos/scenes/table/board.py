"""The map: the island, its kingdoms, and the markers that stand in them."""

from functools import cache, lru_cache, partial

from PIL import Image

from ethnos.scenes.table import tips
from ethnos.scenes.table.picture import TablePicture
from ethnos.scenes.table.pieces import crest, glory_token
from ethnos.state.cards import KINGDOMS, Kingdom, Tribe
from ethnos.state.moves import Place
from ethnos.state.phases import Question
from ethnos.state.regions import in_reach, room_left
from ethnos.state.scoring import ranking
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import width
from ethnos.ui.geometry import Point, Rect, Size
from ethnos.ui.palette import CORAL, GOLD, INK, SILVER, WHITE
from ethnos.ui.spots import Spot
from ethnos.ui.sprites import nine_slice, outline, silhouette, sprite, tiled

READING_ORDER = (Kingdom.PELAGON, Kingdom.STRATON, Kingdom.RHEA, Kingdom.ITHYS, Kingdom.ALTHEA, Kingdom.DURIS)
TALLEST_STACK = 4

# Where each border crosses the island's picture. A house rule's other borders are named in the tooltips.
_BRIDGES = {
    (Kingdom.PELAGON, Kingdom.STRATON): ("across", (111, 70)),
    (Kingdom.RHEA, Kingdom.STRATON): ("across", (209, 70)),
    (Kingdom.ALTHEA, Kingdom.ITHYS): ("across", (109, 160)),
    (Kingdom.ALTHEA, Kingdom.DURIS): ("across", (210, 160)),
    (Kingdom.ITHYS, Kingdom.PELAGON): ("down", (92, 95)),
    (Kingdom.ALTHEA, Kingdom.STRATON): ("down", (143, 90)),
    (Kingdom.DURIS, Kingdom.RHEA): ("down", (230, 94)),
}


def paint_board(canvas: Canvas, table: TablePicture) -> None:
    view, layout = table.view, table.layout
    island = layout.island
    canvas.paste(_seascape(layout.sea.size, island.moved(-layout.sea.x, -layout.sea.y)), layout.sea.corner)
    if Tribe.MERFOLK not in view.tribes:
        for ornament, x in (("map/ship", 60), ("map/serpent", 190), ("map/compass", 290)):
            canvas.paste(ornament, (layout.track.x + x, layout.track.y - 2))
    if view.scorched is not None:
        canvas.paste(f"map/scorched_{view.scorched!s}", island.corner)
    for kingdom in READING_ORDER:
        if table.lit and kingdom not in table.lit and _asks_for_a_kingdom(table):
            canvas.paste(_shadow(kingdom), island.corner)
    for kingdom in READING_ORDER:
        if canvas.add(_kingdom_spot(table, kingdom)) or kingdom in table.lit:
            canvas.paste(outline(f"map/region_{kingdom!s}", GOLD if kingdom in table.lit else WHITE), island.corner)
    if view.rules.reach:
        for (one, other), (way, (x, y)) in _BRIDGES.items():
            if other in view.rules.neighbours(one):
                canvas.paste_centred(f"map/bridge_{way}", (island.x + x, island.y + y))
    for kingdom in KINGDOMS:
        box = layout.kingdom(kingdom)
        _paint_plaque(canvas, table, kingdom, box)
        _paint_tokens(canvas, table, kingdom, box)
        _paint_limits(canvas, table, kingdom, box)
        _paint_markers(canvas, table, kingdom, box)


@lru_cache(maxsize=2)
def _seascape(size: Size, island: Rect) -> Image.Image:
    canvas = Canvas(tiled(sprite("map/sea"), size).convert("RGB"))
    canvas.paste("map/island", island.corner)
    canvas.paste(nine_slice("panel/frame", size), (0, 0))
    return canvas.image


@cache
def _shadow(kingdom: Kingdom) -> Image.Image:
    """Darkens a kingdom that cannot be chosen."""
    return silhouette(sprite(f"map/region_{kingdom!s}").getchannel("A").point(lambda alpha: alpha * 3 // 5), INK)


def _asks_for_a_kingdom(table: TablePicture) -> bool:
    return table.view.question in (Question.FLIGHT, Question.BONUS_MARKER)


def _kingdom_spot(table: TablePicture, kingdom: Kingdom) -> Spot:
    island, box, land = table.layout.island, table.layout.kingdom(kingdom), sprite(f"map/region_{kingdom!s}")

    def covers(point: Point) -> bool:
        on_island = (point[0] - island.x, point[1] - island.y)
        return box.contains(point) or (island.contains(point) and land.getpixel(on_island) != (0, 0, 0, 0))

    asked = _asks_for_a_kingdom(table)
    return Spot(
        f"place {kingdom!s}",
        box,
        table.action(Place(kingdom)) if asked else None,
        partial(tips.kingdom_tip, table, kingdom),
        keys=(str(READING_ORDER.index(kingdom) + 1),) if asked else (),
        shape=covers,
    )


def _paint_plaque(canvas: Canvas, table: TablePicture, kingdom: Kingdom, box: Rect) -> None:
    view = table.view
    reached = view.is_over or in_reach(view, table.concerns, kingdom)
    plaque = Rect(box.x, box.y + 33, box.w, 15).centred(width(kingdom.label) + 21, 15)
    canvas.panel("panel/plaque", plaque)
    canvas.paste(crest(kingdom), (plaque.x + 3, plaque.y + 2))
    colour = GOLD if kingdom in table.lit else WHITE if reached else SILVER
    canvas.text(kingdom.label, plaque.cut_left(16)[1], colour)
    if kingdom is view.scorched or not reached:
        canvas.paste("ui/flame" if kingdom is view.scorched else "ui/lock", (plaque.right - 1, plaque.y + 2))
    if table.earlier and table.earlier.markers_in(kingdom) != view.markers_in(kingdom):
        canvas.paste("ui/new", (plaque.x - 3, plaque.y - 3))


def _paint_tokens(canvas: Canvas, table: TablePicture, kingdom: Kingdom, box: Rect) -> None:
    """Those that pay in this Age are bright, and stand a little higher."""
    tokens = table.view.tokens[kingdom]
    for index, value in enumerate(tokens):
        pays = index < table.view.age
        glory_token(canvas, (box.right - 15 * (len(tokens) - index) - 1, box.y + 18 - 2 * pays), value, pays)


def _paint_limits(canvas: Canvas, table: TablePicture, kingdom: Kingdom, box: Rect) -> None:
    """The smallest band and the room left, under rules that have them."""
    smallest_bands, room = table.view.rules.smallest_band, room_left(table.view, kingdom)
    chips = [("ui/band", f"{smallest_bands[kingdom]}+", WHITE)] if max(smallest_bands) > 1 else []
    if room is not None:
        chips.append(("ui/marker", str(room), WHITE if room else CORAL))
    x = box.right
    for icon, text, colour in reversed(chips):
        chip = Rect(x - 16 - 5 * len(text), box.y + 2, 16 + 5 * len(text), 13)
        canvas.panel("panel/plaque", chip)
        canvas.paste(icon, (chip.x + 1, chip.y + 1))
        canvas.number(text, chip.cut_left(12)[1].centre, colour, None)
        x = chip.x


def _paint_markers(canvas: Canvas, table: TablePicture, kingdom: Kingdom, box: Rect) -> None:
    """A stack for each player who is there, in order of rank, and a crown on those who lead."""
    counts = table.view.markers_in(kingdom)
    ranks = ranking(table.view, counts)
    seats = [seat for tied in ranks for seat in tied]
    step = min(18, 84 // max(1, len(seats)))
    for index, seat in enumerate(seats):
        x, y = box.centre[0] + step * index - step * (len(seats) - 1) // 2, box.bottom - 6
        for _ in range(min(counts[seat], TALLEST_STACK)):
            y -= 2
            canvas.paste(table.seating.emblem(seat, "disc"), (x - 6, y))
        canvas.paste(table.seating.emblem(seat), (x - 6, y - 9))
        if seat in ranks[0]:
            canvas.paste("ui/crown", (x - 5, y - 14))
        canvas.number(counts[seat], (x, box.bottom))
