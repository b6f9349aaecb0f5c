"""The Merfolk track, afloat below the island."""

from functools import partial

from ethnos.scenes.table import tips
from ethnos.scenes.table.layout import Layout
from ethnos.scenes.table.picture import TablePicture
from ethnos.scenes.table.pieces import glory_token
from ethnos.state.powers.merfolk import track_tokens
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, INK, NIGHT, WHITE
from ethnos.ui.spots import Spot


def track_space(layout: Layout, view: View, space: int) -> Rect:
    track, last = layout.track, view.rules.merfolk_track_length
    step = min(17, (track.w - 15 * len(track_tokens(view)) - 20) // last)
    return Rect(track.x + 2 + step * space, track.y + 1, 14, 20)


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
    tokens = track_tokens(view)
    for index, value in enumerate(tokens):
        corner = (layout.track.right - 15 * (len(tokens) - index), layout.track.y + 4)
        glory_token(canvas, corner, value, pays=index < view.age)


def _paint_swimmers(canvas: Canvas, table: TablePicture, space: int) -> None:
    """Those on one space share a dark tile, with the space's number above it."""
    view = table.view
    seats = [seat for seat in view.seats if view.players[seat].track == space]
    tile = track_space(table.layout, view, space).centred(17, 23).moved(0, -1)
    canvas.fill(tile, NIGHT)
    canvas.frame(tile, GOLD if space in view.rules.merfolk_bonus_spaces else INK)
    size, columns, step = ("", 1, 11) if len(seats) <= 2 else ("small", 2, 7)
    huddle = tile.centred(step * columns + columns - 1, step * -(-len(seats) // columns))
    for index, seat in enumerate(seats):
        corner = (huddle.x + index % columns * (step + 1), huddle.y + index // columns * step)
        canvas.paste(table.seating.emblem(seat, size), corner)
    if space:
        canvas.number(space, (tile.centre[0], tile.y - 4), WHITE)
