"""The hand, and the buttons beneath it. Each button keeps its place, so none comes under a finger meant for another."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from ethnos.language import say, tr, trn
from ethnos.match.seat import SeatSession
from ethnos.match.selection import Selection, Slot, slots
from ethnos.scenes.compact.blocks import Block, PaneCanvas, buttons_block, grid_block, note_block, row_cells
from ethnos.scenes.compact.phone import Tab
from ethnos.scenes.compact.what_to_draw import PhonePicture
from ethnos.scenes.play.picking import Picking
from ethnos.scenes.replay.finding import FindingScene
from ethnos.scenes.replay.viewer import ViewerScene
from ethnos.scenes.table import tips
from ethnos.scenes.table.layout import CARD
from ethnos.scenes.table.names import HandCard
from ethnos.scenes.table.pieces import card_face, sorted_cards
from ethnos.state.cards import SKELETON
from ethnos.state.messages import message
from ethnos.state.preview import can_join
from ethnos.ui.font import width
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, LIME
from ethnos.ui.spots import MAIN_KEY, Action, Line, Spot, Tip
from ethnos.ui.widgets import Button

LIFT = 4
_CARD_KEYS = "1234567890"
_MEANINGS = (
    message("Sorts your hand by tribe or by kingdom. While cards are picked, it puts them back."),
    message("Takes back your last move, unless a card has been drawn or another person has moved since."),
    message("Asks the strongest bot what it would do. The first hint of a game says what that costs you."),
    message("Picks the largest band in your hand. Tap again for the largest of the other kind."),
    message("Passes the crown to another picked card. The leader gives the band its power and its kingdom."),
    message("Plays the cards that you have picked."),
)
"""Of the buttons, from left to right."""


def hand_blocks(picture: PhonePicture, room: int) -> list[Block]:
    """A watcher has none. Beneath the cards of a look back lie the buttons that step through it."""
    scene, session, blocks = picture.scene, picture.session, []
    hand = slots(sorted_cards(picture.view.hand, picture.table.sort_by))
    cell = (max(picture.touch, CARD[0] + 2), CARD[1] + LIFT + 2)
    if hand:
        painters = [partial(_paint_card, picture, *each) for each in enumerate(hand)]
        blocks.append(grid_block(painters, cell, room, "panel/wood_lit", centred=True))
    elif picture.view.seat is not None:
        blocks.append(note_block(tr("No cards in hand"), "panel/wood", cell[1] + 8))
    if session:
        blocks.append(Block(max(34, picture.touch), partial(_paint_buttons, picture, session)))
    elif isinstance(scene, ViewerScene | FindingScene):
        blocks.append(buttons_block(scene.steps(), max(34, picture.touch)))
    return blocks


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


def _paint_card(picture: PhonePicture, index: int, slot: Slot, canvas: PaneCanvas, cell: Rect) -> None:
    session = picture.session
    selection, band = (session.selection, session.band) if session else (Selection(), None)
    picked = slot in selection.picked
    can_pick = session and (session.picks_a_band or session.picks_to_keep)
    pick = _picking(picture, Picking(picture.app, session).pick, slot) if session and can_pick else None
    tip = partial(tips.card_tip, picture.table, slot.card)
    picture.thing(canvas, slot, say(slot.card.label), cell, pick, tip, _CARD_KEYS[index : index + 1], picked)
    is_left_out = bool(band) and not picked
    joins = is_left_out and can_join(picture.view, selection.cards, slot.card)
    rect = cell.centred(*CARD).moved(0, LIFT // 2 - LIFT * picked)
    canvas.add(Spot(HandCard(*slot), rect))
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
    app, selection = picture.app, session.selection
    other = "kingdom" if app.settings.sort_by == "tribe" else "tribe"
    sorting = tr("Sort by kingdom") if other == "kingdom" else tr("Sort by tribe")
    sort = Button("sort", tr("Sort"), partial(app.change_settings, sort_by=other), "ui/sort", ("s",), sorting)
    clear = Button("cancel", tr("Clear"), selection.clear, "ui/close", ("escape",), tr("Put the cards back"))
    can_find = session.picks_a_band and picture.view.hand
    finding = _picking(picture, session.find_band) if can_find else None
    find = Button("find", tr("Find"), finding, "ui/eye", ("f",), tr("Find a band"))
    undo = Button("undo", tr("Undo"), picture.play.undo if picture.play else None, "ui/undo", ("u",))
    has_choice = session.band and len({card for card in selection.cards if card is not SKELETON}) > 1
    leading = selection.next_leader if has_choice else None
    leader = Button("leader", tr("Leader"), leading, "ui/crown", ("c",), tr("Change the leader"))
    asking = _picking(picture, picture.play.ask_for_hint) if picture.play and picture.is_to_move else None
    hint = Button("hint", tr("Hint"), asking, "ui/hint", ("h",))
    labels = ((sort.label, clear.label), *((spec.label,) for spec in (undo, hint, find, leader)))
    most = row.w - 5 * picture.touch  # which leaves each of the others a finger's width
    needs = [max(picture.touch, min(most, max(map(width, choices)) + 4)) for choices in labels]
    spare = max(0, row.w - sum(needs) - 2 * picture.touch) // len(needs)
    needs = [need + spare for need in needs]
    cells = row_cells(row, [*needs, max(picture.touch, row.w - sum(needs))], picture.touch)
    shown = (clear if selection.picked else sort, undo, hint, find, leader, _answer(picture, session))
    for cell, spec, meaning in zip(cells, shown, _MEANINGS, strict=True):
        if picture.phone.is_asking:
            tip = partial(Tip, spec.tip or spec.label, [Line(say(meaning))])
            spec = evolve(spec, name=f"about {spec.label}", action=picture.explaining(tip))
        canvas.button(cell, spec, commits=spec is undo or spec is shown[-1], is_tile=True)
    canvas.add(Spot("keep" if session.picks_to_keep else "play band", cells[-1]))


def _answer(picture: PhonePicture, session: SeatSession) -> Button:
    """The move that the picked cards make."""
    move = session.picked_move if session.selection.picked else None
    label, name = tr("Play"), tr("Play band")
    if session.picks_to_keep:
        count = len(session.selection.picked)
        label, name = tr("Keep"), trn("Keep {n} card", "Keep {n} cards", count)
    return Button(move or "picked cards", label, picture.action(move) if move else None, "ui/band", (MAIN_KEY,), name)
