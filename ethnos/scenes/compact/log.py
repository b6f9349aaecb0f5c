"""The log."""

from functools import partial

from ethnos.language import tr
from ethnos.scenes.compact.blocks import MARGIN, Block, PaneCanvas, buttons_block
from ethnos.scenes.compact.what_to_draw import PhonePicture
from ethnos.scenes.table.log import paint_latest, paint_rows, rows
from ethnos.ui.font import BODY
from ethnos.ui.geometry import Rect
from ethnos.ui.widgets import Button

MOVES_A_PAGE = 24


def latest_block(picture: PhonePicture) -> Block:
    """As many of the log's last lines as fit in the room that a pane has left."""

    def paint(canvas: PaneCanvas, rect: Rect) -> None:
        if rect.h >= 8:
            canvas.panel("panel/parchment", rect)
        area = rect.inset(MARGIN, 5)
        if (count := area.h // BODY.line) > 0:
            journal = picture.journal(picture.moves_made - count, picture.moves_made)
            paint_latest(canvas, area, journal, picture.last_own_move)

    return Block(0, paint)


def log_blocks(picture: PhonePicture, room: int) -> list[Block]:
    """The newest first."""
    phone = picture.phone
    last = picture.moves_made - phone.log_page * MOVES_A_PAGE
    lines = rows(picture.journal(last - MOVES_A_PAGE, last)[::-1], room - 2 * MARGIN)

    def paint(canvas: PaneCanvas, rect: Rect) -> None:
        canvas.panel("panel/parchment", rect)
        paint_rows(canvas, rect.inset(MARGIN, 5), lines, picture.last_own_move)

    page = Block(len(lines) * BODY.line + 12, paint)
    if picture.moves_made <= MOVES_A_PAGE:
        return [page]
    later = Button("later", tr("Later"), partial(phone.turn_log, -1) if phone.log_page else None, "ui/left")
    earlier = Button("earlier", tr("Earlier"), partial(phone.turn_log, 1) if last > MOVES_A_PAGE else None, "ui/right")
    return [buttons_block([later, earlier], picture.touch), page]
