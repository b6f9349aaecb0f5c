"""The Merfolk track, afloat below the island: its stepping stones, the pawns on them, and its prizes."""

from functools import lru_cache, partial

from PIL import Image

from ethnos.scenes.table import tips
from ethnos.scenes.table.layout import Layout
from ethnos.scenes.table.pieces import TROLL_BADGE, payment_tag, prize_row
from ethnos.scenes.table.stacks import LEADS, TIES
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.powers.merfolk import track_shares, track_tokens
from ethnos.state.prizes import Share
from ethnos.state.rules import Numbers
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Point, Rect
from ethnos.ui.palette import INK
from ethnos.ui.spots import Spot

_STONE = (14, 20)
_PAYEE_WIDTH = 17
_PRIZES_WIDTH = 6 * _PAYEE_WIDTH
# Where the pawns that share a stone stand, from its middle and from the back, by their number.
_HUDDLES = {
    1: ((0, -3),),
    2: ((0, -6), (0, 4)),
    3: ((0, -6), (-5, 3), (6, 3)),
    4: ((-5, -6), (6, -6), (-5, 4), (6, 4)),
    5: ((0, -11), (-5, -3), (6, -3), (-5, 5), (6, 5)),
    6: ((-5, -11), (6, -11), (-5, -3), (6, -3), (-5, 5), (6, 5)),
}


def _step(track: Rect, last: int) -> int:
    return min(17, (track.w - _PRIZES_WIDTH - 20) // last)


def pawn_place(layout: Layout, view: View, seat: int) -> Point:
    """The middle of a player's pawn. Of those on one stone, whoever ranks highest stands at the back."""
    space, track = view.players[seat].track, layout.track
    ranked = dict.fromkeys([*(share.seat for share in track_shares(view)), *view.seats])
    huddle = [other for other in ranked if view.players[other].track == space]
    across, down = _HUDDLES[len(huddle)][huddle.index(seat)]
    return track.x + 12 + _step(track, view.rules.merfolk_track_length) * space + across, track.y + 12 + down


def paint_track(canvas: Canvas, table: TablePicture) -> None:
    view, track, shares = table.view, table.layout.track, track_shares(table.view)
    last = view.rules.merfolk_track_length
    canvas.add(Spot("track", track, tip=partial(tips.track_tip, table)))
    canvas.paste(_stones(last, _step(track, last), view.rules.merfolk_bonus_spaces), (track.x + 5, track.y + 2))
    places = {seat: pawn_place(table.layout, view, seat) for seat in view.seats}
    for seat in sorted(places, key=lambda seat: places[seat][::-1]):
        canvas.paste_centred(table.seating.pawn(seat), places[seat])
    for share in reversed(shares):
        x, y = places[share.seat]
        if share.by_troll and share.has_prize:  # beside the pawn, since above it stands a kingdom's name
            canvas.paste_centred(TROLL_BADGE, (x + 10, y - 1))
        if share is shares[0]:
            canvas.paste_centred(TIES if share.is_tied else LEADS, (x, y - 8))
    payees = [share for share in shares if share.has_prize and table.shows_payments(None)]
    for index, share in enumerate(payees):
        _paint_payee(canvas, table, track.cut_right(_PRIZES_WIDTH - index * _PAYEE_WIDTH)[0], share)
    prizes = prize_row(view, track_tokens(view), contenders=len(shares))
    if prizes.width <= _PRIZES_WIDTH - _PAYEE_WIDTH * len(payees):  # they give way when many share them
        x = track.right - prizes.width if payees else track.right - _PRIZES_WIDTH + 4
        canvas.paste(prizes, (x, track.y + 4))


@lru_cache(maxsize=4)
def _stones(last: int, step: int, bonuses: Numbers) -> Image.Image:
    canvas = Canvas(Image.new("RGBA", (step * last + _STONE[0], _STONE[1])))
    for space in range(last + 1):
        canvas.paste("track/bonus" if space in bonuses else "track/space", (step * space, 0))
    for space in range(0, last + 1, 5):
        if space not in bonuses:
            canvas.number(space, (step * space + 7 + (space < 10), 8), INK, None)
    return canvas.image


def _paint_payee(canvas: Canvas, table: TablePicture, room: Rect, share: Share) -> None:
    """At the track's end, since pawns that share a stone may be paid differently."""
    x = room.x + _PAYEE_WIDTH // 2
    canvas.paste_centred(table.seating.pawn(share.seat), (x, room.y + 2))
    canvas.paste_centred(payment_tag(share.glory), (x, room.y + 14))
