"""A panel for each player, with all that is public about them."""

from functools import cache, partial

from PIL import Image

from ethnos.scenes.table import tips
from ethnos.scenes.table.last_turn import paint_last_turn
from ethnos.scenes.table.layout import CHIP, ROOMY_PANEL, grid
from ethnos.scenes.table.names import Panel, PlayedBand
from ethnos.scenes.table.pieces import TROLL_BADGE, chip_face, crest, payment_tag, sorted_cards, troll_token
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.moves import Swap
from ethnos.state.phases import Question
from ethnos.state.powers.giant import Giant
from ethnos.state.results import Decider
from ethnos.state.scoring import verdict
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, HEADING, shortened, width
from ethnos.ui.geometry import Rect, Size
from ethnos.ui.palette import BARK, GOLD, INK, LIME, NAVY, OAK, WHITE, WOOD
from ethnos.ui.spots import Spot
from ethnos.ui.sprites import sprite

ROW = CHIP[1]
_TIE_BREAKS = {Decider.MARKERS: ("ui/marker",), Decider.BANDS: ("ui/band",)}


def paint_players(canvas: Canvas, table: TablePicture) -> None:
    for seat, panel in enumerate(table.layout.players):
        paint_player(canvas, table, seat, panel)


def paint_player(canvas: Canvas, table: TablePicture, seat: int, panel: Rect) -> None:
    canvas.add(Spot(Panel(seat), panel, tip=partial(tips.player_tip, table, seat)))
    to_move, roomy = seat == table.view.to_move, panel.h >= ROOMY_PANEL
    canvas.panel("panel/wood_lit" if to_move else "panel/wood", panel)
    name, body = panel.inset(5, 4 if panel.h > 58 else 2).cut_top(17 if panel.h > 58 else 16)
    _paint_name(canvas, table, seat, name, to_move, with_sums=not roomy)
    if roomy:
        upper, bands = body.cut_top(2 * ROW + 2)
        hand, note = _paint_face(canvas, table, seat, upper).rows(ROW, 2, gap=1)
        hand = _paint_projection(canvas, table, seat, hand)
        paint_last_turn(canvas, note, table.last_turn(seat), "left")
    else:
        hand, bands = body.cut_top(ROW + (panel.h > 62))
        hand = _paint_face(canvas, table, seat, hand.cut_top(ROW)[0])
        note = paint_last_turn(canvas, hand.cut_right(hand.w - 3 * ROW)[0], table.last_turn(seat), "right")
        hand = hand.cut_right(note.w + 1)[1]
    _paint_hand(canvas, table, seat, hand)
    _paint_bands(canvas, table, seat, bands._replace(w=_paint_tokens(canvas, table, seat, bands.cut_top(ROW)[0]).w))


def _paint_face(canvas: Canvas, table: TablePicture, seat: int, row: Rect) -> Rect:
    """On the seat's colour, which tells bots of one level apart. Returns the room beside it."""
    face = table.seating.faces[seat]
    frame = Rect(row.x, row.y, 34, 34).moved(0, 1) if row.h > ROW else row.cut_left(ROW)[0]
    canvas.fill(frame, table.seating.ink(seat))
    canvas.paste_centred(face.portrait if row.h > ROW else face.icon, frame.centre)
    return row.cut_left(frame.w + 2)[1]


def _paint_projection(canvas: Canvas, table: TablePicture, seat: int, row: Rect) -> Rect:
    """What the Age would add, and the sum. Returns the room beside them.

    The leader has a cup, and beside it whatever breaks a tie: a marker or a band.
    """
    if not table.projects:
        return row
    scored, glory = table.if_ended, table.view.players[seat].glory
    leads, total = seat in scored.winners and len(scored.winners) < len(scored.players), max(glory, scored.glory[seat])
    place, row = row.cut_right(width(f"={total}") + 2)
    canvas.text(f"={total}", place, GOLD if leads else WHITE, "right")
    pictures = [payment_tag(total - glory)]
    if leads:
        pictures += map(sprite, [*_TIE_BREAKS.get(verdict(scored)[1], ()), "ui/score"])
    for picture in pictures:
        place, row = row.cut_right(picture.width + 1)
        canvas.paste_centred(picture, place.centre)
    return row.cut_right(2)[1]


def _paint_name(canvas: Canvas, table: TablePicture, seat: int, row: Rect, to_move: bool, with_sums: bool) -> None:
    """With the Glory, large. The name of the player to move lies on their colour."""
    if with_sums:
        row = _paint_projection(canvas, table, seat, row)
    glory = str(table.view.players[seat].glory)
    font = HEADING if len(glory) < 3 or width(table.seating.names[seat]) < row.w - 46 else BODY
    score, row = row.cut_right(width(glory, font))
    canvas.text(glory, score, GOLD, font=font)
    for badge in (badge for whose, badge in table.badges if whose == seat):
        place, row = row.cut_right(13)
        canvas.paste_centred(badge, place.centre)
    if to_move:
        canvas.fill(Rect(row.x - 1, row.y + 1, row.w - 1, row.h - 2), table.seating.ink(seat))
    emblem, room = row.cut_left(12)
    canvas.paste_centred(table.seating.emblem(seat), (emblem.x + 5, emblem.centre[1]))
    canvas.text(shortened(table.seating.names[seat], room.w), room, INK if to_move else WHITE)


def _paint_hand(canvas: Canvas, table: TablePicture, seat: int, row: Rect) -> None:
    """A back with the hand's size, and then those of its cards that everyone saw being taken."""
    known, size = sorted_cards(table.view.players[seat].known, table.sort_by), table.view.hand_sizes[seat]
    back, row = row.cut_left(ROW)
    canvas.paste(_hand_back(back.size, size > 0), back.corner)
    canvas.text(str(size), back, WHITE if size else OAK, "centre")
    places = grid(row.cut_left(1)[1], len(known), CHIP)
    for card, place in zip(known, places, strict=True):
        canvas.paste(chip_face(card), place.corner)


@cache
def _hand_back(size: Size, has_cards: bool) -> Image.Image:
    canvas = Canvas(Image.new("RGB", size, NAVY if has_cards else BARK))
    canvas.frame(canvas.rect, GOLD if has_cards else WOOD)
    return canvas.image


def _paint_tokens(canvas: Canvas, table: TablePicture, seat: int, row: Rect) -> Rect:
    """From the right: the Giant token with the size to beat, the Troll tokens, the horde. Returns what is left."""
    view, player = table.view, table.view.players[seat]
    if view.giant_holder == seat:
        place, row = row.cut_right(17)
        token = canvas.paste("token/giant", (place.x, row.y + 2))
        canvas.number(Giant.size_to_beat(view), (token.right + 1, token.bottom - 1), GOLD)
    if player.trolls:
        values = player.trolls if len(player.trolls) <= 2 else (sum(player.trolls),)
        for stone in map(troll_token, values):
            place, row = row.cut_right(stone.width + 1)
            canvas.paste(stone, (place.x, row.y + 5))
        place, row = row.cut_right(10)
        canvas.paste(TROLL_BADGE, (place.x + 2, row.y + 5))
    if player.horde:
        place, row = row.cut_right(18 + _horde_step(len(player.horde)) * (len(player.horde) - 1) + 13)
        canvas.paste("icon/orc", (place.x + 1, row.y + 2))
        for index, kingdom in enumerate(player.horde):
            x = place.x + 16 + _horde_step(len(player.horde)) * index
            canvas.paste(table.seating.pawn(seat), (x, row.y + 5))
            canvas.paste(crest(kingdom), (x + 1, row.y + 1))
    return row


def _horde_step(markers: int) -> int:
    return 12 if markers <= 3 else 8


def _paint_bands(canvas: Canvas, table: TablePicture, seat: int, area: Rect) -> None:
    """Each band as its leader and its size. Pointing at one shows all its cards."""
    bands = table.view.players[seat].bands
    spaced = (ROW + 7, ROW)
    fits = len(bands) <= (area.w // spaced[0]) * (area.h // ROW)
    places = grid(area, len(bands), spaced if fits else CHIP)
    for index, (band, place) in enumerate(zip(bands, places, strict=True)):
        canvas.paste(chip_face(band.leader), place.corner)
        if (swap := Swap(seat, band)) in table.swaps and band not in bands[:index]:
            pointed = canvas.add(Spot(swap, place, table.action(swap), partial(tips.swap_tip, table, swap)))
            canvas.frame(place, WHITE if pointed else LIME)
            canvas.frame(place.inset(-1), WHITE if pointed else LIME)
        else:
            refuse = table.action(swap) if table.view.question is Question.SWAP and swap not in table.swaps else None
            canvas.add(Spot(PlayedBand(seat, index), place, refuse, partial(tips.band_tip, table, seat, band)))
    for band, place in zip(bands, places, strict=True):
        canvas.number(band.size, (max(place.x + 3, place.right - 4), place.bottom - 5))
