"""A hand face up, with its cards to pick."""

from collections.abc import Callable
from functools import partial

from ethnos.language import tr
from ethnos.match.selection import Slot, slots
from ethnos.scenes.play.picking import Picking
from ethnos.scenes.table import tips
from ethnos.scenes.table.names import Crown, HandCard
from ethnos.scenes.table.picture import TablePicture
from ethnos.scenes.table.pieces import band_face, card_face, sorted_cards
from ethnos.state.cards import SKELETON, Cards
from ethnos.state.moves import Band
from ethnos.state.preview import can_join
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Point, Rect
from ethnos.ui.palette import GOLD, SAND, WHITE
from ethnos.ui.spots import Cargo, Spot
from ethnos.ui.sprites import dimmed

LIFT = 4
CARD_KEYS = "1234567890-="


def paint_hand(canvas: Canvas, table: TablePicture, picking: Picking | None = None, new: Cards = ()) -> None:
    """Picked cards are lifted and framed. For a band, those that cannot join them are dull."""
    hand, places = slots(sorted_cards(table.view.hand, table.sort_by)), table.hand_places
    if not hand:
        canvas.text(tr("No cards in hand"), table.hand_room, SAND, "centre")
    chosen = picking.selection.picked if picking else []
    for index, (key, slot, place) in enumerate(zip(CARD_KEYS, hand, places, strict=False)):
        face = place.moved(0, -LIFT * (slot in chosen))
        shown = face.cut_left(min(face.w, places[1].x - places[0].x))[0] if index + 1 < len(hand) else face
        pointed = canvas.add(_card_spot(table, picking, slot, shown, key)) and picking
        is_left_out = picking is not None and picking.for_band and bool(chosen) and slot not in chosen
        cannot_join = is_left_out and not can_join(table.view, tuple(other.card for other in chosen), slot.card)
        canvas.paste(card_face(slot.card, dim=cannot_join), face.corner)
        if picking and slot in chosen:
            _paint_picked(canvas, picking, slot, face, shown)
        elif pointed:
            canvas.frame(face, WHITE)
        if slot.copy < new.count(slot.card) and slot not in chosen:
            canvas.paste("ui/new", (face.x - 1, face.y - 2))


def _card_spot(table: TablePicture, picking: Picking | None, slot: Slot, rect: Rect, key: str) -> Spot:
    name, tip = HandCard(*slot), partial(tips.card_tip, table, slot.card)
    if picking is None:
        return Spot(name, rect, tip=tip)
    band = picking.selection.band if picking.for_band and slot in picking.selection.picked else None
    return Spot(
        name,
        rect,
        partial(picking.pick, slot),
        tip,
        keys=(key,),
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
