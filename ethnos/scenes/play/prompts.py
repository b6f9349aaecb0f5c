"""The line that says whose turn it is and what they can do."""

from ethnos.language import say, tr, trn
from ethnos.narration.moves import describe_move
from ethnos.state.moves import Keep, Move
from ethnos.state.phases import Question
from ethnos.state.powers import Orc
from ethnos.state.view import View


def question_prompt(view: View, name: str) -> str:
    match view.question:
        case Question.ACTION:
            return _action_prompt(view, name)
        case Question.FLIGHT:
            return tr("{name}, click a lit kingdom to fly your marker there.", name=name)
        case Question.NEXT_BAND:
            return tr("{name}, your Centaur lets you play another band, or you may pass.", name=name)
        case Question.KEEP:
            return trn(
                "{name}, your Elf lets you keep {n} card: pick it.",
                "{name}, your Elf lets you keep up to {n} cards: pick them.",
                min(view.band.size, view.hand_sizes[view.turn]),
                name=name,
            )
        case Question.BONUS_MARKER:
            return tr("{name}, click a lit kingdom for your Merfolk's bonus marker.", name=name)
        case Question.TROLL_TOKEN:
            return tr("{name}, take a Troll token. The higher sum wins ties.", name=name)
        case Question.WIZARD_DRAW:
            return trn(
                "{name}, your Wizard lets you draw {n} card, or you may pass.",
                "{name}, your Wizard lets you draw {n} cards, or you may pass.",
                view.band.size,
                name=name,
            )
        case Question.PILLAGE:
            glory = Orc.plunder(view, view.turn)
            return tr("{name}, pillage now for {glory} Glory, or keep your horde?", name=name, glory=glory)
        case Question.NOTHING:
            return tr("The game is over.")


def _action_prompt(view: View, name: str) -> str:
    held = view.hand_sizes[view.turn]
    if held >= view.rules.hand_limit:
        return tr("{name}, your hand is full: pick cards for a band.", name=name)
    if held and view.display:
        return tr("{name}, take a display card, draw from the deck, or pick cards for a band.", name=name)
    if held:
        return tr("{name}, draw from the deck, or pick cards for a band.", name=name)
    if view.display:
        return tr("{name}, take a card from the display or draw from the deck.", name=name)
    return tr("{name}, draw from the deck.", name=name)


def bot_prompt(name: str, intention: Move | None) -> str:
    if intention is None:
        return tr("{name} is thinking…", name=name)
    if isinstance(intention, Keep):  # the cards are the bot's secret
        return trn("{name} will keep {n} card.", "{name} will keep {n} cards.", len(intention.cards), name=name)
    return tr("{name} chooses: {move}.", name=name, move=say(describe_move(intention)))


def hint_prompt(move: Move) -> str:
    if isinstance(move, Keep) and move.cards:  # too many to name
        return tr("Hint: keep what is now picked.")
    return tr("Hint: {move}.", move=describe_move(move))
