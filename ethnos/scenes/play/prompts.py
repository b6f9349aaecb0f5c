"""The line that says whose turn it is and what they can do."""

from ethnos.language import say, tr, trn
from ethnos.narration.moves import describe_move
from ethnos.state.moves import Keep, Move
from ethnos.state.phases import Question
from ethnos.state.powers import Orc
from ethnos.state.view import View


def question_prompt(view: View, name: str) -> str:
    match view.question:
        case Question.ACTION if view.hand_sizes[view.turn] >= view.rules.hand_limit:
            return tr("{name}, your hand is full: pick cards for a band.", name=name)
        case Question.ACTION if not view.hand_sizes[view.turn]:
            return tr("{name}, take a card from the display or draw from the deck.", name=name)
        case Question.ACTION:
            return tr("{name}, take a display card, draw from the deck, or pick cards for a band.", name=name)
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


def bot_prompt(name: str, intention: Move | None) -> str:
    if intention is None:
        return tr("{name} is thinking…", name=name)
    if isinstance(intention, Keep):  # the cards are the bot's secret
        return trn("{name} will keep {n} card.", "{name} will keep {n} cards.", len(intention.cards), name=name)
    return tr("{name} chooses: {move}.", name=name, move=say(describe_move(intention)))
