"""The Merfolk track, afloat below the island, and beside it its prizes and who is paid them."""

from functools import lru_cache, partial

from PIL import Image

from ethnos.language import tr
from ethnos.scenes.seating import Seating
from ethnos.scenes.table import tips
from ethnos.scenes.table.layout import TRACK_NAME_ROOM, Layout
from ethnos.scenes.table.pieces import TROLL_BADGE, payment_tag, prize_row
from ethnos.scenes.table.prompt import NOTES
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.powers.merfolk import track_shares, track_tokens
from ethnos.state.prizes import Share
from ethnos.state.rules import Numbers
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect, Size
from ethnos.ui.palette import AQUA, GOLD, INK, NIGHT, SLATE, WHITE
from ethnos.ui.spots import Spot, spot_named

_PAYEE_WIDTH = 17
_PRIZES_WIDTH = 6 * _PAYEE_WIDTH
_OVERHANG = 2


def track_space(layout: Layout, view: View, space: int) -> Rect:
    return _space(layout.track, view.rules.merfolk_track_length, space)


def _space(track: Rect, last: int, space: int) -> Rect:
    step = min(17, (track.w - _PRIZES_WIDTH - 16) // last)
    return Rect(track.x + 1 + step * space, track.y + 2, 14, 20)


def paint_track(canvas: Canvas, table: TablePicture) -> None:
    view, track, shares = table.view, table.layout.track, track_shares(table.view)
    canvas.add(Spot("track", track, tip=partial(tips.track_tip, table)))
    area, rules = track.inset(-_OVERHANG), view.rules
    spaces, payees = tuple(player.track for player in view.players), tuple(s for s in shares if s.has_prize)
    picture = _track(area.size, table.seating, rules.merfolk_track_length, rules.merfolk_bonus_spaces, spaces, payees)
    canvas.paste(picture, area.corner)
    prizes = prize_row(view, track_tokens(view), contenders=len(shares))
    if prizes.width <= _PRIZES_WIDTH - _PAYEE_WIDTH * len(payees):  # they give way when many share them
        canvas.paste(prizes, (track.right - prizes.width, track.y + 4))


def paint_track_name(canvas: Canvas, layout: Layout) -> None:
    """Under it, if the sea has room, and a band's notes have not grown over that."""
    row, notes = layout.track.moved(2, layout.track.h + 1)._replace(h=10), spot_named(canvas.spots, NOTES)
    if layout.sea.bottom - layout.track.bottom >= TRACK_NAME_ROOM and not (notes and notes.rect.overlaps(row)):
        canvas.text(tr("Merfolk track"), row, AQUA)


@lru_cache(maxsize=2)
def _track(
    size: Size, seating: Seating, last: int, bonuses: Numbers, spaces: Numbers, payees: tuple[Share, ...]
) -> Image.Image:
    """With each seat on its space."""
    canvas = Canvas(Image.new("RGBA", size))
    track = canvas.rect.inset(_OVERHANG)
    places = [_space(track, last, space) for space in range(last + 1)]
    for space, place in enumerate(places):
        canvas.paste("track/bonus" if space in bonuses else "track/space", place.corner)
    for space in range(0, last + 1, 5):
        if space not in bonuses:
            canvas.number(space, places[space].centre, WHITE)
    for space in sorted(set(spaces)):
        tile = places[space].centred(15, 23).moved(0, -1)
        canvas.fill(tile, NIGHT)
        canvas.frame(tile, GOLD if space in bonuses else SLATE)
        _paint_swimmers(canvas, tile, seating, space, [seat for seat, at in enumerate(spaces) if at == space])
    for index, share in enumerate(payees):
        x = track.right - _PRIZES_WIDTH + index * _PAYEE_WIDTH
        _paint_payee(canvas, Rect(x, 0, _PAYEE_WIDTH + 1, 13), seating, share)
    return canvas.image


def _paint_swimmers(canvas: Canvas, tile: Rect, seating: Seating, space: int, seats: list[int]) -> None:
    """One or two leave room for the space's number under their shapes."""
    if len(seats) <= 2:
        number, tile = tile.cut_bottom(11)
        canvas.number(space, number.centre, WHITE, None)
    size, columns, step = ("", 1, 11) if len(seats) == 1 else ("small", 2, 7)
    huddle = tile.centred(step * columns, step * -(-len(seats) // columns)).moved(0, len(seats) <= 2)
    for index, seat in enumerate(seats):
        corner = (huddle.x + index % columns * step, huddle.y + index // columns * step)
        canvas.paste(seating.emblem(seat, size), corner)


def _paint_payee(canvas: Canvas, tile: Rect, seating: Seating, share: Share) -> None:
    canvas.fill(tile, seating.ink(share.seat) if share.place == 1 else NIGHT)
    canvas.frame(tile, INK)
    if share.by_troll:
        canvas.paste(seating.emblem(share.seat, "small"), (tile.x + 1, tile.y + 3))
        canvas.paste(TROLL_BADGE, (tile.right - 10, tile.y + 1))
    else:
        canvas.paste_centred(seating.emblem(share.seat), tile.centre)
    canvas.paste(payment_tag(share.glory, tile.w), (tile.x, tile.bottom - 1))
