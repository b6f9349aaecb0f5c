"""A panel for each player, with all that is public about them."""

from functools import partial

from ethnos.scenes.table import tips
from ethnos.scenes.table.picture import TablePicture
from ethnos.scenes.table.pieces import chip_face, crest, troll_token
from ethnos.state.cards import KINGDOMS, Tribe
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import shortened, width
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, SAND, WHITE
from ethnos.ui.spots import Spot


def paint_players(canvas: Canvas, table: TablePicture) -> None:
    for seat, panel in enumerate(table.layout.players):
        to_move = seat == (table.view.to_move if table.lingering is None else table.lingering)
        canvas.add(Spot(f"player {seat}", panel, tip=partial(tips.player_tip, table, seat)))
        canvas.panel("panel/wood_lit" if to_move else "panel/wood", panel)
        roomy = panel.h >= 54
        inside = panel.inset(6, 4 if roomy else 3)
        name, rest = inside.cut_top(14 if roomy else 11)
        counts, holdings = rest.cut_top(14 if roomy else 12)
        _paint_name(canvas, table, seat, name, GOLD if to_move else WHITE)
        _paint_counts(canvas, table, seat, counts)
        _paint_bands(canvas, table, seat, holdings, _paint_tokens(canvas, table, seat, holdings))


def _paint_name(canvas: Canvas, table: TablePicture, seat: int, row: Rect, colour: tuple[int, int, int]) -> None:
    emblem, room = row.cut_left(13)
    name = table.seating.names[seat]
    canvas.paste_centred(table.seating.emblem(seat), (emblem.x + 5, emblem.centre[1]))
    if table.seating.bots[seat] and width(name) < room.w - 13:
        canvas.paste_centred("ui/bot", (room.right - 6, room.centre[1]))
    canvas.text(shortened(name, room.w), room, colour)


def _paint_counts(canvas: Canvas, table: TablePicture, seat: int, row: Rect) -> None:
    view, y = table.view, row.centre[1]
    player = view.players[seat]
    canvas.paste_centred("ui/glory", (row.x + 5, y))
    glory = canvas.text(str(player.glory), Rect(row.x + 13, row.y, 33, row.h), GOLD)
    x = max(row.x + 38, glory.right + 1)
    for icon, count in (("ui/hand", view.hand_sizes[seat]), ("ui/marker", view.markers_left(seat))):
        canvas.paste_centred(icon, (x + 5, y))
        canvas.number(count, (x + 14 + 2 * (count > 9), y), WHITE, None)
        x += 23
    if Tribe.ORC in view.tribes:
        for kingdom in KINGDOMS:
            socket = canvas.paste("token/horde", (row.right - 49 + 8 * kingdom, y - 4))
            if kingdom in player.horde:
                canvas.paste(crest(kingdom, small=True), (socket.x + 1, socket.y + 1))


def _paint_tokens(canvas: Canvas, table: TablePicture, seat: int, area: Rect) -> Rect:
    """Troll and Giant tokens, from the bottom right. Returns the room they take."""
    y, right = area.bottom - 11 - (area.h > 12), area.right
    if table.view.giant_holder == seat:
        right -= 12
        canvas.paste("token/giant", (right + 1, y))
    for value in reversed(table.view.players[seat].trolls):
        right -= 9
        troll_token(canvas, (right, y), value)
    return Rect(right, y, area.right - right, 11)


def _paint_bands(canvas: Canvas, table: TablePicture, seat: int, area: Rect, taken: Rect) -> None:
    """Each band as its leader and its size: a portrait if all fit that way, or else a crest."""
    bands = table.view.players[seat].bands
    seen = len(table.earlier.players[seat].bands) if table.earlier else len(bands)
    figures = 5 * max((len(str(band.size)) for band in bands), default=1)
    cells = _cells(area, taken, 22 + figures, 19)
    large = len(bands) <= len(cells)
    if not large:
        cells = _cells(area, taken, 10 + figures, 10)
    shown = len(bands) if len(bands) <= len(cells) else len(cells) - 1
    for index, (band, cell) in enumerate(zip(bands[:shown], cells, strict=False)):
        face = chip_face(band.leader) if large else crest(band.leader.kingdom, small=True)
        picture = canvas.paste(face, (cell.x, cell.y + 1))
        size = Rect(picture.right + 1, picture.y, 5 * len(str(band.size)), picture.h)
        canvas.number(band.size, size.centre, GOLD if index >= seen else WHITE, None)
        if large and index >= seen:
            canvas.paste("ui/new", (picture.right - 4, picture.y - 2))
    if shown < len(bands):
        canvas.number(f"+{len(bands) - shown}", cells[-1].centre, SAND, None)


def _cells(area: Rect, taken: Rect, w: int, h: int) -> list[Rect]:
    cells = (Rect(area.x + x * w, area.y + y * h, w, h) for y in range(area.h // h) for x in range((area.w + 2) // w))
    return [cell for cell in cells if not (taken.w and cell.overlaps(taken))]
