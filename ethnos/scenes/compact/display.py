"""The deck, its Dragons and the display."""

from functools import partial

from ethnos.language import say, tr
from ethnos.narration.moves import describe_move
from ethnos.narration.tribes import banner_text
from ethnos.scenes.compact.blocks import Block, PaneCanvas, grid_block, note_block, text_block
from ethnos.scenes.compact.what_to_draw import PhonePicture
from ethnos.scenes.replay.finding import FindingScene
from ethnos.scenes.table import tips
from ethnos.scenes.table.layout import CARD
from ethnos.scenes.table.pieces import card_face, sorted_cards
from ethnos.state.cards import Card, without
from ethnos.state.display import display_limit, overflow
from ethnos.state.dragons import banners
from ethnos.state.moves import DRAW, Take
from ethnos.state.phases import Question
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import AQUA, CORAL, SILVER
from ethnos.ui.spots import Line, Spot
from ethnos.ui.widgets import Button, button

_DECK_CELL = 108


def display_blocks(picture: PhonePicture, room: int) -> list[Block]:
    view = picture.view
    blocks = [Block(picture.touch + 8, partial(_paint_deck, picture)), _display(picture, room)]
    if flying := [Line(say(banner_text(dragon, view.rules)), "ui/flame") for dragon in banners(view)]:
        blocks.append(text_block(flying, room))
    return blocks


def _paint_deck(picture: PhonePicture, canvas: PaneCanvas, rect: Rect) -> None:
    """Drawing and ordering a draw have a place each, and the deck's count stands in whichever is not in use."""
    view, phone = picture.view, picture.phone
    canvas.panel("panel/stone", rect)
    needed = view.rules.dragons_to_end_age
    sockets, rest = rect.inset(4).cut_right(max(picture.touch, 18 * needed + 2))
    first, second = rest.cut_left(min(rest.w, 2 * _DECK_CELL))[0].columns(2)
    draws = picture.is_to_move and view.question is Question.ACTION and not phone.is_asking
    if draws:
        canvas.button(
            first, Button(DRAW, tr("Draw"), picture.action(DRAW), "ui/deck", ("d",), tr("Draw from the deck"))
        )
        if picture.is_hinted(DRAW):
            _point_out(canvas, first)
    elif draws := isinstance(picture.scene, FindingScene):  # where the review may mark it
        button(canvas, first.inset(1), Button(DRAW, tr("Draw"), None, "ui/deck"))
    else:
        canvas.add(Spot(DRAW, first))
        picture.thing(canvas, DRAW, tr("Deck"), first, None, partial(tips.deck_tip, picture.table))
    if picture.hosted and not phone.is_asking and (order := picture.hosted.order_button()):
        canvas.button(second, order, commits=True)
    count, risk = (second if draws else first).centred(first.w - 4, 28).rows(14, 2)
    canvas.text(tr("Deck: {n}", n=view.deck_size), count)
    if len(view.dragons) < needed:
        chance = tips.draw_risk(picture.table)
        colour = CORAL if chance >= tips.REAL_RISK else SILVER
        canvas.text(tr("Age ends: {chance}", chance=tips.percent(chance)), risk, colour)
    canvas.add(Spot("dragons", sockets))
    canvas.control("dragons", tr("Dragons"), sockets, picture.explaining(partial(tips.dragons_tip, picture.table)))
    for index, socket in enumerate(sockets.columns(needed)):
        dragon = view.dragons[index] if index < len(view.dragons) else "empty"
        canvas.paste_centred(f"dragon/{dragon}_icon", socket.centre)


def _display(picture: PhonePicture, room: int) -> Block:
    """Where the oldest fall off, cards lie singly by age. Otherwise identical cards make a pile."""
    view = picture.view
    cell = (max(picture.touch, CARD[0] + 2), CARD[1] + 3)
    if not view.display:
        return note_block(tr("The display is empty."), "panel/cloth", cell[1] + 8)
    is_limited = display_limit(view) is not None
    cards = view.display if is_limited else dict.fromkeys(sorted_cards(view.display, picture.table.sort_by))
    return grid_block([partial(_paint_card, picture, *each) for each in enumerate(cards)], cell, room, "panel/cloth")


def _paint_card(picture: PhonePicture, index: int, card: Card, canvas: PaneCanvas, cell: Rect) -> None:
    view, take, earlier = picture.view, Take(card), picture.table.earlier
    action, tip = picture.action(take), partial(tips.display_tip, picture.table, card, view.display.index(card))
    picture.thing(canvas, take, say(describe_move(take) if action else card.label), cell, action, tip, ("a",))
    falling = overflow(view, len(picture.preview.given_away) if picture.preview else 0)
    rect = canvas.paste(card_face(card, dim=index < falling), cell.centred(*CARD).corner)
    canvas.add(Spot(take, rect))
    if display_limit(view) is None:
        if (copies := view.display.count(card)) > 1:
            canvas.number(f"×{copies}", (rect.right - 8, rect.y + 7))
    elif index < max(1, falling):
        canvas.paste("ui/falling", (rect.right - 12, rect.y + 1))
    if earlier and card in without(view.display, earlier.display):
        canvas.paste("ui/new", (rect.x - 1, rect.y - 1))
    if picture.is_hinted(take):
        _point_out(canvas, rect)


def _point_out(canvas: PaneCanvas, rect: Rect) -> None:
    canvas.frame(rect, AQUA)
    canvas.frame(rect.inset(-1), AQUA)
    canvas.paste("ui/hint", (rect.x + 2, rect.y + 2))
