"""The log. Everywhere it runs down the page, from the earlier to the later."""

from functools import partial
from itertools import groupby
from operator import attrgetter

from attrs import evolve

from ethnos.language import say, tr
from ethnos.scenes.compact.blocks import MARGIN, Block, PaneCanvas, buttons_block, panel_block
from ethnos.scenes.compact.phone import Tab
from ethnos.scenes.compact.what_to_draw import PhonePicture
from ethnos.scenes.replay.viewer import ViewerScene
from ethnos.scenes.table.log import LogEntry, paint_latest, paint_rows, rows
from ethnos.state.messages import message
from ethnos.ui.font import BODY
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import WINE
from ethnos.ui.widgets import Button

MOVES_A_PAGE = 24


def _entries(picture: PhonePicture, after: int, last: int) -> list[LogEntry]:
    """Those of the moves that follow move `after`, up to `last`. In a look back, each move has its number."""
    told: list[LogEntry] = []
    for entry in picture.journal:
        if (after < entry.move or after <= 0) and entry.move <= last:
            is_first = entry.move and not picture.play and not (told and told[-1].move == entry.move)
            numbered = message("{number}. {what}", number=entry.move, what=entry.text)
            told.append(evolve(entry, text=numbered) if is_first else entry)
    return told


def latest_block(picture: PhonePicture) -> Block:
    """As many of the log's last lines as fit in the room that a pane has left."""

    def paint(canvas: PaneCanvas, rect: Rect) -> None:
        if rect.h >= 8:
            canvas.panel("panel/parchment", rect)
        area = rect.inset(MARGIN, 5)
        if (count := area.h // BODY.line) > 0:
            journal = _entries(picture, picture.moves_made - count, picture.moves_made)
            paint_latest(canvas, area, journal, picture.last_own_move)

    return Block(0, paint)


def last_on_page(picture: PhonePicture) -> int:
    """The number of the last move on the log's page. A replay's first page starts at the move on show."""
    ahead = MOVES_A_PAGE - 1 if isinstance(picture.scene, ViewerScene) else 0
    return min(picture.moves_made + ahead - picture.phone.log_page * MOVES_A_PAGE, picture.journal[-1].move)


def log_blocks(picture: PhonePicture, room: int) -> list[Block]:
    last, scene = last_on_page(picture), picture.scene
    entries = _entries(picture, last - MOVES_A_PAGE, last)
    if isinstance(scene, ViewerScene):
        moves = groupby(entries, attrgetter("move"))
        return [*(_move_block(picture, scene, list(told), room) for _, told in moves), panel_block("panel/cloth")]
    lines = rows(entries, room - 2 * MARGIN)

    def paint(canvas: PaneCanvas, rect: Rect) -> None:
        canvas.panel("panel/parchment", rect)
        paint_rows(canvas, rect.inset(MARGIN, 5), lines, picture.last_own_move)

    return [Block(len(lines) * BODY.line + 12, paint)]


def _move_block(picture: PhonePicture, viewer: ViewerScene, told: list[LogEntry], room: int) -> Block:
    """A tap on it shows that move."""
    lines, number = rows(told, room - 2 * MARGIN), told[0].move

    def show() -> None:
        viewer.seek(number)
        picture.phone.open(Tab.TURN)

    def paint(canvas: PaneCanvas, rect: Rect) -> None:
        canvas.panel("panel/parchment", rect)
        paint_rows(canvas, rect.centred(rect.w - 2 * MARGIN, len(lines) * BODY.line), lines, -1)
        canvas.control(f"move {number}", " ".join(say(entry.text) for entry in told), rect, show)
        if number == picture.moves_made:
            canvas.frame(rect.inset(2), WINE)

    return Block(max(picture.touch, len(lines) * BODY.line + 12), paint)


def pager_blocks(picture: PhonePicture) -> list[Block]:
    phone, last = picture.phone, last_on_page(picture)
    end = picture.journal[-1].move if isinstance(picture.scene, ViewerScene) else picture.moves_made
    earlier = Button("earlier", tr("Earlier"), partial(phone.turn_log, 1) if last > MOVES_A_PAGE else None, "ui/up")
    has_later = last < min(end, picture.journal[-1].move)
    later = Button("later", tr("Later"), partial(phone.turn_log, -1) if has_later else None, "ui/down")
    return [buttons_block([earlier, later], picture.touch)] if earlier.action or later.action else []
