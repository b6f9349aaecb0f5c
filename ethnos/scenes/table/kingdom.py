"""What stands in a kingdom: its name and prizes, the players' stacks and, when it matters, the band that it needs."""

from functools import lru_cache, partial
from typing import NamedTuple

from PIL import Image

from ethnos.language import tr
from ethnos.scenes.table import tips
from ethnos.scenes.table.names import RoomLeft, SmallestBand
from ethnos.scenes.table.pieces import crest, prize_row
from ethnos.scenes.table.stacks import paint_stack
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.bands import cards_needed
from ethnos.state.cards import Kingdom
from ethnos.state.powers import POWERS
from ethnos.state.prizes import kingdom_shares
from ethnos.state.regions import Obstacle, obstacle, oust_target, room_left, strength_needed
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import width
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import CORAL, GOLD, INK, MIST, NIGHT, PARCHMENT, WHITE
from ethnos.ui.spots import Spot
from ethnos.ui.sprites import sprite

_BOX_TO_BOX = 119
"""From one kingdom's prizes to those of its neighbour."""


class Need(NamedTuple):
    icon: str
    text: str
    is_bright: bool = False
    """Whether picked cards could meet it."""


def paint_kingdom(canvas: Canvas, table: TablePicture, kingdom: Kingdom) -> None:
    view, box = table.view, table.layout.kingdom(kingdom)
    shares = kingdom_shares(view, kingdom)
    tokens = prize_row(view, view.tokens[kingdom], contenders=len(shares))
    prizes = canvas.paste(tokens, (box.right - tokens.width, box.y))
    _paint_name(canvas, table, kingdom, box.cut_bottom(15)[0].moved(0, 6))
    if (room := room_left(view, kingdom)) is not None:
        _paint_room(canvas, table, kingdom, room, prizes.moved(0, prizes.h))
    for share in sorted(shares, key=lambda share: share.seat):
        paint_stack(canvas, table, kingdom, share)
    if need := _need(table, kingdom):
        chip = _chip(need, room=_BOX_TO_BOX - prizes.w - 2)
        place = canvas.paste(chip, (min(box.x, prizes.x - chip.width - 1), box.y))
        canvas.add(Spot(SmallestBand(kingdom), place, tip=partial(tips.need_tip, table, kingdom)))


def _paint_name(canvas: Canvas, table: TablePicture, kingdom: Kingdom, row: Rect) -> None:
    plaque = row.centred(width(kingdom.label) + 21, row.h)
    canvas.panel("panel/plaque", plaque)
    canvas.paste(crest(kingdom), (plaque.x + 3, plaque.y + 2))
    canvas.text(kingdom.label, plaque.cut_left(16)[1], GOLD if kingdom in table.lit else WHITE)
    if table.earlier and table.earlier.markers_in(kingdom) != table.view.markers_in(kingdom):
        canvas.paste("ui/new", (plaque.x - 3, plaque.y - 3))


def _need(table: TablePicture, kingdom: Kingdom) -> Need | None:
    """The band that a marker takes, or else why none will do. None where nobody has asked.

    Picked cards ask for the kingdoms that any of them could mark as the leader, and count that leader's power.
    """
    view, seat = table.view, table.concerns
    powers = ((card.kingdom, POWERS[card.tribe]) for card in table.picked)
    leaders = [power for home, power in powers if power.places_marker and (home is kingdom or power.flies)]
    if not (leaders or table.projects):
        return None
    flies = any(power.flies for power in leaders)
    match obstacle(view, seat, kingdom, strength_needed(view, seat, kingdom), flies):
        case None:
            extra = max((power.extra_strength(view.rules) for power in leaders), default=0)
            size = max(1, cards_needed(view, seat, kingdom) - extra)
            if oust_target(view, seat, kingdom) is not None:
                return Need("ui/oust", tr("oust {size}+", size=size), is_bright=bool(leaders))
            return Need(table.seating.emblem(seat, "small"), tr("band {size}+", size=size), is_bright=bool(leaders))
        case Obstacle.SCORCHED:
            return Need("ui/flame", tr("scorched"))
        case Obstacle.OUT_OF_REACH:
            return Need("ui/lock", tr("too far"))
        case Obstacle.FULL:
            return Need("ui/lock", tr("full"))
        case _:
            return Need("ui/marker", tr("none left"))


def _paint_room(canvas: Canvas, table: TablePicture, kingdom: Kingdom, room: int, row: Rect) -> None:
    """The markers that stand here, out of those that may."""
    capacity = table.view.rules.capacity_for(len(table.view.players))
    text = f"{capacity - room}/{capacity}"
    plaque = row.cut_right(15 + 5 * len(text))[0]._replace(h=13)
    canvas.panel("panel/plaque", plaque)
    canvas.paste("ui/marker", (plaque.x + 1, plaque.y + 1))
    canvas.number(text, plaque.cut_left(10)[1].centre, WHITE if room else CORAL, None)
    canvas.add(Spot(RoomLeft(kingdom), plaque, tip=partial(tips.room_tip, table, room)))


@lru_cache(maxsize=32)
def _chip(need: Need, room: int) -> Image.Image:
    """It goes without its icon, rather than cover a neighbour's prizes."""
    icon, words = sprite(need.icon), width(need.text) + 2
    has_icon = icon.width + 4 + words <= room
    indent = icon.width + 4 if has_icon else 3
    canvas = Canvas(Image.new("RGB", (indent + words, 15), PARCHMENT if need.is_bright else NIGHT))
    canvas.frame(canvas.rect, INK)
    if has_icon:
        canvas.paste_centred(icon, (indent // 2 + 1, 7))
    canvas.text(need.text, canvas.rect.cut_left(indent)[1], INK if need.is_bright else MIST)
    return canvas.image
