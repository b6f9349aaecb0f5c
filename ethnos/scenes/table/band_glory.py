"""What bands pay, as a small table: each size over its Glory."""

from functools import lru_cache, partial

from PIL import Image

from ethnos.scenes.table import tips
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.rules import Rules
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, INK, PARCHMENT
from ethnos.ui.spots import Spot

BAND_ROW = 21
_COLUMNS = 6


def band_glory_height(rules: Rules) -> int:
    """The height at which every size shows."""
    return BAND_ROW * -(-len(rules.band_glory) // _COLUMNS)


def paint_band_glory(canvas: Canvas, table: TablePicture, room: Rect) -> None:
    """House rules may have more sizes than fit. The tooltip has them all."""
    scores = table.view.rules.band_glory
    canvas.add(Spot("band glory", room, tip=partial(tips.band_glory_tip, table)))
    rows = room.rows(BAND_ROW, max(1, room.h // BAND_ROW))
    cells = (cell for row in rows for cell in row.columns(min(len(scores), _COLUMNS)))
    for size, (glory, cell) in enumerate(zip(scores, cells, strict=False), 1):
        canvas.paste(_band_price(f"{size}+" if size == len(scores) < 10 else str(size), glory, cell.w), cell.corner)


@lru_cache(maxsize=32)
def _band_price(size: str, glory: int, w: int) -> Image.Image:
    canvas = Canvas(Image.new("RGB", (w, BAND_ROW), INK))
    cards, price = canvas.rect.inset(0, 1).cut_right(1)[1].cut_top(9)
    canvas.fill(cards, PARCHMENT)
    canvas.number(size, (cards.centre[0] + 1, cards.centre[1]), INK, None)
    canvas.number(glory, (price.centre[0] + 1, price.centre[1] + 1), GOLD, None)
    return canvas.image
