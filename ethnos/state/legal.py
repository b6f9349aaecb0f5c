"""Every move that the player to move may make."""

from ethnos.state.bands import marker_targets, possible_bands
from ethnos.state.cards import CARDS, Cards, selections
from ethnos.state.game import State
from ethnos.state.moves import DRAW, PASS, PILLAGE, Keep, Move, Place, Take, TakeTroll
from ethnos.state.phases import Question
from ethnos.state.powers import Troll
from ethnos.state.regions import open_kingdoms
from ethnos.state.table import Table

_TAKES = {card: Take(card) for card in CARDS}


def legal_moves(state: State) -> tuple[Move, ...]:
    """In the same order in every process, and empty only when the game is over."""
    return moves_with(state, state.hand)


def moves_with(table: Table, hand: Cards) -> tuple[Move, ...]:
    """The moves of the player to move, who holds this hand."""
    match table.question:
        case Question.ACTION:
            bands = possible_bands(table.rules, hand)
            if len(hand) >= table.rules.hand_limit:
                return tuple(bands)
            return (*map(_TAKES.__getitem__, dict.fromkeys(table.display)), DRAW, *bands)
        case Question.FLIGHT:
            return tuple(map(Place, marker_targets(table, table.turn, table.band)))
        case Question.NEXT_BAND:
            return (*possible_bands(table.rules, hand), PASS)
        case Question.KEEP:
            return tuple(Keep(cards) for cards in selections(hand) if len(cards) <= table.band.size)
        case Question.BONUS_MARKER:
            return tuple(map(Place, open_kingdoms(table, table.turn)))
        case Question.TROLL_TOKEN:
            return tuple(map(TakeTroll, Troll.free_tokens(table, table.band.size)))
        case Question.WIZARD_DRAW:
            return DRAW, PASS
        case Question.PILLAGE:
            return PILLAGE, PASS
        case Question.NOTHING:
            return ()
