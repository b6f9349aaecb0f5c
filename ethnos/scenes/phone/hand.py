"""The hand, and the buttons beneath it."""

from functools import partial

from attrs import evolve

from ethnos.language import say, tr, trn
from ethnos.match.selection import Slot, slots
from ethnos.scenes.phone.blocks import Block, PaneCanvas, buttons_block, grid_block, note_block
from ethnos.scenes.phone.picture import PhonePicture
from ethnos.scenes.phone.seat import Tab
from ethnos.scenes.table.layout import CARD
from ethnos.scenes.table.pieces import card_face, sorted_cards
from ethnos.state.moves import Keep
from ethnos.state.preview import can_join
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, LIME
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button

LIFT = 4


def hand_blocks(picture: PhonePicture, room: int) -> list[Block]:
    hand = slots(sorted_cards(picture.view.hand, picture.phone.sort_by))
    cell = (max(picture.touch, CARD[0] + 2), CARD[1] + LIFT + 2)
    if hand:
        cards = grid_block([partial(_paint_card, picture, slot) for slot in hand], cell, room, "panel/wood", True)
    else:
        cards = note_block(tr("No cards in hand"), "panel/wood", cell[1] + 8)
    return [cards, buttons_block(_buttons(picture), picture.touch)]


def _paint_card(picture: PhonePicture, slot: Slot, canvas: PaneCanvas, cell: Rect) -> None:
    picking, selection = picture.picking, picture.phone.selection
    picked = slot in selection.picked
    can_pick = picking.for_band or picking.for_keeping
    canvas.control(slot, say(slot.card.label), cell, partial(_pick, picture, slot) if can_pick else None, picked)
    is_left_out = bool(picture.band) and not picked
    joins = is_left_out and can_join(picture.view, selection.cards, slot.card)
    rect = cell.centred(*CARD).moved(0, LIFT // 2 - LIFT * picked)
    canvas.paste(card_face(slot.card, dim=is_left_out and not joins), rect.corner)
    if picked or joins:
        canvas.frame(rect, GOLD if picked else LIME)
    if picked:
        canvas.frame(rect.inset(-1), GOLD)
    if is_left_out:
        canvas.paste("ui/falling", (rect.x + 1, rect.y + 1))
    if picture.band and slot == selection.leader:
        canvas.paste_centred("ui/crown", (rect.centre[0], rect.y))


def _pick(picture: PhonePicture, slot: Slot) -> None:
    picture.picking.pick(slot)
    if picture.phone.tab is not Tab.MAP:  # the map shows where the band would go, and Turn shows the rest
        picture.phone.open(Tab.TURN)


def _buttons(picture: PhonePicture) -> list[Button]:
    """With cards picked, they finish the band. Otherwise they are the tools."""
    phone, picking = picture.phone, picture.picking
    names: dict[object, str] = {
        "by tribe": tr("Pick the largest band of one tribe"),
        "by kingdom": tr("Pick the largest band of one kingdom"),
        "next leader": tr("Change the leader"),
    }
    aids = [evolve(spec, tip=names.get(spec.name)) for spec in picking.aids()]
    answers = _answers(picture)
    if phone.selection.picked:
        return [Button("cancel", "", phone.selection.clear, "ui/close", tip=tr("Put the cards back")), *aids, *answers]
    sorting = tr("Sort by kingdom") if phone.sort_by == "tribe" else tr("Sort by tribe")
    return [
        Button("sort", tr("Sort"), phone.change_sorting, "ui/sort", tip=sorting),
        *aids,
        *answers,
        Button("undo", tr("Undo"), phone.undo, "ui/undo"),
        Button("hint", tr("Hint"), phone.ask_for_hint if phone.is_to_move else None, "ui/hint"),
    ]


def _answers(picture: PhonePicture) -> list[Button]:
    """The move that the picked cards make."""
    if picture.picking.for_keeping:
        keep = Keep(picture.phone.selection.cards)
        label = trn("Keep {n} card", "Keep {n} cards", len(keep.cards)) if keep.cards else tr("Keep none")
        return [Button(keep, label, picture.action(keep), keys=(MAIN_KEY,) if keep.cards else ())]
    if band := picture.band:
        return [Button(band, tr("Play band"), picture.action(band), "ui/band", (MAIN_KEY,))]
    return []
