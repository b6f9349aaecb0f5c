"""The map. It is painted at the table's own size, and the page shrinks it to fit."""

from functools import partial

from attrs import evolve

from ethnos.language import say, tr
from ethnos.narration.moves import describe_move
from ethnos.scenes.compact.blocks import Block, PaneCanvas, tip_block
from ethnos.scenes.compact.what_to_draw import PhonePicture
from ethnos.scenes.table import tips
from ethnos.scenes.table.board import READING_ORDER, paint_board
from ethnos.scenes.table.layout import ISLAND
from ethnos.scenes.table.pieces import TROLL_BADGE, payment_tag
from ethnos.scenes.table.track import paint_track
from ethnos.state.cards import Tribe
from ethnos.state.moves import Place
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import SILVER

_KEY_HEIGHT = 15
MAP = Rect(0, 0, ISLAND[0] + 8, ISLAND[1] + 30 + _KEY_HEIGHT)


def painted_map(picture: PhonePicture) -> PaneCanvas:
    """A tap on a kingdom places a marker there or, when none is to be placed there, explains it."""
    canvas, layout = PaneCanvas(MAP.size), picture.table.layout
    key, sea = MAP.cut_bottom(_KEY_HEIGHT)
    track = sea.cut_bottom(24)[0].centred(*layout.track.size).moved(0, -1)
    layout = evolve(layout, sea=sea, island=Rect(4, 5, *ISLAND), track=track)
    table = evolve(picture.table, layout=layout)
    paint_board(canvas, table)
    if Tribe.MERFOLK in picture.view.tribes:
        paint_track(canvas, table)
    _paint_key(picture, canvas, key)
    for number, kingdom in enumerate(READING_ORDER, 1):
        box, place = layout.kingdom(kingdom), Place(kingdom)
        if kingdom in picture.places and (action := picture.action(place)):
            canvas.control(place, say(describe_move(place)), box, action, keys=(str(number), "a"))
        else:
            tip = partial(tips.kingdom_tip, picture.table, kingdom)
            canvas.control(f"about {kingdom!s}", kingdom.label, box, picture.explaining(tip))
    return canvas


def _paint_key(picture: PhonePicture, canvas: PaneCanvas, row: Rect) -> None:
    if picture.view.is_over:
        return
    tag = canvas.paste(payment_tag("n", 17), (row.x + 3, row.y + 1))
    canvas.text(tr("= prize if the Age ended now"), row.cut_left(tag.right + 3)[1], SILVER)
    if Tribe.TROLL in picture.view.tribes:
        words = canvas.text(tr("Trolls break ties"), row.inset(3, 0), SILVER, "right")
        canvas.paste_centred(TROLL_BADGE, (words.x - 8, row.centre[1]))


def kingdom_blocks(picture: PhonePicture, room: int) -> list[Block]:
    """What each kingdom pays and needs."""
    blocks = [tip_block(tips.kingdom_tip(picture.table, kingdom), room) for kingdom in READING_ORDER]
    if Tribe.MERFOLK in picture.view.tribes:
        blocks.append(tip_block(tips.track_tip(picture.table), room))
    return blocks
