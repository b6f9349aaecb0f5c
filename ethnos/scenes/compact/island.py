"""The map. It is painted at the table's own size, and the page shrinks it to fit."""

from functools import partial

from attrs import evolve

from ethnos.language import say
from ethnos.narration.moves import describe_move
from ethnos.scenes.compact.blocks import Block, PaneCanvas, tip_block
from ethnos.scenes.compact.what_to_draw import PhonePicture
from ethnos.scenes.table import tips
from ethnos.scenes.table.board import READING_ORDER, paint_board
from ethnos.scenes.table.key import paint_key
from ethnos.scenes.table.layout import ISLAND
from ethnos.scenes.table.track import paint_track
from ethnos.state.cards import Tribe
from ethnos.state.moves import Place
from ethnos.ui.geometry import Rect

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
    paint_key(canvas, table, key.inset(3, 0))
    for number, kingdom in enumerate(READING_ORDER, 1):
        box, place = layout.kingdom(kingdom), Place(kingdom)
        if kingdom in picture.places and (action := picture.action(place)):
            canvas.control(place, say(describe_move(place)), box, action, keys=(str(number), "a"))
        else:
            tip = partial(tips.kingdom_tip, picture.table, kingdom)
            canvas.control(f"about {kingdom!s}", kingdom.label, box, picture.explaining(tip))
    return canvas


def kingdom_blocks(picture: PhonePicture, room: int) -> list[Block]:
    """What each kingdom pays and needs."""
    blocks = [tip_block(tips.kingdom_tip(picture.table, kingdom), room) for kingdom in READING_ORDER]
    if Tribe.MERFOLK in picture.view.tribes:
        blocks.append(tip_block(tips.track_tip(picture.table), room))
    return blocks
