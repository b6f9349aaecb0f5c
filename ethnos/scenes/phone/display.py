"""The deck, its Dragons and the display."""

from functools import partial

from attrs import evolve

from ethnos.language import say, tr, trn
from ethnos.narration.moves import describe_move
from ethnos.narration.tribes import banner_text
from ethnos.scenes.phone.blocks import Block, PaneCanvas, grid_block, note_block, text_block, tip_block
from ethnos.scenes.phone.picture import PhonePicture
from ethnos.scenes.table import tips
from ethnos.scenes.table.layout import CARD
from ethnos.scenes.table.pieces import card_face, sorted_cards
from ethnos.state.cards import Card, without
from ethnos.state.display import display_limit, overflow
from ethnos.state.dragons import banners
from ethnos.state.moves import DRAW, Take
from ethnos.state.phases import Question
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import AQUA, CORAL, SILVER, WHITE
from ethnos.ui.spots import MAIN_KEY, Line
from ethnos.ui.widgets import Button


def display_blocks(picture: PhonePicture, room: int) -> list[Block]:
    view, examined = picture.view, picture.phone.examined
    blocks = [Block(picture.touch + 8, partial(_paint_deck, picture)), _display(picture, room)]
    if isinstance(examined, Card) and examined in view.display:
        tip = tips.display_tip(picture.table, examined, view.display.index(examined))
        blocks.append(tip_block(evolve(tip, picture=card_face(examined)), room))
    if flying := [Line(say(banner_text(dragon, view.rules)), "ui/flame") for dragon in banners(view)]:
        blocks.append(text_block(flying, room))
    return blocks


def _paint_deck(picture: PhonePicture, canvas: PaneCanvas, rect: Rect) -> None:
    view = picture.view
    canvas.panel("panel/stone", rect)
    place, rest = rect.inset(4).cut_left(96)
    draw = picture.action(DRAW) if view.question is Question.ACTION else None
    canvas.button(place, Button(DRAW, tr("Draw"), draw, "ui/deck", (MAIN_KEY,), tr("Draw from the deck")))
    if draw and picture.is_hinted(DRAW):
        _point_out(canvas, place)
    needed = view.rules.dragons_to_end_age
    sockets, words = rest.cut_right(18 * needed + 2)
    for index, socket in enumerate(sockets.columns(needed)):
        canvas.paste_centred(
            f"dragon/{view.dragons[index] if index < len(view.dragons) else 'empty'}_icon", socket.centre
        )
    count, risk = words.inset(5, 0).centred(words.w - 10, 28).rows(14, 2)
    canvas.text(trn("Deck: {n} card", "Deck: {n} cards", view.deck_size), count)
    if len(view.dragons) < needed:
        chance = tips.draw_risk(picture.table)
        canvas.text(tr("Risk {chance}", chance=tips.percent(chance)), risk, CORAL if chance else SILVER)


def _display(picture: PhonePicture, room: int) -> Block:
    """Where the oldest fall off, cards lie singly by age. Otherwise identical cards make a pile."""
    view = picture.view
    cell = (max(picture.touch, CARD[0] + 2), CARD[1] + 3)
    if not view.display:
        return note_block(tr("The display is empty."), "panel/cloth", cell[1] + 8)
    is_limited = display_limit(view) is not None
    cards = view.display if is_limited else dict.fromkeys(sorted_cards(view.display, picture.phone.sort_by))
    return grid_block([partial(_paint_card, picture, *each) for each in enumerate(cards)], cell, room, "panel/cloth")


def _paint_card(picture: PhonePicture, index: int, card: Card, canvas: PaneCanvas, cell: Rect) -> None:
    """A tap takes it or, when it cannot be taken, explains it."""
    view, take, earlier = picture.view, Take(card), picture.table.earlier
    if action := picture.action(take):
        canvas.control(take, say(describe_move(take)), cell, action)
    else:
        canvas.control(f"about {card}", say(card.label), cell, partial(picture.phone.examine, card))
    falling = overflow(view, len(picture.preview.given_away) if picture.preview else 0)
    rect = canvas.paste(card_face(card, dim=index < falling), cell.centred(*CARD).corner)
    if display_limit(view) is None:
        if (copies := view.display.count(card)) > 1:
            canvas.number(f"×{copies}", (rect.right - 8, rect.y + 7))
    elif index < max(1, falling):
        canvas.paste("ui/falling", (rect.right - 12, rect.y + 1))
    if earlier and card in without(view.display, earlier.display):
        canvas.paste("ui/new", (rect.x - 1, rect.y - 1))
    if picture.is_hinted(take):
        _point_out(canvas, rect)
    elif card is picture.phone.examined:
        canvas.frame(rect, WHITE)


def _point_out(canvas: PaneCanvas, rect: Rect) -> None:
    canvas.frame(rect, AQUA)
    canvas.frame(rect.inset(-1), AQUA)
    canvas.paste("ui/hint", (rect.x + 2, rect.y + 2))
