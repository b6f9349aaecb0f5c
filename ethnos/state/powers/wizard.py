"""Wizards: after the discard, as many cards may be drawn as the band has."""

from typing import assert_never

from ethnos.state.cards import Cards
from ethnos.state.decision import Decision, TurnStage
from ethnos.state.deck import draw
from ethnos.state.game import State, Step, decline
from ethnos.state.messages import Message, counted, message
from ethnos.state.moves import DRAW, PASS, Draw, Pass
from ethnos.state.phases import Question
from ethnos.state.powers.power import Power
from ethnos.state.table import Table


class Wizard(Power):
    question_after_discard = Question.WIZARD_DRAW

    def preview(self, table: Table, rest: Cards, placed_marker: bool) -> Message:
        return counted("You may then draw {n} card.", "You may then draw {n} cards.", table.band.size)


class WizardDraw(Decision[Draw | Pass]):
    kinds = (Draw, Pass)
    reminder = message("First draw the Wizard's cards, or pass.")

    def answers(self, table: Table, hand: Cards) -> tuple[Draw | Pass, ...]:
        return DRAW, PASS

    def answer(self, state: State, move: Draw | Pass) -> tuple[Step, TurnStage]:
        match move:
            case Draw():
                return draw(state, state.band.size), TurnStage.END_TURN
            case Pass():
                return decline(state), TurnStage.END_TURN
            case _:
                assert_never(move)
