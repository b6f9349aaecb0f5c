"""The map. It is painted at the table's own size, and the page shrinks it to fit."""

from functools import partial

from attrs import evolve

from ethnos.language import say
from ethnos.narration.moves import describe_move
from ethnos.scenes.phone.blocks import Block, PaneCanvas, tip_block
from ethnos.scenes.phone.picture import PhonePicture
from ethnos.scenes.table import tips
from ethnos.scenes.table.board import READING_ORDER, paint_board
from ethnos.scenes.table.layout import ISLAND
from ethnos.scenes.table.track import paint_track
from ethnos.state.cards import Tribe
from ethnos.state.moves import Place
from ethnos.ui.geometry import Rect

MAP = Rect(0, 0, ISLAND[0] + 8, ISLAND[1] + 30)


def painted_map(picture: PhonePicture) -> PaneCanvas:
    """A tap on a kingdom places a marker there or, when none can be placed, explains it."""
    canvas, layout = PaneCanvas(MAP.size), picture.table.layout
    track = MAP.cut_bottom(24)[0].centred(*layout.track.size).moved(0, -1)
    layout = evolve(layout, sea=MAP, island=Rect(4, 5, *ISLAND), track=track)
    table = evolve(picture.table, layout=layout)
    paint_board(canvas, table)
    if Tribe.MERFOLK in picture.view.tribes:
        paint_track(canvas, table)
    for kingdom in READING_ORDER:
        box, place = layout.kingdom(kingdom), Place(kingdom)
        if kingdom in picture.places:
            canvas.control(place, say(describe_move(place)), box, picture.action(place))
        else:
            canvas.control(f"about {kingdom!s}", kingdom.label, box, partial(picture.phone.examine_kingdom, kingdom))
    return canvas


def kingdom_blocks(picture: PhonePicture, room: int) -> list[Block]:
    """What each kingdom pays and needs. The one that was tapped comes first."""
    kingdoms = sorted(READING_ORDER, key=lambda kingdom: kingdom is not picture.phone.examined)
    blocks = [tip_block(tips.kingdom_tip(picture.table, kingdom), room) for kingdom in kingdoms]
    if Tribe.MERFOLK in picture.view.tribes:
        blocks.append(tip_block(tips.track_tip(picture.table), room))
    return blocks
