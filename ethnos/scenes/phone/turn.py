"""The Turn tab: what the seat can do now, and what a picked band would do."""

from functools import partial

from attrs import evolve

from ethnos.language import say, tr
from ethnos.narration.moves import describe_move
from ethnos.narration.tribes import power_text
from ethnos.scenes.phone.blocks import MARGIN, Block, PaneCanvas, buttons_block, text_block
from ethnos.scenes.phone.display import display_blocks
from ethnos.scenes.phone.glory import summary_blocks
from ethnos.scenes.phone.picture import PhonePicture
from ethnos.scenes.play.answers import answer_buttons
from ethnos.scenes.table import tips
from ethnos.scenes.table.band_preview import preview_lines
from ethnos.scenes.table.layout import MINI_CARD, grid
from ethnos.scenes.table.pieces import mini_face
from ethnos.state.legal import refusal
from ethnos.state.moves import PASS, Keep, Swap, TakeTroll
from ethnos.state.phases import Question
from ethnos.ui.font import shortened, width
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import BLUE, WOOD
from ethnos.ui.spots import MAIN_KEY, Line
from ethnos.ui.widgets import Button

_ANSWERS_IN_A_ROW = 4
_SWAP_TITLE = 36


def note_blocks(picture: PhonePicture, room: int) -> list[Block]:
    """The reason for a hint, and the preview of the picked band."""
    view, band, hint = picture.view, picture.band, picture.phone.session.hint
    lines = []
    if hint and (not picture.phone.selection.picked or hint.move in (band, Keep(picture.phone.selection.cards))):
        lines.append(Line(say(hint.reason), "ui/hint", BLUE))
    if band and picture.preview:
        flaw = refusal(view, view.hand, band) if picture.phone.is_to_move else None
        lines += (
            [Line(say(flaw), "ui/warning")]
            if flaw
            else preview_lines(view, picture.seat, band, picture.preview, picture.seating)
        )
        if band.size == 1:
            lines.append(Line(say(power_text(band.leader.tribe, view.rules, len(view.players))), "ui/book", WOOD))
    return [text_block(lines, room)] if lines else []


def choice_blocks(picture: PhonePicture, room: int) -> list[Block]:
    phone, view = picture.phone, picture.view
    blocks = [*_seat_blocks(picture, room), *_answer_blocks(picture, room)]
    if phone.shows_summary and view.history:
        go_on = Button("go on", tr("Put the summary away"), phone.close_summary, "ui/check")
        blocks += [buttons_block([go_on], picture.touch), *summary_blocks(picture, view.history[-1])]
    return blocks if picture.places else blocks + display_blocks(picture, room)


def _seat_blocks(picture: PhonePicture, room: int) -> list[Block]:
    """The ways to get the game going again: taking one's seat back, or giving an absent mover's to a bot."""
    phone, turn, blocks = picture.phone, picture.view.turn, []
    if not phone.is_playing:
        take = Button("take seat", tr("Take my seat back"), phone.take_seat, "ui/human", (MAIN_KEY,))
        blocks.append(buttons_block([take], picture.touch))
    if turn not in picture.away or picture.view.is_over:
        return blocks
    if not phone.is_offering_bot:
        label = tr("A bot for {name}", name=picture.seating.names[turn])
        return [*blocks, buttons_block([Button("offer bot", label, phone.offer_bot, "ui/bot")], picture.touch)]
    cost = Line(tr("A bot can play for someone who steps away. The game then does not count as their win."), "ui/bot")
    answers = [
        Button("no bot", tr("Cancel"), partial(phone.offer_bot, False)),
        Button(f"stand in {turn}", tr("Hand to a bot"), partial(phone.call_bot_for, turn), "ui/bot"),
    ]
    return [*blocks, text_block([cost], room), buttons_block(answers, picture.touch)]


def _answer_blocks(picture: PhonePicture, room: int) -> list[Block]:
    """The answers that are neither cards in hand nor kingdoms."""
    view = picture.view
    if not picture.phone.is_to_move:
        return []
    if view.question in (Question.NEXT_BAND, Question.SWAP):
        swaps = [_swap_block(picture, move, room) for move in view.legal_moves if isinstance(move, Swap)]
        return [buttons_block([Button(PASS, tr("Pass"), picture.action(PASS))], picture.touch), *swaps]
    # Each of the table's buttons is made to give its move, instead of making it.
    buttons = [_named_by_its_move(spec) for spec in answer_buttons(view, lambda move: move)]
    rows = (buttons[first : first + _ANSWERS_IN_A_ROW] for first in range(0, len(buttons), _ANSWERS_IN_A_ROW))
    return [buttons_block(row, picture.touch) for row in rows]


def _named_by_its_move(answer: Button) -> Button:
    """A bare number, as on a Troll token, says too little to a screen reader."""
    move = answer.action() if answer.action else None
    return evolve(answer, name=move, tip=say(describe_move(move)) if isinstance(move, TakeTroll) else None)


def _swap_block(picture: PhonePicture, swap: Swap, room: int) -> Block:
    """A rival's band, and what it would do in this seat's hands."""
    text = text_block(tips.swap_tip(picture.table, swap).lines, room)

    def paint(canvas: PaneCanvas, rect: Rect) -> None:
        name = picture.seating.names[swap.seat]
        canvas.control(swap, f"{name}: {say(describe_move(swap))}", rect, picture.action(swap))
        title, rest = rect.cut_top(_SWAP_TITLE)
        canvas.panel("button/chosen" if picture.is_hinted(swap) else "button/primary", title)
        owner, cards = title.inset(MARGIN, 0).cut_left(min(138, width(name) + 22))
        canvas.paste_centred(picture.seating.emblem(swap.seat), (owner.x + 5, owner.centre[1]))
        canvas.text(shortened(name, owner.w - 17), owner.cut_left(15)[1])
        places = grid(cards.centred(cards.w, MINI_CARD[1]), swap.band.size, MINI_CARD)
        for card, place in zip(swap.band.cards, places, strict=True):
            canvas.paste(mini_face(card), place.corner)
        text.paint(canvas, rest)

    return Block(_SWAP_TITLE + text.height, paint)
