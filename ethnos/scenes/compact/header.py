"""The strip that says whose turn it is, and the row of tabs."""

from functools import partial

from attrs import evolve

from ethnos.language import say, tr
from ethnos.narration.ages import age_numeral
from ethnos.scenes.compact.blocks import MARGIN, Block, PaneCanvas, row_cells, text_block
from ethnos.scenes.compact.phone import Tab
from ethnos.scenes.compact.what_to_draw import PhonePicture
from ethnos.scenes.guest.result import HostedResult
from ethnos.scenes.guest.teaching import rules_parts
from ethnos.scenes.play.prompts import question_prompt
from ethnos.scenes.replay.finding import FindingScene
from ethnos.scenes.replay.viewer import ViewerScene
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
    scene, view, names = picture.scene, picture.view, picture.seating.names
    if picture.app.notice:
        return picture.app.notice
    if picture.phone.is_asking:
        return tr("Tap anything to ask about it. Tap ? again to go on playing.")
    if isinstance(scene, ViewerScene | FindingScene):
        return scene.title()
    if isinstance(scene, HostedResult) and scene.rematch_line:
        return scene.rematch_line
    if view.is_over:
        return tr("{name} wins!", name=names[view.winners[0]]) if len(view.winners) == 1 else tr("A shared win!")
    if picture.guide and picture.guide.instruction():
        return tr("Tap where the arrow points.") if picture.guide.click else tr("Read this, and then tap Next.")
    if picture.hosted and (line := picture.hosted.waiting_line()):
        return line
    if picture.is_to_move:
        return question_prompt(view)
    if view.hand and picture.hosted:
        return tr("It is {name}'s turn. You can get a band ready.", name=names[view.turn])
    return tr("It is {name}'s turn.", name=names[view.turn])


def header_blocks(picture: PhonePicture, room: int) -> list[Block]:
    """Green when the others wait for the seat, blue while asking, and red for a refusal. It makes no move."""
    app, scene, phone, touch = picture.app, picture.scene, picture.phone, max(38, picture.touch)
    status, remedy = status_line(picture), picture.hosted and picture.hosted.remedy()
    text_width = room - 2 * touch - 6 - (_REMEDY_WIDTH if remedy else 0)
    lines = len(wrapped(status, text_width))
    is_awaited = picture.is_to_move or (isinstance(scene, HostedResult) and scene.rematch_line)
    is_refused = app.notice and app.notice_is_trouble
    colour = RED if is_refused else BLUE if phone.is_asking else GREEN if is_awaited else NIGHT

    def paint(canvas: PaneCanvas, rect: Rect) -> None:
        plaque, row = rect.cut_top(20)
        _paint_plaque(picture, canvas, plaque)
        menu, row = row.cut_left(touch)
        ask, row = row.cut_right(touch)
        if isinstance(scene, ViewerScene | FindingScene):
            canvas.button(menu, Button("menu", tr("Back"), scene.back, "ui/left"))
        else:
            canvas.button(menu, Button("menu", tr("Menu"), scene.back, "ui/menu", ("f2",)))
        if remedy:
            place, row = row.cut_right(_REMEDY_WIDTH)
            canvas.button(place, evolve(remedy, icon=None))
        canvas.fill(row.inset(0, 1), colour)
        canvas.paragraph(status, row.centred(text_width, lines * BODY.line), WHITE, "centre")
        canvas.panel("button/chosen" if phone.is_asking else "button/normal", ask.inset(1))
        canvas.text("?", ask, WHITE, "centre", HEADING)
        canvas.control("ask", tr("Ask about things"), ask, phone.toggle_asking, phone.is_asking, ("?",))

    warning = picture.play and picture.play.save_warning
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


def tabs_block(picture: PhonePicture) -> Block:
    """Turn is green while it waits to be opened, since the screen never opens it by itself."""
    phone, rules = picture.phone, picture.reading("RULES", tr("Rules"), partial(rules_parts, picture.view))

    def paint(canvas: PaneCanvas, rect: Rect) -> None:
        entries = [*((tab, *_TABS[tab]) for tab in Tab), ("rules", *_RULES)]
        needs = [width(say(label)) + 4 for _, _, label, _ in entries]
        if max(needs) <= rect.w // len(entries):
            needs = [0] * len(entries)
        for (name, icon, label, key), cell in zip(entries, row_cells(rect, needs, picture.touch), strict=True):
            if isinstance(name, Tab):
                canvas.control(name, say(label), cell, partial(phone.open, name), name is phone.tab, (key,))
            else:
                canvas.control(name, say(label), cell, rules, keys=(key, "i"))
            calls = name is Tab.TURN and picture.is_to_move
            canvas.panel("panel/wood_lit" if name is phone.tab else "button/primary" if calls else "panel/stone", cell)
            canvas.icon_over_label(cell, icon, say(label), GOLD if name is phone.tab else WHITE)

    return Block(max(34, picture.touch), paint)
