"""What the player to move can do, in a sentence. Their name stands beside it."""

from typing import assert_never

from ethnos.language import tr, trn
from ethnos.state.dragons import recruit_count
from ethnos.state.phases import Question
from ethnos.state.powers.orc import Orc
from ethnos.state.view import View


def question_prompt(view: View) -> str:
    match view.question:
        case Question.ACTION:
            return _action_prompt(view)
        case Question.FLIGHT:
            return tr("Choose a lit kingdom to fly your marker to.")
        case Question.NEXT_BAND:
            return tr("Your Centaur lets you play another band, or you may pass.")
        case Question.KEEP:
            most = min(view.band.size, view.hand_sizes[view.turn])
            return trn("Your Elf lets you keep {n} card.", "Your Elf lets you keep up to {n} cards.", most)
        case Question.BONUS_MARKER:
            return tr("Choose a lit kingdom for your Merfolk's bonus marker.")
        case Question.TROLL_TOKEN:
            return tr("Take a Troll token. The higher sum wins ties.")
        case Question.WIZARD_DRAW:
            return trn(
                "Your Wizard lets you draw {n} card, or you may pass.",
                "Your Wizard lets you draw {n} cards, or you may pass.",
                view.band.size,
            )
        case Question.SWAP:
            return tr("Your Fairies may swap for a rival's band: choose a lit one, or pass.")
        case Question.PILLAGE:
            return tr("Pillage now for {glory} Glory, or keep your horde?", glory=Orc.plunder(view, view.turn))
        case Question.NOTHING:
            return tr("The game is over.")
        case _:
            assert_never(view.question)


def _action_prompt(view: View) -> str:
    held = view.hand_sizes[view.turn]
    if held >= view.rules.hand_limit:
        return tr("Your hand is full: play a band.")
    if not view.display and (cards := recruit_count(view, held)) > 1:
        if held:
            return tr("Draw {cards} cards from the deck, or play a band.", cards=cards)
        return tr("Draw {cards} cards from the deck.", cards=cards)
    if held and view.display:
        return tr("Take a display card, draw from the deck, or play a band.")
    if held:
        return tr("Draw from the deck, or play a band.")
    return tr("Take a display card, or draw from the deck.") if view.display else tr("Draw from the deck.")


def phone_prompt(view: View, is_away: bool) -> str:
    if is_away:
        return tr("Your turn, but your phone is away. Wake it, or open its page again.")
    return tr("Your turn: play on your phone.") if view.question is Question.ACTION else question_prompt(view)
