"""The map. It is painted at the table's own size, and the page shrinks it to fit."""

from functools import partial

from attrs import evolve

from ethnos.language import say, tr
from ethnos.narration.moves import describe_move
from ethnos.scenes.compact.blocks import Block, PaneCanvas, tip_block
from ethnos.scenes.compact.log import latest_block
from ethnos.scenes.compact.what_to_draw import PhonePicture
from ethnos.scenes.table import tips
from ethnos.scenes.table.band_glory import paint_band_glory
from ethnos.scenes.table.board import READING_ORDER, paint_board
from ethnos.scenes.table.key import paint_key, sums_switch
from ethnos.scenes.table.layout import ISLAND
from ethnos.scenes.table.track import paint_track
from ethnos.state.cards import Tribe
from ethnos.state.moves import Place
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import SAND
from ethnos.ui.widgets import button

STRIP_HEIGHT = 26
MAP = Rect(0, 0, ISLAND[0] + 8, ISLAND[1] + 30 + STRIP_HEIGHT)
_SWITCH = Rect(0, MAP.h - 68, 80, 68)
"""Where the sums' switch takes taps. It reaches up over the track, so that a finger can hit it on a shrunken map."""


def painted_map(picture: PhonePicture) -> PaneCanvas:
    """A tap on a kingdom places a marker there or, when none is to be placed there, explains it."""
    canvas, layout = PaneCanvas(MAP.size), picture.table.layout
    strip, sea = MAP.cut_bottom(STRIP_HEIGHT)
    track = sea.cut_bottom(24)[0].centred(*layout.track.size).moved(0, -1)
    layout = evolve(layout, sea=sea, island=Rect(4, 5, *ISLAND), track=track)
    table = evolve(picture.table, layout=layout)
    paint_board(canvas, table)
    if Tribe.MERFOLK in picture.view.tribes:
        paint_track(canvas, table)
    _paint_strip(picture, canvas, strip)
    for number, kingdom in enumerate(READING_ORDER, 1):
        box, place = layout.kingdom(kingdom).moved(0, 6), Place(kingdom)
        box = box.cut_top(_SWITCH.y - box.y)[0] if box.overlaps(_SWITCH) else box
        if kingdom in picture.places and (action := picture.action(place)):
            canvas.control(place, say(describe_move(place)), box, action, keys=(str(number), "a"))
        else:
            tip = partial(tips.kingdom_tip, picture.table, kingdom)
            canvas.control(f"about {kingdom!s}", kingdom.label, box, picture.explaining(tip))
    return canvas


def _paint_strip(picture: PhonePicture, canvas: PaneCanvas, strip: Rect) -> None:
    """Under the sea: the switch for the sums, what the board's signs mean, and what bands pay."""
    table = picture.table
    switch, rest = strip.cut_left(_SWITCH.w)
    spec = sums_switch(table.sums, picture.app.toggle_sums)
    button(canvas, switch.inset(1), spec)
    canvas.control(spec.name, spec.label, _SWITCH, spec.action, table.sums, spec.keys)
    prices, rest = rest.cut_right(2)[1].cut_right(78)
    paint_band_glory(canvas, table, prices.inset(0, 2))
    title, key = rest.cut_right(46)
    canvas.paragraph(tr("Bands pay"), title.inset(1, 0), SAND, "right")
    paint_key(canvas, table, key.inset(4, 0))


def kingdom_blocks(picture: PhonePicture, room: int) -> list[Block]:
    """Under the map: with the sums on, what each kingdom pays and needs, and otherwise the latest moves."""
    if not picture.table.sums:
        return [latest_block(picture)]
    blocks = [tip_block(tips.kingdom_tip(picture.table, kingdom), room) for kingdom in READING_ORDER]
    if Tribe.MERFOLK in picture.view.tribes:
        blocks.append(tip_block(tips.track_tip(picture.table), room))
    return blocks
