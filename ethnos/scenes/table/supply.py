"""The column beside the sea: the Age, the tools, the tribes in play, Troll tokens, the deck and the Dragons."""

from collections.abc import Sequence
from functools import partial

from ethnos.language import tr
from ethnos.narration.ages import age_numeral
from ethnos.scenes.table import tips
from ethnos.scenes.table.layout import grid
from ethnos.scenes.table.names import TribeIcon
from ethnos.scenes.table.pieces import TROLL_BADGE, payment_tag, troll_token
from ethnos.scenes.table.what_to_draw import TablePicture
from ethnos.state.cards import Tribe
from ethnos.state.display import display_limit
from ethnos.state.moves import DRAW
from ethnos.state.powers.troll import Troll
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, wrapped
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import AQUA, CORAL, GOLD, INK, SAND, SILVER, WHITE
from ethnos.ui.spots import Action, Spot
from ethnos.ui.widgets import Button, button

_KEY_HEIGHT = 2 * BODY.line


def paint_supply(canvas: Canvas, table: TablePicture, tools: Sequence[Button], show_tribes: Action) -> None:
    view, area = table.view, table.layout.supply
    canvas.panel("panel/stone", area)
    age, room = area.inset(3).cut_top(17)
    canvas.panel("panel/plaque", age)
    canvas.text(tr("Age {age}/{last}", age=age_numeral(view.age), last=age_numeral(view.last_age)), age, GOLD, "centre")
    buttons, room = room.cut_top(39)
    for tool, place in zip(tools, grid(buttons.inset(0, 1), len(tools), (19, 18)), strict=True):
        button(canvas, place, tool)
    tribes, room = room.cut_top(48 if len(view.tribes) > 8 else 32)
    places = grid(tribes.inset(2, 0), len(view.tribes), (18, 16))
    for tribe, place in zip(view.tribes, places, strict=True):
        canvas.add(Spot(TribeIcon(tribe), place, show_tribes, partial(tips.tribe_tip, table, tribe)))
        canvas.paste(f"icon/{tribe}", (place.x + 1, place.y))
    room = room.inset(2, 0)._replace(h=table.layout.deck.y - room.y)
    if Tribe.TROLL in view.tribes:
        room = _paint_troll_tokens(canvas, table, room)
    if room.h >= _KEY_HEIGHT and not view.is_over:
        _paint_key(canvas, room)
    _paint_deck(canvas, table)


def _paint_troll_tokens(canvas: Canvas, table: TablePicture, room: Rect) -> Rect:
    """What they are for, and those that are free. Returns the room below them."""
    meaning, rest = room.cut_top(12)
    canvas.text(tr("wins ties"), meaning.cut_left(canvas.paste(TROLL_BADGE, meaning.corner).w + 2)[1], AQUA)
    row, tokens = rest.cut_top(12)[0], Troll.free_tokens(table.view)
    x, y = canvas.text(tr("left") if tokens else tr("none left"), row, AQUA).right + 1, row.y
    for token in map(troll_token, tokens):
        if x + token.width > room.right + 2:
            x, y = room.x, y + 12
        x = canvas.paste(token, (x, y)).right - 1
    area, room = room.cut_top(y - room.y + 12)
    canvas.add(Spot("troll tokens", area, tip=partial(tips.tribe_tip, table, Tribe.TROLL)))
    return room


def _paint_key(canvas: Canvas, room: Rect) -> None:
    """What the gold tags mean and, if there is room, that a player's sum holds more than the kingdoms'."""
    count = min(3, room.h // BODY.line)
    first, second, *third = room.cut_bottom(count * BODY.line)[0].rows(BODY.line, count)
    tag = canvas.paste(payment_tag("n", 17), first.moved(0, -1).corner)
    start, *rest = wrapped(tr("if Age ended now"), first.w - tag.w - 3)
    canvas.text(start, first.cut_left(tag.w + 3)[1], SAND)
    canvas.text(" ".join(rest), second, SAND)
    for row in third:
        total, row = row.cut_left(tag.w)
        canvas.fill(total, INK)
        canvas.text("=n", total, WHITE, "centre")
        canvas.text(tr("in all"), row.cut_left(3)[1], SAND)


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
    if len(view.dragons) < len(sockets):
        risk, row = tips.draw_risk(table), Rect(layout.supply.x + 3, deck.bottom + 1, layout.supply.w - 6, 14)
        colour = CORAL if risk >= tips.REAL_RISK else SILVER
        canvas.text(tr("Risk {chance}", chance=tips.percent(risk)), row, colour, "centre")
        canvas.add(Spot("risk", row, tip=partial(tips.deck_tip, table)))

    if view.rules.sleeping_dragon or display_limit(view):
        pile = layout.discard_pile
        canvas.add(Spot("discards", pile, tip=partial(tips.discards_tip, table)))
        canvas.paste("mini/back" if view.discard_size else "mini/none", pile.corner)
        canvas.number(view.discard_size, (pile.centre[0], pile.bottom - 6))
