"""A relaxed beginner: collects what matches, plays a band once it looks decent, and never reads the map."""

from typing import assert_never

from attrs import frozen

from ethnos.bots.hidden import position_label
from ethnos.state.bands import band_glory, marker_targets
from ethnos.state.cards import Card
from ethnos.state.chance import shuffled
from ethnos.state.hands import belong_together, possible_bands
from ethnos.state.moves import DRAW, PASS, PILLAGE, Band, Keep, Move, Swap, Take, TakeTroll
from ethnos.state.phases import Question
from ethnos.state.view import View

DECENT_BAND = 3
"""The size of band that it plays for a marker."""
FINE_BAND = 4
"""The size of band that it plays even without one."""
DECENT_HORDE = 3


@frozen
class Wanderer:
    seed: str

    def choose(self, view: View) -> Move:
        moves = shuffled(view.legal_moves, self.seed, position_label(view))  # whim breaks every tie
        match view.question:
            case Question.ACTION:
                return _act(view, moves)
            case Question.NEXT_BAND:
                return _best_band(view, moves) or PASS
            case Question.KEEP:
                return max((move for move in moves if isinstance(move, Keep)), key=lambda keep: len(keep.cards))
            case Question.TROLL_TOKEN:
                return max((move for move in moves if isinstance(move, TakeTroll)), key=lambda troll: troll.value)
            case Question.SWAP:
                return max((move for move in moves if isinstance(move, Swap)), key=lambda swap: swap.band.size)
            case Question.WIZARD_DRAW:
                return DRAW
            case Question.PILLAGE:
                return PILLAGE if len(view.mover.horde) >= DECENT_HORDE else PASS
            case Question.FLIGHT | Question.BONUS_MARKER | Question.NOTHING:
                return moves[0]
            case _:
                assert_never(view.question)


def _act(view: View, moves: tuple[Move, ...]) -> Move:
    band = _best_band(view, moves)
    if band and (DRAW not in moves or band.size >= (DECENT_BAND if _places(view, band) else FINE_BAND)):
        return band
    takes = (move for move in moves if isinstance(move, Take) and _joins_a_largest_band(view, move.card))
    return next(takes, DRAW)


def _best_band(view: View, moves: tuple[Move, ...]) -> Band | None:
    bands = [move for move in moves if isinstance(move, Band)]
    return max(bands, key=lambda band: (band.size, _places(view, band), band_glory(view.rules, band)), default=None)


def _places(view: View, band: Band) -> bool:
    return bool(marker_targets(view, view.turn, band))


def _joins_a_largest_band(view: View, card: Card) -> bool:
    bands = possible_bands(view.rules, view.hand)
    largest = max((band.size for band in bands), default=0)
    return not bands or any(belong_together(view.rules, (*band.cards, card)) for band in bands if band.size == largest)
