"""The column beside the sea: the Age, the tools, the tribes in play, the loose tokens, the deck and the Dragons."""

from collections.abc import Sequence
from functools import partial

from PIL import Image

from ethnos.language import tr
from ethnos.narration.ages import age_numeral
from ethnos.scenes.table import tips
from ethnos.scenes.table.layout import grid
from ethnos.scenes.table.names import TribeIcon
from ethnos.scenes.table.picture import TablePicture
from ethnos.scenes.table.pieces import TROLL_BADGE, payment_tag, troll_token
from ethnos.state.cards import Tribe
from ethnos.state.display import display_limit
from ethnos.state.moves import DRAW
from ethnos.state.powers.troll import Troll
from ethnos.ui.canvas import Canvas
from ethnos.ui.font import BODY, wrapped
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import CORAL, GOLD, SILVER, WHITE
from ethnos.ui.spots import Action, Spot
from ethnos.ui.sprites import sprite
from ethnos.ui.widgets import Button, button


def paint_supply(canvas: Canvas, table: TablePicture, tools: Sequence[Button], show_tribes: Action) -> None:
    view, area = table.view, table.layout.supply
    canvas.panel("panel/stone", area)
    age, room = area.inset(3).cut_top(17)
    canvas.panel("panel/plaque", age)
    canvas.text(tr("Age {age}/{last}", age=age_numeral(view.age), last=age_numeral(view.last_age)), age, GOLD, "centre")
    buttons, room = room.cut_top(41)
    for tool, place in zip(tools, grid(buttons.inset(0, 2), len(tools), (19, 18)), strict=True):
        button(canvas, place, tool)
    tribes, room = room.cut_top(50 if len(view.tribes) > 8 else 36)
    places = grid(tribes.inset(2, 0), len(view.tribes), (18, 16))
    for tribe, place in zip(view.tribes, places, strict=True):
        canvas.add(Spot(TribeIcon(tribe), place, show_tribes, partial(tips.tribe_tip, table, tribe)))
        canvas.paste(f"icon/{tribe}", (place.x + 1, place.y))
    room = _paint_loose_tokens(canvas, table, room.inset(2, 0))
    _paint_key(canvas, table, room._replace(h=table.layout.deck.y - room.y))
    _paint_deck(canvas, table)


def _paint_loose_tokens(canvas: Canvas, table: TablePicture, room: Rect) -> Rect:
    """Returns the room below them."""
    view = table.view
    tokens: list[tuple[Tribe, Image.Image]] = []
    if Tribe.TROLL in view.tribes:
        tokens.append((Tribe.TROLL, sprite(TROLL_BADGE)))
        tokens += [(Tribe.TROLL, troll_token(value)) for value in Troll.free_tokens(view)]
    if Tribe.GIANT in view.tribes and view.giant_holder is None:
        tokens.append((Tribe.GIANT, sprite("token/giant")))
    x, y = room.corner
    for index, (tribe, token) in enumerate(tokens):
        if x + token.width > room.right:
            x, y = room.x, y + 12
        place = canvas.paste(token, (x, y))
        canvas.add(Spot(("loose token", index), place, tip=partial(tips.tribe_tip, table, tribe)))
        x = place.right
    return room.cut_top(y - room.y + 12 * bool(tokens))[1]


def _paint_key(canvas: Canvas, table: TablePicture, room: Rect) -> None:
    """What the Troll tokens and the gold tags mean, as far as there is room."""
    if Tribe.TROLL in table.view.tribes and room.h >= BODY.line:
        row, room = room.cut_top(BODY.line)
        canvas.text(tr("break ties"), row, SILVER)
    if room.h >= 2 * BODY.line + 2 and not table.view.is_over:
        first, second = room.cut_bottom(2 * BODY.line + 2)[0].rows(BODY.line, 2)
        tag = canvas.paste(payment_tag(4, 17), first.moved(0, -1).corner)
        start, *rest = wrapped(tr("if Age ended now"), first.w - tag.w - 3)
        canvas.text(start, first.cut_left(tag.w + 3)[1], SILVER)
        canvas.text(" ".join(rest), second, SILVER)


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
