"""The strip that says whose turn it is, and the row of tabs."""

from collections.abc import Sequence
from functools import partial

from ethnos.hosting.table import Wait
from ethnos.language import say, tr
from ethnos.narration.ages import age_numeral
from ethnos.scenes.compact.blocks import MARGIN, Block, PaneCanvas, row_cells, text_block
from ethnos.scenes.compact.seat import Sheet, Tab
from ethnos.scenes.compact.what_to_draw import PhonePicture
from ethnos.scenes.forms.table_menu import call_bot_button, rematch_line
from ethnos.scenes.play.prompts import question_prompt
from ethnos.state.messages import message
from ethnos.ui.font import BODY, HEADING, shortened, width, wrapped
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import BLUE, GOLD, GREEN, NIGHT, RED, SAND, WHITE
from ethnos.ui.spots import Line
from ethnos.ui.widgets import Button

_TABS = {
    Tab.TURN: ("ui/hand", message("Turn"), "a"),
    Tab.MAP: ("ui/marker", message("Map"), "m"),
    Tab.RIVALS: ("ui/human", message("Rivals"), "r"),
    Tab.GLORY: ("ui/score", message("Glory"), "g"),
    Tab.LOG: ("ui/log", message("Log"), "l"),
}
_RULES = ("ui/book", message("Rules"), "f1")
_REMEDY_WIDTH = 62


def status_line(picture: PhonePicture) -> str:
    phone, view, names = picture.phone, picture.view, picture.seating.names
    mover = names[view.turn]
    if picture.visitor.notice:
        return say(picture.visitor.notice)
    if phone.is_asking:
        return tr("Tap anything to ask about it. Tap ? again to go on playing.")
    if rematch := rematch_line(picture.host, picture.hosted, picture.visitor):
        return rematch
    if view.is_over:
        return tr("{name} wins!", name=names[view.winners[0]]) if len(view.winners) == 1 else tr("A shared win!")
    if picture.seat is not None and not phone.is_playing:
        has_bot = picture.seating.bots[picture.seat] is not None
        return tr("A bot is playing for you.") if has_bot else tr("You are playing on the shared screen.")
    if phone.is_to_move:
        return question_prompt(view)
    if picture.hosted.wait is Wait.OVERDUE:
        return tr("{name} has not moved for a long time.", name=mover)
    if view.turn in picture.match.away:
        return tr("It is {name}'s turn, and they are away.", name=mover)
    if view.hand:
        return tr("It is {name}'s turn. You can get a band ready.", name=mover)
    return tr("It is {name}'s turn.", name=mover)


def _remedy(picture: PhonePicture) -> Button | None:
    """The way to get back into the game, or to get it going again. No move is ever made from this strip."""
    phone = picture.phone
    if picture.seat is None or picture.view.is_over:
        return None
    if not phone.is_playing:
        return Button("take seat", tr("Take it back"), phone.take_seat, tip=tr("Take my seat back"))
    return call_bot_button(picture.hosted, picture.visitor)


def header_blocks(picture: PhonePicture, room: int) -> list[Block]:
    """Green when the others wait for the seat, blue while asking, and red for a refusal."""
    phone, status, remedy, touch = picture.phone, status_line(picture), _remedy(picture), max(38, picture.touch)
    text_width = room - 2 * touch - 6 - (_REMEDY_WIDTH if remedy else 0)
    lines = len(wrapped(status, text_width))
    is_awaited = phone.is_to_move or rematch_line(picture.host, picture.hosted, picture.visitor)
    colour = RED if picture.visitor.notice else BLUE if phone.is_asking else GREEN if is_awaited else NIGHT

    def paint(canvas: PaneCanvas, rect: Rect) -> None:
        plaque, row = rect.cut_top(20)
        _paint_plaque(picture, canvas, plaque)
        menu, row = row.cut_left(touch)
        ask, row = row.cut_right(touch)
        canvas.button(menu, Button("menu", tr("Menu"), partial(phone.show, Sheet.MENU), "ui/menu", ("f2",)))
        if remedy:
            place, row = row.cut_right(_REMEDY_WIDTH)
            canvas.button(place, remedy)
        canvas.fill(row.inset(0, 1), colour)
        canvas.paragraph(status, row.centred(text_width, lines * BODY.line), WHITE, "centre")
        canvas.panel("button/chosen" if phone.is_asking else "button/normal", ask.inset(1))
        canvas.text("?", ask, WHITE, "centre", HEADING)
        canvas.control("ask", tr("Ask about things"), ask, phone.toggle_asking, phone.is_asking, ("?",))

    warning = picture.match.save_warning
    warnings = [text_block([Line(say(warning), "ui/warning", RED)], room)] if warning else []
    return [Block(20 + max(touch, max(3, lines) * BODY.line + 5), paint), *warnings]


def _paint_plaque(picture: PhonePicture, canvas: PaneCanvas, plaque: Rect) -> None:
    view, seat, row = picture.view, picture.seat, plaque.inset(MARGIN, 0)
    canvas.panel("panel/plaque", plaque)
    age = tr("Age {age} of {last}", age=age_numeral(view.age), last=age_numeral(view.last_age))
    row = row.cut_right(canvas.text(age, row, SAND, "right").w + 10)[1]
    if seat is not None:
        glory = tr("{glory} Glory", glory=view.glory[seat])
        row = row.cut_right(canvas.text(glory, row, GOLD, "right").w + 4)[1]
    canvas.paste_centred("ui/eye" if seat is None else picture.seating.emblem(seat), (row.x + 5, row.centre[1]))
    name = tr("Watching") if seat is None else picture.seating.names[seat]
    canvas.text(shortened(name, row.w - 17), row.cut_left(15)[1])


def tabs_block(picture: PhonePicture, tabs: Sequence[Tab], chosen: Tab) -> Block:
    """Turn is green while it waits to be opened, since the screen never opens it by itself."""
    phone = picture.phone

    def paint(canvas: PaneCanvas, rect: Rect) -> None:
        entries = [*((tab, *_TABS[tab]) for tab in tabs), (Sheet.RULES, *_RULES)]
        needs = [width(say(label)) + 4 for _, _, label, _ in entries]
        if max(needs) <= rect.w // len(entries):
            needs = [0] * len(entries)
        for (name, icon, label, key), cell in zip(entries, row_cells(rect, needs, picture.touch), strict=True):
            if isinstance(name, Tab):
                canvas.control(name, say(label), cell, partial(phone.open, name), name is chosen, (key,))
            else:
                canvas.control(name, say(label), cell, partial(phone.show, Sheet.RULES), keys=(key, "i"))
            calls = name is Tab.TURN and phone.is_to_move
            canvas.panel("panel/wood_lit" if name is chosen else "button/primary" if calls else "panel/stone", cell)
            canvas.icon_over_label(cell, icon, say(label), GOLD if name is chosen else WHITE)

    return Block(max(34, picture.touch), paint)
