"""A panel for each player, with all that is public about them."""

from functools import cache, partial

from PIL import Image

from ethnos.scenes.table import tips
from ethnos.scenes.table.last_turn import paint_last_turn
from ethnos.scenes.table.layout import CHIP, ROOMY_PANEL, grid
from ethnos.scenes.table.names import Panel, PlayedBand
from ethnos.scenes.table.picture import TablePicture
from ethnos.scenes.table.pieces import chip_face, crest, sorted_cards, troll_token
from ethnos.state.cards import KINGDOMS, Kingdom, Tribe
from ethnos.state.moves import Swap
from ethnos.state.powers.giant import Giant
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, HEADING, shortened, width
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import AQUA, BARK, GOLD, INK, LIME, NAVY, OAK, SLATE, WHITE, WOOD
from ethnos.ui.spots import Spot
from ethnos.ui.sprites import dimmed

ROW = CHIP[1]


def paint_players(canvas: Canvas, table: TablePicture) -> None:
    for seat, panel in enumerate(table.layout.players):
        paint_player(canvas, table, seat, panel)


def paint_player(canvas: Canvas, table: TablePicture, seat: int, panel: Rect) -> None:
    canvas.add(Spot(Panel(seat), panel, tip=partial(tips.player_tip, table, seat)))
    to_move, roomy = seat == table.view.to_move, panel.h >= ROOMY_PANEL
    canvas.panel("panel/wood_lit" if to_move else "panel/wood", panel)
    name, body = panel.inset(5, 4 if panel.h > 58 else 2).cut_top(17 if panel.h > 58 else 16)
    _paint_name(canvas, table, seat, name, to_move)
    face = table.seating.faces[seat]
    if roomy:
        upper, bands = body.cut_top(2 * ROW + 2)
        if face:
            frame, upper = upper.cut_left(36)
            canvas.paste_centred(face.portrait, frame.moved(-1, 0).centre)
        hand, tokens = upper.rows(ROW, 2, gap=1)
        _paint_tokens(canvas, table, seat, paint_last_turn(canvas, table, seat, tokens), from_left=True)
    else:
        hand, bands = body.cut_top(ROW + (panel.h > 62))
        if face:
            frame, hand = hand.cut_left(18)
            canvas.paste(face.icon, (frame.x, frame.y + 1))
        hand = paint_last_turn(canvas, table, seat, hand)
        bands = bands.cut_right(_paint_tokens(canvas, table, seat, bands.cut_top(ROW)[0], from_left=False))[1]
    _paint_hand(canvas, table, seat, hand)
    _paint_bands(canvas, table, seat, bands)


def _paint_name(canvas: Canvas, table: TablePicture, seat: int, row: Rect, to_move: bool) -> None:
    """With the Glory, large. The name of the player to move lies on their colour."""
    glory = str(table.view.players[seat].glory)
    font = HEADING if len(glory) < 3 or width(table.seating.names[seat]) < row.w - 46 else BODY
    score, row = row.cut_right(width(glory, font))
    canvas.text(glory, score, GOLD, font=font)
    if table.standings:
        projected, row = row.cut_right(width(text := f"({table.standings[seat]})") + 3)
        canvas.text(text, projected, AQUA)
    for badge in (badge for whose, badge in table.badges if whose == seat):
        place, row = row.cut_right(13)
        canvas.paste_centred(badge, place.centre)
    if to_move:
        canvas.fill(Rect(row.x - 1, row.y + 1, row.w - 1, row.h - 2), table.seating.ink(seat))
    emblem, room = row.cut_left(12)
    canvas.paste_centred(table.seating.emblem(seat), (emblem.x + 5, emblem.centre[1]))
    canvas.text(shortened(table.seating.names[seat], room.w), room, INK if to_move else WHITE)


def _paint_hand(canvas: Canvas, table: TablePicture, seat: int, row: Rect) -> None:
    """A back with the count of hidden cards, and then the cards that everyone saw being taken."""
    known = sorted_cards(table.view.players[seat].known, table.sort_by)
    hidden = table.view.hand_sizes[seat] - len(known)
    if hidden or not known:
        back = Rect(row.x, row.y, ROW - 1, ROW)
        canvas.fill(back, NAVY if hidden else BARK)
        canvas.frame(back, GOLD if hidden else WOOD)
        canvas.text(str(hidden), back, WHITE if hidden else OAK, "centre")
        row = row.cut_left(ROW + 1)[1]
    for card, place in zip(known, grid(row, len(known), CHIP), strict=True):
        canvas.paste(chip_face(card), place.corner)


def _paint_tokens(canvas: Canvas, table: TablePicture, seat: int, row: Rect, from_left: bool) -> int:
    """The horde, the sum of the Troll tokens, and the Giant token with the size to beat. Returns their width."""
    view, player = table.view, table.view.players[seat]
    trolls = troll_token(sum(player.trolls)) if player.trolls else None
    horde_width, troll_width = 27 * (Tribe.ORC in view.tribes), trolls.width + 1 if trolls else 0
    total = horde_width + troll_width + 18 * (view.giant_holder == seat)
    x = row.x if from_left else row.right - total + 1
    if horde_width:
        canvas.paste(_horde_board(player.horde), (x, row.y))
    if trolls:
        canvas.paste(trolls, (x + horde_width, row.y + 4))
    if view.giant_holder == seat:
        token = canvas.paste("token/giant", (x + horde_width + troll_width, row.y + 2))
        canvas.number(Giant.size_to_beat(view), (token.right + 1, token.bottom - 1), GOLD)
    return total


@cache
def _horde_board(horde: tuple[Kingdom, ...]) -> Image.Image:
    """A place for each kingdom's crest: dull until that kingdom has joined, and then on white."""
    canvas = Canvas(Image.new("RGB", (26, ROW), INK))
    canvas.frame(canvas.rect, SLATE)
    for kingdom in KINGDOMS:
        place, shape = Rect(1 + kingdom % 3 * 8, 1 + kingdom // 3 * 8, 8, 8), crest(kingdom, small=True)
        if kingdom in horde:
            canvas.fill(place, WHITE)
        canvas.paste(shape if kingdom in horde else dimmed(shape), place.corner)
    return canvas.image


def _paint_bands(canvas: Canvas, table: TablePicture, seat: int, area: Rect) -> None:
    """Each band as its leader and its size. Pointing at one shows all its cards."""
    bands = table.view.players[seat].bands
    seen = len(table.earlier.players[seat].bands) if table.earlier else len(bands)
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
            canvas.add(Spot(PlayedBand(seat, index), place, tip=partial(tips.band_tip, table, band)))
    for index, (band, place) in enumerate(zip(bands, places, strict=True)):
        canvas.number(band.size, (place.right - 4, place.bottom - 5), GOLD if index >= seen else WHITE)
