"""The next click on the way to a move, from whatever has been picked so far."""

from typing import NamedTuple, assert_never

from ethnos.language import tr
from ethnos.match.selection import Selection, slots
from ethnos.scenes.play.answers import WIZARD_DRAW
from ethnos.scenes.table.names import Crown, HandCard
from ethnos.state.cards import Cards, in_order, without
from ethnos.state.moves import Band, Draw, Keep, Move, Pass, Pillage, Place, Swap, Take, TakeTroll
from ethnos.state.phases import Question
from ethnos.ui.spots import SpotName


class Click(NamedTuple):
    spot: SpotName
    instruction: str


def next_click(move: Move, question: Question, selection: Selection) -> Click:
    press = tr("Click the button under the arrow.")
    match move:
        case Take(card):
            return Click(move, tr("Click the {card} among the face-up cards.", card=card))
        case Draw() if question is Question.WIZARD_DRAW:
            return Click(WIZARD_DRAW, press)
        case Draw():
            return Click(move, tr("Click the deck to draw a card."))
        case Band(cards):
            play = Click("play band", tr("Click Play band."))
            return _pick(cards, selection) or _crown(move, selection) or play
        case Keep(cards):
            return _pick(cards, selection) or Click("keep", press)
        case Swap():
            return Click(move, tr("Click the lit band in your rival's panel."))
        case Place(kingdom):
            return Click(move, tr("Click {kingdom} on the map.", kingdom=kingdom))
        case TakeTroll() | Pillage() | Pass():
            return Click(move, press)
        case _:
            assert_never(move)


def _pick(cards: Cards, selection: Selection) -> Click | None:
    if extra := without(selection.cards, cards):
        slot = next(slot for slot in selection.picked if slot.card is extra[0])
        return Click(HandCard(*slot), tr("Click the {card} again to put it back.", card=slot.card))
    missing = without(cards, selection.cards)
    for slot in slots(in_order(cards)):
        if slot.card in missing and slot not in selection.picked:
            return Click(HandCard(*slot), tr("Click the {card} in your hand.", card=slot.card))
    return None


def _crown(band: Band, selection: Selection) -> Click | None:
    if selection.band == band:
        return None
    slot = next(slot for slot in selection.picked if slot.card is band.leader)
    return Click(Crown(*slot), tr("Click the crown above the {card} to make it lead.", card=slot.card))
