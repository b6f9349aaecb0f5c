"""All that is public about each player."""

from functools import partial

from ethnos.scenes.compact.blocks import Block, PaneCanvas, panel_block
from ethnos.scenes.compact.what_to_draw import PhonePicture
from ethnos.scenes.table import tips
from ethnos.scenes.table.layout import ROOMY_PANEL
from ethnos.scenes.table.players import paint_player
from ethnos.ui.geometry import Rect


def rival_blocks(picture: PhonePicture, room: int) -> list[Block]:
    """In the order of play, so the phone's own seat is last. A tap on a player gives the details."""
    view, own = picture.view, picture.seat
    seats = view.seats if own is None else (*view.clockwise_from(own)[1:], own)
    height = ROOMY_PANEL if len(seats) < 6 else 64
    return [*(Block(height, partial(_paint_panel, picture, seat)) for seat in seats), panel_block("panel/cloth")]


def _paint_panel(picture: PhonePicture, seat: int, canvas: PaneCanvas, rect: Rect) -> None:
    tip = partial(tips.player_tip, picture.table, seat)
    canvas.control(f"player {seat}", picture.seating.names[seat], rect, picture.explaining(tip))
    paint_player(canvas, picture.table, seat, rect)
