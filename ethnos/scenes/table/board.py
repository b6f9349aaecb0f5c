"""The map: the sea, the island, and its kingdoms as places to point at."""

from functools import cache, partial

from PIL import Image

from ethnos.scenes.table import tips
from ethnos.scenes.table.kingdom import paint_kingdom
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.cards import KINGDOMS, Kingdom, Tribe
from ethnos.state.moves import Place
from ethnos.state.phases import Question
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Point
from ethnos.ui.palette import GOLD, INK, WHITE
from ethnos.ui.spots import Spot
from ethnos.ui.sprites import outline, silhouette, sprite

READING_ORDER = (Kingdom.PELAGON, Kingdom.STRATON, Kingdom.RHEA, Kingdom.ITHYS, Kingdom.ALTHEA, Kingdom.DURIS)

# Where each border crosses the island's picture. A house rule's other borders are named in the tooltips.
_BRIDGES = {
    (Kingdom.PELAGON, Kingdom.STRATON): ("across", (133, 70)),
    (Kingdom.RHEA, Kingdom.STRATON): ("across", (251, 70)),
    (Kingdom.ALTHEA, Kingdom.ITHYS): ("across", (131, 160)),
    (Kingdom.ALTHEA, Kingdom.DURIS): ("across", (252, 160)),
    (Kingdom.ITHYS, Kingdom.PELAGON): ("down", (110, 99)),
    (Kingdom.ALTHEA, Kingdom.STRATON): ("down", (191, 104)),
    (Kingdom.DURIS, Kingdom.RHEA): ("down", (276, 101)),
}


def paint_board(canvas: Canvas, table: TablePicture) -> None:
    view, layout = table.view, table.layout
    island = layout.island
    canvas.tile("map/sea", layout.sea)
    canvas.paste("map/island", island.corner)
    canvas.panel("panel/frame", layout.sea)
    if Tribe.MERFOLK not in view.tribes:
        for ornament, x in (("map/ship", 70), ("map/serpent", 230), ("map/compass", 350)):
            canvas.paste(ornament, (layout.track.x + x, layout.track.y - 2))
    if view.scorched is not None:
        canvas.paste(f"map/scorched_{view.scorched!s}", island.corner)
    for kingdom in READING_ORDER:
        if table.lit and kingdom not in table.lit and (table.paid is not None or _asks_for_a_kingdom(table)):
            canvas.paste(_shadow(kingdom), island.corner)
    for kingdom in READING_ORDER:
        if canvas.add(_kingdom_spot(table, kingdom)) or kingdom in table.lit:
            canvas.paste(outline(f"map/region_{kingdom!s}", GOLD if kingdom in table.lit else WHITE), island.corner)
    if view.rules.reach:
        for (one, other), (way, (x, y)) in _BRIDGES.items():
            if other in view.rules.neighbours(one):
                canvas.paste_centred(f"map/bridge_{way}", (island.x + x, island.y + y))
    for kingdom in KINGDOMS:
        paint_kingdom(canvas, table, kingdom)


@cache
def _shadow(kingdom: Kingdom) -> Image.Image:
    """Darkens a kingdom that cannot be chosen, or that waits while another is scored."""
    return silhouette(sprite(f"map/region_{kingdom!s}").getchannel("A").point(lambda alpha: alpha * 3 // 5), INK)


def _asks_for_a_kingdom(table: TablePicture) -> bool:
    """Already while the band is being laid down."""
    return (table.at_rest or table.view).question in (Question.FLIGHT, Question.BONUS_MARKER)


def _kingdom_spot(table: TablePicture, kingdom: Kingdom) -> Spot:
    island, box, land = table.layout.island, table.layout.kingdom(kingdom), sprite(f"map/region_{kingdom!s}")

    def covers(point: Point) -> bool:
        on_island = (point[0] - island.x, point[1] - island.y)
        return box.contains(point) or (island.contains(point) and land.getpixel(on_island) != (0, 0, 0, 0))

    asked = _asks_for_a_kingdom(table)
    return Spot(
        Place(kingdom),
        box,
        table.action(Place(kingdom)) if asked else None,
        partial(tips.kingdom_tip, table, kingdom),
        keys=(str(READING_ORDER.index(kingdom) + 1),) if asked else (),
        shape=covers,
    )
