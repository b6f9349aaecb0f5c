"""All that is public about each player."""

from functools import partial

from ethnos.scenes.phone.blocks import Block, PaneCanvas, panel_block, text_block
from ethnos.scenes.phone.picture import PhonePicture
from ethnos.scenes.table import tips
from ethnos.scenes.table.players import paint_player
from ethnos.ui.geometry import Rect

_PANEL_HEIGHT = 64


def rival_blocks(picture: PhonePicture, room: int) -> list[Block]:
    """In the order of play, so the phone's own seat is last. A tap on a player gives the details."""
    blocks = []
    for seat in (*picture.view.clockwise_from(picture.seat)[1:], picture.seat):
        blocks.append(Block(_PANEL_HEIGHT, partial(_paint_panel, picture, seat)))
        if seat in picture.phone.unfolded:
            blocks.append(text_block(tips.player_tip(picture.table, seat).lines, room))
    return [*blocks, panel_block("panel/cloth")]


def _paint_panel(picture: PhonePicture, seat: int, canvas: PaneCanvas, rect: Rect) -> None:
    phone, name = picture.phone, picture.seating.names[seat]
    canvas.control(f"player {seat}", name, rect, partial(phone.unfold, seat), seat in phone.unfolded)
    paint_player(canvas, picture.table, seat, rect)
