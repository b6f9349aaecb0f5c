"""The hand on show, with its cards to pick. A face-down one shows the cards that were taken in the open."""

from collections.abc import Callable
from functools import partial

from ethnos.language import tr
from ethnos.match.selection import Slot, slots
from ethnos.scenes.play.picking import Picking
from ethnos.scenes.table import tips
from ethnos.scenes.table.names import Crown, HandCard
from ethnos.scenes.table.pieces import band_face, card_face, sorted_cards
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.cards import SKELETON, Cards
from ethnos.state.moves import Band
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Point, Rect
from ethnos.ui.palette import GOLD, SAND, WHITE
from ethnos.ui.spots import Cargo, Spot
from ethnos.ui.sprites import dimmed

LIFT = 4
CARD_KEYS = "1234567890-="


def paint_hand(canvas: Canvas, table: TablePicture, picking: Picking | None = None, new: Cards = ()) -> None:
    """Picked cards are lifted and framed. For a band, those that cannot join them are dull."""
    view, places, is_down = table.view, table.hand_places, table.view.seat is None
    if not table.hand_room.w:
        return
    if not places:
        canvas.text(tr("No cards in hand"), table.hand_room, SAND, "centre")
    hand = slots(sorted_cards(view.mover.known if is_down else view.hand, table.sort_by))
    backs = len(places) - len(hand)
    for place in places[:backs]:
        canvas.paste(card_face(None), place.corner)
    chosen = picking.selection.picked if picking else []
    for index, (slot, place) in enumerate(zip(hand, places[backs:], strict=True)):
        face = place.moved(0, -LIFT * (slot in chosen))
        shown = face.cut_left(min(face.w, places[1].x - places[0].x))[0] if index + 1 < len(hand) else face
        keys = () if is_down else tuple(CARD_KEYS[index : index + 1])  # at a guarded table, numbers peek
        pointed = canvas.add(_card_spot(table, picking, slot, shown, keys)) and picking
        canvas.paste(card_face(slot.card, dim=picking is not None and picking.cannot_join(slot)), face.corner)
        if picking and slot in chosen:
            _paint_picked(canvas, picking, slot, face, shown)
        elif pointed:
            canvas.frame(face, WHITE)
        if slot.copy < new.count(slot.card) and slot not in chosen:
            canvas.paste("ui/new", (face.x - 1, face.y - 2))


def mark_owner(canvas: Canvas, table: TablePicture) -> None:
    """Frames the hand on show in its seat's colour."""
    if (seat := table.view.seat) is not None:
        canvas.frame(table.hand_room.inset(1), table.seating.ink(seat))
        canvas.paste(table.seating.emblem(seat), table.hand_room.inset(3).corner)


def _card_spot(table: TablePicture, picking: Picking | None, slot: Slot, rect: Rect, keys: tuple[str, ...]) -> Spot:
    name, tip = HandCard(*slot), partial(tips.card_tip, table, slot.card)
    if picking is None:
        return Spot(name, rect, tip=tip)
    band = picking.selection.band if picking.for_band and slot in picking.selection.picked else None
    return Spot(
        name,
        rect,
        partial(picking.pick, slot),
        tip,
        keys=keys,
        other_action=partial(picking.lead, slot) if picking.for_band else None,
        cargo=Cargo(band_face(band.cards), partial(_drop, table, band)) if band else None,
    )


def _drop(table: TablePicture, band: Band, at: Point) -> None:
    """A band is played by carrying it to the map."""
    if table.attempt and table.layout.sea.contains(at):
        table.attempt(band)


def _paint_picked(canvas: Canvas, picking: Picking, slot: Slot, face: Rect, shown: Rect) -> None:
    canvas.frame(face, WHITE)
    canvas.frame(face.inset(1), GOLD)
    canvas.paste("ui/check", (face.x + 2, face.y + 2))
    if picking.for_band and slot.card is not SKELETON:
        _paint_crown(canvas, shown, slot, slot == picking.selection.leader, picking.lead)


def _paint_crown(canvas: Canvas, card: Rect, slot: Slot, leads: bool, lead: Callable[[Slot], object]) -> None:
    place = Rect(card.x, card.y - 8, card.w, 8)
    pointed = not leads and canvas.add(Spot(Crown(*slot), place, partial(lead, slot)))
    canvas.paste_centred("ui/crown" if leads or pointed else dimmed("ui/crown"), (place.centre[0], place.y + 4))
