"""The strip that says whose turn it is, and the row of tabs."""

from collections.abc import Sequence
from functools import partial

from ethnos.language import say, tr
from ethnos.narration.ages import age_numeral
from ethnos.scenes.phone.blocks import MARGIN, Block, PaneCanvas, row_cells
from ethnos.scenes.phone.picture import PhonePicture
from ethnos.scenes.phone.seat import Tab
from ethnos.scenes.play.prompts import hint_prompt, question_prompt
from ethnos.state.messages import message
from ethnos.ui.font import BODY, shortened, width, wrapped
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import GOLD, GREEN, NIGHT, RED, SAND, WHITE

_TABS = {
    Tab.TURN: ("ui/hand", message("Turn")),
    Tab.MAP: ("ui/marker", message("Map")),
    Tab.RIVALS: ("ui/human", message("Rivals")),
    Tab.LOG: ("ui/log", message("Log")),
    Tab.TRIBES: ("ui/book", message("Tribes")),
    Tab.GLORY: ("ui/score", message("Glory")),
}


def status_line(picture: PhonePicture) -> str:
    phone, view, names = picture.phone, picture.view, picture.seating.names
    if phone.notice:
        return phone.notice
    if view.is_over:
        return tr("{name} wins!", name=names[view.winners[0]]) if len(view.winners) == 1 else tr("A shared win!")
    if not phone.is_playing:
        has_bot = picture.seating.bots[picture.seat] is not None
        return tr("A bot is playing for you.") if has_bot else tr("You are playing on the shared screen.")
    if phone.is_to_move:
        hint = phone.session.hint
        return hint_prompt(hint.move) if hint else question_prompt(view)
    if view.turn in picture.away:
        return tr("It is {name}'s turn, and their phone is away.", name=names[view.turn])
    if view.hand:
        return tr("It is {name}'s turn. You can get a band ready.", name=names[view.turn])
    return tr("It is {name}'s turn.", name=names[view.turn])


def header_block(picture: PhonePicture, room: int) -> Block:
    """Green on the seat's own turn, and red for a refusal."""
    phone, view, status = picture.phone, picture.view, status_line(picture)
    lines = len(wrapped(status, room - 2 * MARGIN))

    def paint(canvas: PaneCanvas, rect: Rect) -> None:
        canvas.fill(rect, RED if phone.notice else GREEN if phone.is_to_move else NIGHT)
        canvas.panel("panel/frame", rect)
        plaque, words = rect.cut_top(20)
        canvas.panel("panel/plaque", plaque)
        row = plaque.inset(MARGIN, 0)
        age = tr("Age {age} of {last}", age=age_numeral(view.age), last=age_numeral(view.last_age))
        row = row.cut_right(canvas.text(age, row, SAND, "right").w + 10)[1]
        row = row.cut_right(canvas.text(str(view.glory[picture.seat]), row, GOLD, "right").w + 1)[1]
        coin, row = row.cut_right(13)
        canvas.paste_centred("ui/glory", coin.centre)
        canvas.paste_centred(picture.seating.emblem(picture.seat), (row.x + 5, row.centre[1]))
        canvas.text(shortened(picture.seating.names[picture.seat], row.w - 17), row.cut_left(15)[1])
        text = words.inset(MARGIN, 0).centred(room - 2 * MARGIN, lines * BODY.line).moved(0, -2)
        canvas.paragraph(status, text, WHITE, "centre")

    return Block(20 + max(2, lines) * BODY.line + 9, paint)


def tabs_block(picture: PhonePicture, tabs: Sequence[Tab], chosen: Tab) -> Block:
    def paint(canvas: PaneCanvas, rect: Rect) -> None:
        labels = [say(_TABS[tab][1]) for tab in tabs]
        needs = [width(label) + 4 for label in labels]
        if max(needs) <= rect.w // len(tabs):
            needs = [0] * len(tabs)
        for tab, label, cell in zip(tabs, labels, row_cells(rect, needs, picture.touch), strict=True):
            canvas.control(tab, label, cell, partial(picture.phone.open, tab), tab is chosen)
            canvas.panel("panel/wood_lit" if tab is chosen else "panel/stone", cell)
            icon, words = cell.centred(cell.w, 25).cut_top(12)
            canvas.paste_centred(_TABS[tab][0], icon.centre)
            canvas.text(label, words, GOLD if tab is chosen else WHITE, "centre")

    return Block(max(34, picture.touch), paint)
