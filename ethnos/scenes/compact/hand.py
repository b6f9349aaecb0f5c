"""The hand, and the buttons beneath it. Each button keeps its place, so none comes under a finger meant for another."""

from collections.abc import Callable
from functools import partial

from ethnos.language import say, tr, trn
from ethnos.match.seat import SeatSession
from ethnos.match.selection import Slot, slots
from ethnos.scenes.compact.blocks import Block, PaneCanvas, grid_block, note_block, row_cells
from ethnos.scenes.compact.seat import Tab
from ethnos.scenes.compact.what_to_draw import PhonePicture
from ethnos.scenes.table import tips
from ethnos.scenes.table.layout import CARD
from ethnos.scenes.table.pieces import card_face, sorted_cards
from ethnos.state.cards import SKELETON
from ethnos.state.moves import Keep
from ethnos.state.preview import can_join
from ethnos.ui.font import width
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, LIME
from ethnos.ui.spots import MAIN_KEY, Action
from ethnos.ui.widgets import Button

LIFT = 4
_CARD_KEYS = "1234567890"


def hand_blocks(picture: PhonePicture, session: SeatSession, room: int) -> list[Block]:
    hand = slots(sorted_cards(picture.view.hand, picture.phone.sort_by))
    cell = (max(picture.touch, CARD[0] + 2), CARD[1] + LIFT + 2)
    if hand:
        painters = [partial(_paint_card, picture, session, *each) for each in enumerate(hand)]
        cards = grid_block(painters, cell, room, "panel/wood_lit", centred=True)
    else:
        cards = note_block(tr("No cards in hand"), "panel/wood", cell[1] + 8)
    return [cards, Block(max(34, picture.touch), partial(_paint_buttons, picture, session))]


def hand_shortcuts(picture: PhonePicture, session: SeatSession) -> dict[str, Action]:
    """By key. They have no button of their own."""
    if not session.picks_a_band:
        return {}
    largest = partial(_picking, picture, session.pick_largest)
    return {"t": largest(False), **({"k": largest(True)} if picture.view.rules.kingdom_bands else {})}


def _picking(picture: PhonePicture, change: Callable[..., object], *values: object) -> Action:
    def pick() -> None:
        change(*values)
        if picture.phone.tab is not Tab.MAP:  # the map shows where the band would go, and Turn shows the rest
            picture.phone.open(Tab.TURN)

    return pick


def _paint_card(
    picture: PhonePicture, session: SeatSession, index: int, slot: Slot, canvas: PaneCanvas, cell: Rect
) -> None:
    selection, band = session.selection, session.band
    picked = slot in selection.picked
    pick = _picking(picture, session.pick, slot) if session.picks_a_band or session.picks_to_keep else None
    tip = partial(tips.card_tip, picture.table, slot.card)
    picture.thing(canvas, slot, say(slot.card.label), cell, pick, tip, _CARD_KEYS[index : index + 1], picked)
    is_left_out = bool(band) and not picked
    joins = is_left_out and can_join(picture.view, selection.cards, slot.card)
    rect = cell.centred(*CARD).moved(0, LIFT // 2 - LIFT * picked)
    canvas.paste(card_face(slot.card, dim=is_left_out and not joins), rect.corner)
    if picked or joins:
        canvas.frame(rect, GOLD if picked else LIME)
    if picked:
        canvas.frame(rect.inset(-1), GOLD)
    if is_left_out:
        canvas.paste("ui/falling", (rect.x + 1, rect.y + 1))
    if band and slot == selection.leader:
        canvas.paste_centred("ui/crown", (rect.centre[0], rect.y))


def _paint_buttons(picture: PhonePicture, session: SeatSession, canvas: PaneCanvas, row: Rect) -> None:
    phone, selection = picture.phone, session.selection
    sorting = tr("Sort by kingdom") if phone.sort_by == "tribe" else tr("Sort by tribe")
    sort = Button("sort", tr("Sort"), phone.change_sorting, "ui/sort", ("s",), sorting)
    clear = Button("cancel", tr("Clear"), selection.clear, "ui/close", ("escape",), tr("Put the cards back"))
    can_find = session.picks_a_band and picture.view.hand
    finding = _picking(picture, session.find_band) if can_find else None
    find = Button("find", tr("Find band"), finding, "ui/eye", ("f",), tr("Find a band"))
    undo = Button("undo", tr("Undo"), session.undo if phone.is_playing else None, "ui/undo", ("u",))
    has_choice = session.band and len({card for card in selection.cards if card is not SKELETON}) > 1
    leading = selection.next_leader if has_choice else None
    leader = Button("leader", tr("Leader"), leading, "ui/crown", ("c",), tr("Change the leader"))
    hint = Button("hint", tr("Hint"), phone.ask_for_hint if phone.is_to_move else None, "ui/hint", ("h",))
    labels = ((sort.label, clear.label), (find.label,), (undo.label, leader.label), (hint.label,), (tr("Play band"),))
    cells = row_cells(row, [max(map(width, choices)) + 6 for choices in labels], picture.touch)
    shown = (clear, find, leader) if selection.picked else (sort, find, undo)
    for cell, spec in zip(cells, (*shown, hint, _answer(picture, session)), strict=True):
        canvas.button(cell, spec, commits=spec is undo or cell is cells[-1], is_tile=True)


def _answer(picture: PhonePicture, session: SeatSession) -> Button:
    """The move that the picked cards make."""
    move = session.picked_move if session.selection.picked else None
    label = tr("Play band")
    if session.picks_to_keep:
        count = len(session.selection.picked)
        label = trn("Keep {n} card", "Keep {n} cards", count) if isinstance(move, Keep) else tr("Keep")
    return Button(move or "picked cards", label, picture.action(move) if move else None, "ui/band", (MAIN_KEY,))
