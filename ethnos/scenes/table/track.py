"""The Merfolk track, afloat below the island."""

from functools import partial

from ethnos.scenes.table import tips
from ethnos.scenes.table.layout import Layout
from ethnos.scenes.table.picture import TablePicture
from ethnos.scenes.table.pieces import glory_token
from ethnos.state.scoring import track_tokens
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import WHITE
from ethnos.ui.spots import Spot


def track_space(layout: Layout, view: View, space: int) -> Rect:
    track, spaces = layout.track, view.rules.merfolk_track_length + 1
    step = min(14, (track.w - 15 * len(track_tokens(view)) - 17) // max(1, spaces - 1))
    return Rect(track.x + step * space, track.y, 14, 20)


def paint_track(canvas: Canvas, table: TablePicture) -> None:
    view, layout = table.view, table.layout
    canvas.add(Spot("track", layout.track, tip=partial(tips.track_tip, table)))
    spaces = range(view.rules.merfolk_track_length + 1)
    for space in spaces:
        rect, pays = track_space(layout, view, space), space in view.rules.merfolk_bonus_spaces
        canvas.paste("track/bonus" if pays else "track/space", rect.corner)
    for space in spaces:
        if space % 5 == 0 and space not in view.rules.merfolk_bonus_spaces:
            canvas.number(space, track_space(layout, view, space).centre, WHITE)
        seats = [seat for seat in view.seats if view.players[seat].track == space]
        columns = 1 + (len(seats) > 2)
        huddle = track_space(layout, view, space).centred(7 * columns, 7 * -(-len(seats) // columns))
        for index, seat in enumerate(seats):
            if len(seats) == 1:
                canvas.paste_centred(table.seating.emblem(seat), huddle.centre)
            else:
                corner = (huddle.x + index % columns * 7, huddle.y + index // columns * 7)
                canvas.paste(table.seating.emblem(seat, "small"), corner)
    tokens = track_tokens(view)
    for index, value in enumerate(tokens):
        pays = index < view.age
        glory_token(
            canvas, (layout.track.right - 15 * (len(tokens) - index), layout.track.y + 4 - 2 * pays), value, pays
        )
