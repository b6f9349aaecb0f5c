"""The column beside the sea: the Age, the tools, the tribes, Troll tokens, what bands pay, the deck and the Dragons."""

from collections.abc import Sequence
from functools import partial

from ethnos.language import tr
from ethnos.narration.ages import age_numeral
from ethnos.scenes.table import tips
from ethnos.scenes.table.band_glory import BAND_ROW, band_glory_height, paint_band_glory
from ethnos.scenes.table.layout import grid
from ethnos.scenes.table.names import TribeIcon
from ethnos.scenes.table.pieces import TROLL_BADGE, troll_token
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.cards import Tribe
from ethnos.state.display import display_limit
from ethnos.state.moves import DRAW
from ethnos.state.powers.troll import Troll
from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import CORAL, GOLD, SAND, SILVER, WHITE
from ethnos.ui.spots import Action, Spot
from ethnos.ui.widgets import Button, button

_TOOL, _FINGER = (19, 18), (26, 28)
_TALL = 320
"""A column as tall as this, as on a tablet, has room for tools that a finger can hit."""


def paint_supply(
    canvas: Canvas, table: TablePicture, tools: Sequence[Button], sums: Button, show_tribes: Action
) -> None:
    view, area = table.view, table.layout.supply
    canvas.panel("panel/stone", area)
    age, room = area.inset(3).cut_top(17)
    canvas.panel("panel/plaque", age)
    canvas.text(tr("Age {age}/{last}", age=age_numeral(view.age), last=age_numeral(view.last_age)), age, GOLD, "centre")
    size = _FINGER if area.h >= _TALL else _TOOL
    buttons, room = room.cut_top((size[1] + 1) * -(-len(tools) // (room.w // size[0])) + 1)
    for tool, place in zip(tools, grid(buttons.inset(0, 1), len(tools), size), strict=True):
        button(canvas, place, tool)
    switch, room = room.cut_top(size[1] - 2)
    button(canvas, switch, sums)
    if Tribe.TROLL in view.tribes:  # apart from the sizes of bands, which have the same figures
        row, room = room.cut_top(12)
        _paint_troll_tokens(canvas, table, row.cut_left(2)[1].moved(0, 1))
    tribes, room = room.cut_top(33)
    places = grid(tribes.inset(2, 0).moved(0, 1), len(view.tribes), (18, 16))
    for tribe, place in zip(view.tribes, places, strict=True):
        canvas.add(Spot(TribeIcon(tribe), place, show_tribes, partial(tips.tribe_tip, table, tribe)))
        canvas.paste(f"icon/{tribe}", (place.x + 1, place.y))
    room = room._replace(h=table.layout.deck.y - room.y - 1)
    if room.h >= 12 + BAND_ROW:
        title, room = room.centred(room.w, min(room.h, 12 + band_glory_height(view.rules))).cut_top(12)
        canvas.text(tr("Bands pay"), title, SAND, "centre")
    paint_band_glory(canvas, table, room)
    _paint_deck(canvas, table)


def _paint_troll_tokens(canvas: Canvas, table: TablePicture, row: Rect) -> None:
    """Those that nobody has taken."""
    canvas.add(Spot("troll tokens", row, tip=partial(tips.tribe_tip, table, Tribe.TROLL)))
    row, tokens = row.cut_left(canvas.paste(TROLL_BADGE, row.corner).w + 2)[1], Troll.free_tokens(table.view)
    for token, place in zip(tokens, grid(row, len(tokens), troll_token(max(tokens, default=1)).size), strict=True):
        canvas.paste(troll_token(token), place.corner)


def _paint_deck(canvas: Canvas, table: TablePicture) -> None:
    view, layout = table.view, table.layout
    deck = layout.deck
    pointed = canvas.add(Spot(DRAW, deck, table.action(DRAW), partial(tips.deck_tip, table), keys=("d",)))
    canvas.paste("card/back" if view.deck_size else "card/slot", deck.corner)
    if pointed and table.attempt:
        canvas.frame(deck, GOLD)
    count = deck.cut_bottom(17)[0].centred(30, 15)
    canvas.panel("panel/plaque", count)
    canvas.text(str(view.deck_size), count, WHITE, "centre")

    sockets = [layout.dragon(index) for index in range(view.rules.dragons_to_end_age)]
    column = sockets[0]._replace(h=sockets[-1].bottom - sockets[0].y)
    canvas.add(Spot("dragons", column, tip=partial(tips.dragons_tip, table)))
    for index, socket in enumerate(sockets):
        canvas.paste(f"dragon/{view.dragons[index] if index < len(view.dragons) else 'empty'}_icon", socket.corner)
    if len(view.dragons) < len(sockets) and table.paid is None:
        risk, row = tips.draw_risk(table), Rect(layout.supply.x + 3, deck.bottom + 1, layout.supply.w - 6, 14)
        colour = CORAL if risk >= tips.REAL_RISK else SILVER
        canvas.text(tr("Risk {chance}", chance=tips.percent(risk)), row, colour, "centre")
        canvas.add(Spot("risk", row, tip=partial(tips.deck_tip, table)))

    if view.rules.sleeping_dragon or display_limit(view):
        pile = layout.discard_pile
        canvas.add(Spot("discards", pile, tip=partial(tips.discards_tip, table)))
        canvas.paste("mini/back" if view.discard_size else "mini/none", pile.corner)
        canvas.number(view.discard_size, (pile.centre[0], pile.bottom - 6))
