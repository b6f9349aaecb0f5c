"""Where cards come from: the deck, with its Dragons and the loose tokens, and the display."""

from functools import partial

from ethnos.language import tr
from ethnos.scenes.table import tips
from ethnos.scenes.table.layout import CARD, Layout, display_cards
from ethnos.scenes.table.picture import TablePicture
from ethnos.scenes.table.pieces import card_face, mini_face, sorted_cards, troll_token
from ethnos.state.cards import Card, Tribe, without
from ethnos.state.display import display_limit, overflow
from ethnos.state.moves import DRAW, Take
from ethnos.state.powers import Troll
from ethnos.state.view import View
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import CORAL, GOLD, INK, SAND, SILVER, WHITE
from ethnos.ui.spots import Spot


def paint_supply(canvas: Canvas, table: TablePicture) -> None:
    view, layout = table.view, table.layout
    canvas.panel("panel/stone", layout.supply)
    deck = layout.deck
    pointed = canvas.add(Spot("draw", deck, table.action(DRAW), partial(tips.deck_tip, table), keys=("d",)))
    canvas.paste("card/back" if view.deck_size else "card/slot", deck.corner)
    if pointed and table.attempt:
        canvas.frame(deck, GOLD)
    count = deck.cut_bottom(19)[0].centred(30, 15)
    canvas.panel("panel/plaque", count)
    canvas.text(str(view.deck_size), count, WHITE, "centre")

    sockets = [layout.dragon(index) for index in range(view.rules.dragons_to_end_age)]
    row = Rect(*sockets[0].corner, sockets[-1].right - sockets[0].x, 16)
    canvas.add(Spot("dragons", row, tip=partial(tips.dragons_tip, table)))
    for index, socket in enumerate(sockets):
        canvas.paste(f"dragon/{view.dragons[index] if index < len(view.dragons) else 'empty'}_icon", socket.corner)
    risk = tips.draw_risk(table)
    label = tr("Risk {chance}", chance=tips.percent(risk))
    if len(view.dragons) < len(sockets):
        room = Rect(row.x, row.bottom + 3, layout.discard_pile.x - row.x - 1, 13)
        written = canvas.text(label, room, CORAL if risk else SILVER)
        canvas.add(Spot("risk", written, tip=partial(tips.deck_tip, table)))

    if view.rules.sleeping_dragon or display_limit(view):
        pile = layout.discard_pile
        canvas.add(Spot("discards", pile, tip=partial(tips.discards_tip, table)))
        canvas.paste("mini/back" if view.discard_size else "mini/none", pile.corner)
        canvas.number(view.discard_size, (pile.centre[0], pile.bottom - 6))
    _paint_loose_tokens(canvas, table, Rect(row.x, deck.bottom - 14, layout.supply.right - row.x - 7, 11))


def _paint_loose_tokens(canvas: Canvas, table: TablePicture, row: Rect) -> None:
    view = table.view
    if Tribe.TROLL in view.tribes and (tokens := Troll.free_tokens(view)):
        canvas.add(Spot("trolls", row.cut_left(10 * len(tokens))[0], tip=partial(tips.tribe_tip, table, Tribe.TROLL)))
        for index, value in enumerate(tokens):
            troll_token(canvas, (row.x + 10 * index, row.y), value)
    if Tribe.GIANT in view.tribes and view.giant_holder is None:
        token = canvas.paste("token/giant", (row.right - 11, row.y))
        canvas.add(Spot("giant", token, tip=partial(tips.tribe_tip, table, Tribe.GIANT)))


def display_places(view: View, layout: Layout, sort_by: str) -> list[tuple[Card, int, Rect]]:
    """Each pile in the display: its card, how many, and where. Where the oldest fall off, cards lie singly by age."""
    if display_limit(view):
        piles = [(card, 1) for card in view.display]
    else:
        piles = [(card, view.display.count(card)) for card in dict.fromkeys(sorted_cards(view.display, sort_by))]
    places = display_cards(layout.display, len(piles))
    return [(card, copies, rect) for (card, copies), rect in zip(piles, places, strict=True)]


def paint_display(canvas: Canvas, table: TablePicture) -> None:
    view, area = table.view, table.layout.display
    canvas.panel("panel/cloth", area)
    if not view.display:
        canvas.paragraph(tr("The display is empty."), area.centred(area.w - 20, 26), SAND, "centre")
    fresh = without(view.display, table.earlier.display) if table.earlier else ()
    limited = display_limit(view) is not None
    falling = overflow(view, table.giving_away)
    for index, (card, copies, rect) in enumerate(display_places(view, table.layout, table.sort_by)):
        twins = view.display[:index].count(card) if limited else 0
        name = str(Take(card)) + f" {twins + 1}" * bool(twins)
        tip = partial(tips.display_tip, table, card, index)
        pointed = canvas.add(Spot(name, rect, table.action(Take(card)), tip))
        large = rect.size == CARD
        canvas.paste(card_face(card, dim=index < falling) if large else mini_face(card), rect.corner)
        if copies > 1:
            corner = (rect.right - 8, rect.y + 7) if large else (rect.right - 7, rect.bottom - 6)
            canvas.number(f"×{copies}", corner, *((WHITE, INK) if large else (INK, None)))
        if limited and index < max(1, falling):
            canvas.paste("ui/falling", (rect.right - 12, rect.y + 1))
        if card in fresh:
            canvas.paste("ui/new", (rect.x - 1, rect.y - 1))
        if pointed and table.attempt:
            canvas.frame(rect, GOLD)
