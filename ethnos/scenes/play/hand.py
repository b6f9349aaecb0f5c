"""The hand on show: face down, or face up with its cards to pick."""

from collections.abc import Callable
from functools import partial

from ethnos.language import tr
from ethnos.scenes.play.selection import Selection, Slot, slots
from ethnos.scenes.table import tips
from ethnos.scenes.table.picture import TablePicture
from ethnos.scenes.table.pieces import card_face, sorted_cards
from ethnos.state.cards import SKELETON
from ethnos.state.preview import can_join
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import width
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, LIME, SAND, WHITE
from ethnos.ui.spots import MAIN_KEY, Action, Spot
from ethnos.ui.sprites import dimmed
from ethnos.ui.widgets import Button, button

LIFT = 3
CARD_KEYS = "1234567890-="


def paint_hidden_hand(canvas: Canvas, table: TablePicture, seat: int, look: Action | None) -> None:
    if not table.view.hand_sizes[seat] and not look:
        _paint_empty_hand(canvas, table)
    for rect in table.layout.hand_cards(table.view.hand_sizes[seat]):
        canvas.paste("card/back", rect.corner)
    if look:
        label = tr("Show {name}'s hand", name=table.seating.names[seat])
        spec = Button("look", label, look, table.seating.emblem(seat), (MAIN_KEY,))
        button(canvas, table.layout.hand.centred(spec.width + 10, 22).moved(0, 6), spec)
        canvas.spots[-1] = Spot("look", table.layout.hand, look, keys=(MAIN_KEY,))


def paint_open_hand(
    canvas: Canvas,
    table: TablePicture,
    selection: Selection,
    pick: Callable[[Slot], object] | None = None,
    lead: Callable[[Slot], object] | None = None,
) -> None:
    """Cards can be picked if there is a `pick`, and are being picked for a band if there is a `lead`."""
    hand = slots(sorted_cards(table.view.hand, table.sort_by))
    if not hand:
        _paint_empty_hand(canvas, table)
    for key, slot, place in zip(CARD_KEYS, hand, table.layout.hand_cards(len(hand)), strict=False):
        picked = slot in selection.picked
        rect = place.moved(0, -LIFT * picked)
        spot = Spot(
            f"hand {slot.card} {slot.copy}",
            rect,
            partial(pick, slot) if pick else None,
            partial(tips.card_tip, table, slot.card),
            keys=(key,) if pick else (),
            other_action=partial(lead, slot) if lead else None,
        )
        pointed = canvas.add(spot) and pick
        is_left_out = bool(lead and selection.picked) and not picked
        joins = is_left_out and can_join(table.view, selection.cards, slot.card)
        canvas.paste(card_face(slot.card, dim=is_left_out and not joins), rect.corner)
        if picked or joins or pointed:
            canvas.frame(rect, GOLD if picked else WHITE if pointed else LIME)
        if is_left_out:
            canvas.paste("ui/falling", (rect.x + 1, rect.y + 1))
        if picked and lead and slot.card is not SKELETON:
            _paint_crown(canvas, rect, slot, slot == selection.leader, lead)


def _paint_empty_hand(canvas: Canvas, table: TablePicture) -> None:
    text = tr("No cards in hand")
    plaque = table.layout.hand.centred(width(text) + 20, 20).moved(0, 6)
    canvas.panel("panel/field", plaque)
    canvas.text(text, plaque, SAND, "centre")


def _paint_crown(canvas: Canvas, card: Rect, slot: Slot, leads: bool, lead: Callable[[Slot], object]) -> None:
    place = Rect(card.x, card.y - 8, card.w, 8)
    pointed = not leads and canvas.add(Spot(f"lead {slot.card} {slot.copy}", place, partial(lead, slot)))
    canvas.paste_centred("ui/crown" if leads or pointed else dimmed("ui/crown"), (place.centre[0], place.y + 4))
