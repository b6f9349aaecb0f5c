"""What stands in a kingdom: its name and prizes, the band that it takes, the markers, and what each player is paid."""

from functools import lru_cache, partial

from PIL import Image

from ethnos.language import tr
from ethnos.scenes.seating import Seating
from ethnos.scenes.table import tips
from ethnos.scenes.table.layout import CAMP_HEIGHT, KINGDOM_BOX, marker_places
from ethnos.scenes.table.names import RoomLeft, SmallestBand
from ethnos.scenes.table.pieces import TROLL_BADGE, crest, payment_tag, prize_row
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.bands import cards_needed
from ethnos.state.cards import Kingdom
from ethnos.state.prizes import Share, kingdom_shares
from ethnos.state.regions import Obstacle, obstacle, oust_target, room_left, strength_needed
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import width
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import CORAL, GOLD, INK, MIST, NIGHT, SILVER, SLATE, WHITE, Colour
from ethnos.ui.spots import Spot
from ethnos.ui.sprites import sprite

_TILE_HEIGHT = 26


def paint_kingdom(canvas: Canvas, table: TablePicture, kingdom: Kingdom) -> None:
    view, box = table.view, table.layout.kingdom(kingdom)
    shares = kingdom_shares(view, kingdom)
    camp, heading = box.cut_bottom(CAMP_HEIGHT)
    name, heading = heading.cut_bottom(15)
    need, heading = heading.cut_bottom(14)
    prizes = prize_row(view, view.tokens[kingdom], contenders=len(shares))
    canvas.paste(prizes, (box.right - prizes.width, heading.bottom - prizes.height))
    _paint_name(canvas, table, kingdom, name)
    if not view.is_over:
        _paint_need(canvas, table, kingdom, need.moved(0, 1))
    if (room := room_left(view, kingdom)) is not None:
        _paint_room(canvas, table, kingdom, room, name)
    canvas.paste(_camp(table.seating, tuple(shares)), (camp.x - 2, camp.y))


def _paint_name(canvas: Canvas, table: TablePicture, kingdom: Kingdom, row: Rect) -> None:
    plaque = row.cut_right(width(kingdom.label) + 21)[0]
    canvas.panel("panel/plaque", plaque)
    canvas.paste(crest(kingdom), (plaque.x + 3, plaque.y + 2))
    canvas.text(kingdom.label, plaque.cut_left(16)[1], GOLD if kingdom in table.lit else WHITE)
    if table.earlier and table.earlier.markers_in(kingdom) != table.view.markers_in(kingdom):
        canvas.paste("ui/new", (plaque.x - 3, plaque.y - 3))


def _paint_need(canvas: Canvas, table: TablePicture, kingdom: Kingdom, row: Rect) -> None:
    """The band that a marker takes, or else why none will do."""
    view, seat = table.view, table.concerns
    icon, colour = table.seating.emblem(seat, "small"), SILVER
    match obstacle(view, seat, kingdom, strength_needed(view, seat, kingdom)):
        case None:
            size = cards_needed(view, seat, kingdom)
            text, colour = tr("band {size}+", size=size), MIST
            if oust_target(view, seat, kingdom) is not None:
                icon, text = "ui/oust", tr("oust with {size}+", size=size)
        case Obstacle.SCORCHED:
            icon, text = "ui/flame", tr("scorched")
        case Obstacle.OUT_OF_REACH:
            icon, text = "ui/lock", tr("too far")
        case Obstacle.FULL:
            icon, text = "ui/lock", tr("full")
        case _:
            icon, text = "ui/marker", tr("none left")
    chip = _chip(icon, text, colour)
    place = canvas.paste(chip, (row.right - chip.width, row.y))
    canvas.add(Spot(SmallestBand(kingdom), place, tip=partial(tips.need_tip, table, kingdom)))


def _paint_room(canvas: Canvas, table: TablePicture, kingdom: Kingdom, room: int, row: Rect) -> None:
    """The markers that stand here, out of those that may."""
    capacity = table.view.rules.capacity_for(len(table.view.players))
    text = f"{capacity - room}/{capacity}"
    plaque = Rect(row.x - 2, row.y + 1, 14 + 5 * len(text), 13)
    canvas.fill(plaque, INK)
    canvas.paste("ui/marker", (plaque.x + 1, plaque.y + 1))
    canvas.number(text, plaque.cut_left(11)[1].centre, WHITE if room else CORAL, None)
    canvas.add(Spot(RoomLeft(kingdom), plaque, tip=partial(tips.room_tip, table, room)))


@lru_cache(maxsize=32)
def _chip(icon: str, text: str, colour: Colour) -> Image.Image:
    indent = sprite(icon).width + 3
    canvas = Canvas(Image.new("RGB", (indent + width(text) + 2, 14), NIGHT))
    canvas.frame(canvas.rect, INK)
    canvas.paste_centred(icon, (indent // 2, 7))
    canvas.text(text, canvas.rect.cut_left(indent)[1], colour)
    return canvas.image


@lru_cache(maxsize=24)
def _camp(seating: Seating, shares: tuple[Share, ...]) -> Image.Image:
    """A tile for each player's markers. Under it hangs what they would be paid."""
    canvas = Canvas(Image.new("RGBA", (KINGDOM_BOX[0] + 4, CAMP_HEIGHT)))
    places = marker_places(canvas.rect.inset(2, 0), len(seating.names))
    for place in places:
        canvas.fill(Rect(place.x + 4, _TILE_HEIGHT - 3, place.w - 8, 2), INK)
    for share in shares:
        place = places[share.seat]
        tile, below = place._replace(w=place.w + 1).cut_top(_TILE_HEIGHT)
        _paint_tile(canvas, tile, seating, share)
        if share.has_prize:
            canvas.paste(payment_tag(share.glory, tile.w), (tile.x, below.y - 1))
    return canvas.image


def _paint_tile(canvas: Canvas, tile: Rect, seating: Seating, share: Share) -> None:
    """A player's shape and count. First place is in their colour."""
    leads = share.place == 1
    canvas.fill(tile, seating.ink(share.seat) if leads else NIGHT)
    canvas.frame(tile, INK)
    if not leads:
        canvas.frame(tile.inset(1), SLATE)
    canvas.paste_centred(seating.emblem(share.seat), (tile.centre[0], tile.y + 7))
    row = Rect(tile.x + 1, tile.y + 13, tile.w - 1, 12)
    if share.by_troll and share.has_prize:
        canvas.paste(TROLL_BADGE, (tile.right - 10, row.y))
        row = row.cut_left(max(row.w - 9, width(str(share.count))))[0]
    canvas.text(str(share.count), row, INK if leads else WHITE, "centre")
