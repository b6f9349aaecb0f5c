"""Buttons for the questions that are answered with neither cards nor kingdoms."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from ethnos.language import tr, trn
from ethnos.state.moves import DRAW, PASS, PILLAGE, Move, TakeTroll
from ethnos.state.phases import Question
from ethnos.state.view import View
from ethnos.ui.spots import MAIN_KEY
from ethnos.ui.widgets import Button

WIZARD_DRAW = "wizard draw"


def answer_buttons(view: View, attempt: Callable[[Move], object]) -> list[Button]:
    match view.question:
        case Question.TROLL_TOKEN:
            takes = [move for move in view.legal_moves if isinstance(move, TakeTroll)]
            best = max(takes, key=lambda move: move.value)
            return [
                Button(move, str(move.value), partial(attempt, move), "token/troll", _keys(move, best))
                for move in takes
            ]
        case Question.WIZARD_DRAW:
            label = trn("Draw {n} card", "Draw {n} cards", view.band.size)
            return [
                Button(PASS, tr("Pass"), partial(attempt, PASS), keys=("p",)),
                Button(WIZARD_DRAW, label, partial(attempt, DRAW), "ui/deck", (MAIN_KEY,)),
            ]
        case Question.PILLAGE:
            return [
                Button(PASS, tr("Keep the horde"), partial(attempt, PASS), keys=("p",)),
                Button(PILLAGE, tr("Pillage"), partial(attempt, PILLAGE), "power/orc", (MAIN_KEY,)),
            ]
        case Question.SWAP:
            return [Button(PASS, tr("Pass"), partial(attempt, PASS), keys=("p",))]
        case (
            Question.ACTION
            | Question.NEXT_BAND
            | Question.KEEP
            | Question.FLIGHT
            | Question.BONUS_MARKER
            | Question.NOTHING
        ):
            return []
        case _:
            assert_never(view.question)


def _keys(move: TakeTroll, best: TakeTroll) -> tuple[str, ...]:
    return (str(move.value), MAIN_KEY) if move == best else (str(move.value),)
