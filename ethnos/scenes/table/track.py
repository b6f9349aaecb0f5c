"""The Merfolk track, afloat below the island, and beside it its prizes and who is paid them."""

from functools import partial

from ethnos.scenes.table import tips
from ethnos.scenes.table.layout import Layout
from ethnos.scenes.table.picture import TablePicture
from ethnos.scenes.table.pieces import TROLL_BADGE, payment_tag, prize_row
from ethnos.state.powers.merfolk import track_shares, track_tokens
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, INK, NIGHT, SLATE, WHITE
from ethnos.ui.spots import Spot

_PAYEE_WIDTH = 17
_PRIZES_WIDTH = 6 * _PAYEE_WIDTH


def track_space(layout: Layout, view: View, space: int) -> Rect:
    track, last = layout.track, view.rules.merfolk_track_length
    step = min(17, (track.w - _PRIZES_WIDTH - 16) // last)
    return Rect(track.x + 1 + step * space, track.y + 2, 14, 20)


def paint_track(canvas: Canvas, table: TablePicture) -> None:
    view, layout = table.view, table.layout
    canvas.add(Spot("track", layout.track, tip=partial(tips.track_tip, table)))
    spaces, bonuses = range(view.rules.merfolk_track_length + 1), view.rules.merfolk_bonus_spaces
    for space in spaces:
        canvas.paste("track/bonus" if space in bonuses else "track/space", track_space(layout, view, space).corner)
    for space in spaces[::5]:
        if space not in bonuses:
            canvas.number(space, track_space(layout, view, space).centre, WHITE)
    for space in sorted({player.track for player in view.players}):
        _paint_swimmers(canvas, table, space)
    _paint_payments(canvas, table, layout.track.cut_right(_PRIZES_WIDTH)[0])


def _paint_swimmers(canvas: Canvas, table: TablePicture, space: int) -> None:
    """Those on one space share a dark tile. One who is alone has the space's number under their shape."""
    view = table.view
    seats = [seat for seat in view.seats if view.players[seat].track == space]
    tile = track_space(table.layout, view, space).centred(15, 23).moved(0, -1)
    canvas.fill(tile, NIGHT)
    canvas.frame(tile, GOLD if space in view.rules.merfolk_bonus_spaces else SLATE)
    if len(seats) <= 2:
        number, tile = tile.cut_bottom(11)
        canvas.number(space, number.centre, WHITE, None)
    size, columns, step = ("", 1, 11) if len(seats) == 1 else ("small", 2, 7)
    huddle = tile.centred(step * columns, step * -(-len(seats) // columns)).moved(0, len(seats) <= 2)
    for index, seat in enumerate(seats):
        corner = (huddle.x + index % columns * step, huddle.y + index // columns * step)
        canvas.paste(table.seating.emblem(seat, size), corner)


def _paint_payments(canvas: Canvas, table: TablePicture, room: Rect) -> None:
    """Best first. The prizes give way when many share them."""
    shares = track_shares(table.view)
    for share in (share for share in shares if share.has_prize):
        place, room = room.cut_left(_PAYEE_WIDTH)
        tile = Rect(place.x, place.y - 2, place.w + 1, 13)
        canvas.fill(tile, table.seating.ink(share.seat) if share.place == 1 else NIGHT)
        canvas.frame(tile, INK)
        if share.by_troll:
            canvas.paste(table.seating.emblem(share.seat, "small"), (tile.x + 1, tile.y + 3))
            canvas.paste(TROLL_BADGE, (tile.right - 10, tile.y + 1))
        else:
            canvas.paste_centred(table.seating.emblem(share.seat), tile.centre)
        canvas.paste(payment_tag(share.glory, tile.w), (tile.x, tile.bottom - 1))
    prizes = prize_row(table.view, track_tokens(table.view), contenders=len(shares))
    if prizes.width <= room.w:
        canvas.paste(prizes, (room.right - prizes.width, room.y + 4))
