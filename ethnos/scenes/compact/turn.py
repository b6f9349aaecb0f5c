"""The Turn tab: what the seat can do now, and what a picked band would do."""

from functools import partial

from attrs import evolve

from ethnos.hosting.group import Pace
from ethnos.hosting.table import Wait
from ethnos.language import say, tr
from ethnos.narration.moves import describe_move
from ethnos.narration.tribes import power_text
from ethnos.scenes.compact.blocks import Block, PaneCanvas, buttons_block, grid_block, text_block
from ethnos.scenes.compact.display import display_blocks
from ethnos.scenes.compact.what_to_draw import PhonePicture
from ethnos.scenes.findings import explanation
from ethnos.scenes.learn.tutorial.lesson import FreePlay
from ethnos.scenes.play.answers import answer_buttons
from ethnos.scenes.play.picking import hand_notes, preview_notes
from ethnos.scenes.replay.finding import FindingScene
from ethnos.scenes.table import tips
from ethnos.scenes.table.layout import CARD
from ethnos.scenes.table.pieces import card_face, payment_tag
from ethnos.state.moves import DRAW, PASS, Keep, Move, Swap, TakeTroll
from ethnos.state.phases import Question
from ethnos.state.preview import preview_swap
from ethnos.ui.geometry import Rect
from ethnos.ui.palette import AQUA, BLUE, GREEN, RED, WOOD
from ethnos.ui.spots import Line
from ethnos.ui.sprites import sprite
from ethnos.ui.widgets import Button

_ANSWERS_IN_A_ROW = 4
_SWAP_CELL = (CARD[0] + 30, CARD[1] + 3)


def note_blocks(picture: PhonePicture, room: int) -> list[Block]:
    """A hint and the preview of the picked band, or what a review says of the move."""
    view, session = picture.view, picture.session
    if isinstance(picture.scene, FindingScene):
        return [text_block(explanation(picture.scene.finding, GREEN, RED), room)]
    if session is None:
        return []
    lines, band = hand_notes(session, picture.seating), session.band
    if session.hint:
        lines += preview_notes(session, picture.seating)
    elif band and band.size == 1:
        lines.append(Line(say(power_text(band.leader.tribe, view.rules, len(view.players))), "ui/book", WOOD))
    if session.order_stop:
        lines.append(Line(say(session.order_stop.words), "ui/deck", BLUE))
    return [text_block(lines, room)] if lines else []


def advice_blocks(picture: PhonePicture, room: int) -> list[Block]:
    """What a lesson's guide says. Room is short, so its buttons go while a move is wanted, and so does a spent tip."""
    guide = picture.guide
    if not guide or (isinstance(guide, FreePlay) and not guide.tips):
        return []
    advice = guide.advice()
    lines = [*([Line(advice.title, colour=WOOD)] if advice.title else []), Line(advice.text, colour=advice.colour)]
    buttons = [buttons_block(advice.buttons, picture.touch, commits=True)] if advice.buttons and not guide.click else []
    return [text_block(lines, room, sprite(advice.portrait)), *buttons]


def choice_blocks(picture: PhonePicture, room: int) -> list[Block]:
    answers = _answer_blocks(picture, room) if picture.is_to_move else []
    return answers if picture.places else [*answers, *display_blocks(picture, room), *_wait_blocks(picture, room)]


def _wait_blocks(picture: PhonePicture, room: int) -> list[Block]:
    if not picture.hosted:
        return []
    hosted, name = picture.hosted.hosted, picture.seating.names[picture.view.turn]
    is_long = hosted.wait is Wait.LONG or (hosted.wait is Wait.SHORT and picture.view.turn in hosted.match.away)
    if not is_long or not picture.hosted.is_playing or picture.is_to_move:
        return []
    if hosted.listing.pace is Pace.DAYS:
        words = tr("You can close this page and come back. After two days you can call a bot for {name}.", name=name)
    else:
        words = tr("If {name} takes more than two minutes, you can call a bot for them.", name=name)
    return [text_block([Line(words, "ui/hourglass", WOOD)], room)]


def _answer_blocks(picture: PhonePicture, room: int) -> list[Block]:
    """The answers that are neither cards in hand nor kingdoms."""
    view = picture.view
    if view.question is Question.KEEP:
        buttons = [Button(Keep(()), tr("Keep none"), picture.action(Keep(())), keys=("p",))]
    elif view.question is Question.NEXT_BAND:
        buttons = [Button(PASS, tr("Pass"), picture.action(PASS), keys=("p",))]
    else:  # each of the window's buttons is made to give its move, instead of making it
        buttons = [_named_by_its_move(picture, spec) for spec in answer_buttons(view, lambda move: move)]
    rows = (buttons[first : first + _ANSWERS_IN_A_ROW] for first in range(0, len(buttons), _ANSWERS_IN_A_ROW))
    blocks = [buttons_block(row, picture.touch) for row in rows]
    swaps = [partial(_paint_swap, picture, move) for move in view.legal_moves if isinstance(move, Swap)]
    return [*blocks, grid_block(swaps, _SWAP_CELL, room, "panel/wood")] if swaps else blocks


def _named_by_its_move(picture: PhonePicture, answer: Button) -> Button:
    """A bare number, as on a Troll token, says too little to a screen reader."""
    move = answer.action() if answer.action else None
    if not isinstance(move, Move):
        return answer
    tip = say(describe_move(move)) if isinstance(move, TakeTroll) else None
    keys = answer.keys if move == PASS else (*answer.keys, "a")
    if move == DRAW:
        keys += ("d",)
    return evolve(answer, name=move, action=picture.action(move), tip=tip, keys=keys)


def _paint_swap(picture: PhonePicture, swap: Swap, canvas: PaneCanvas, cell: Rect) -> None:
    """A rival's band: its leader, its owner, its size and the Glory that it would bring."""
    label = f"{picture.seating.names[swap.seat]}: {say(describe_move(swap))}"
    picture.thing(canvas, swap, label, cell, picture.action(swap), partial(tips.swap_tip, picture.table, swap), ("a",))
    face = canvas.paste(card_face(swap.band.leader), (cell.x + 2, cell.y))
    owner, size, gain = Rect(face.right + 1, face.y, 24, face.h).rows(face.h // 3, 3)
    canvas.paste_centred(picture.seating.emblem(swap.seat), owner.centre)
    canvas.text(f"×{swap.band.size}", size, align="centre")
    canvas.paste_centred(payment_tag(max(0, preview_swap(picture.view, swap).gain), gain.w), gain.centre)
    if picture.is_hinted(swap):
        canvas.frame(face.inset(-1), AQUA)
