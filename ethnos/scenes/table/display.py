"""The display."""

from functools import partial

from ethnos.language import tr
from ethnos.scenes.table import tips
from ethnos.scenes.table.layout import CARD, display_cards
from ethnos.scenes.table.names import Twin
from ethnos.scenes.table.pieces import card_face, face_for, sorted_cards
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.cards import Card, without
from ethnos.state.display import display_limit, overflow
from ethnos.state.moves import Take
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Point, Rect
from ethnos.ui.palette import GOLD, SAND
from ethnos.ui.spots import Cargo, Spot


def display_places(table: TablePicture) -> list[tuple[Card, int, Rect]]:
    """Each pile in the display: its card, how many, and where. Where the oldest fall off, cards lie singly by age."""
    display = table.view.display
    if display_limit(table.view):
        piles = [(card, 1) for card in display]
    else:
        piles = [(card, display.count(card)) for card in dict.fromkeys(sorted_cards(display, table.sort_by))]
    places = display_cards(table.display_room, len(piles))
    return [(card, copies, rect) for (card, copies), rect in zip(piles, places, strict=True)]


def paint_display(canvas: Canvas, table: TablePicture) -> None:
    view, area = table.view, table.display_room
    canvas.panel("panel/cloth", area)
    if not view.display and not (table.at_rest and table.at_rest.display):
        canvas.paragraph(tr("The display is empty."), area.centred(area.w - 20, 26).moved(0, 4), SAND)
    fresh = without(view.display, table.earlier.display) if table.earlier else ()
    limited = display_limit(view) is not None
    falling = overflow(view, table.giving_away)
    for index, (card, copies, rect) in enumerate(display_places(table)):
        twins = view.display[:index].count(card) if limited else 0
        spot = Spot(
            Twin(card, twins) if twins else Take(card),
            rect,
            table.action(Take(card)),
            partial(tips.display_tip, table, card, index),
            cargo=Cargo(card_face(card), partial(_drop, table, card)) if table.attempt else None,
        )
        pointed = canvas.add(spot)
        face = canvas.paste(face_for(card, rect), rect.corner)
        if index < falling:
            canvas.shade(face)
        if copies > 1:
            count = f"×{copies}" if rect.h == CARD[1] else str(copies)
            y = rect.y + 6 if rect.h == CARD[1] else rect.bottom - 5
            canvas.number(count, (rect.right - 2 - 5 * len(count) // 2, y))
        if limited and index < max(1, falling):
            canvas.paste("ui/falling", (rect.right - 12, rect.y + 1))
        if card in fresh:
            canvas.paste("ui/new", (rect.x - 1, rect.y - 1))
        if pointed and table.attempt:
            canvas.frame(face, GOLD)


def _drop(table: TablePicture, card: Card, at: Point) -> None:
    """A card is taken by carrying it to the hand, whether that is on show or in its player's panel."""
    hands = (table.hand_room, table.layout.players[table.view.turn])
    if table.attempt and any(hand.contains(at) for hand in hands):
        table.attempt(Take(card))
