"""Which `Decision` holds the rules of each question."""

from typing import Any, Never, assert_never

from ethnos.state.action import Action
from ethnos.state.cards import Cards
from ethnos.state.decision import Decision, TurnStage
from ethnos.state.game import State, Step
from ethnos.state.messages import message
from ethnos.state.phases import Question
from ethnos.state.powers import centaur, elf, fairy, merfolk, orc, troll, wingfolk, wizard
from ethnos.state.table import Table


class GameOver(Decision[Never]):
    kinds = ()
    reminder = message("The game is over.")

    def answers(self, table: Table, hand: Cards) -> tuple[()]:
        return ()

    def answer(self, state: State, move: Never) -> tuple[Step, TurnStage]:
        assert_never(move)


def _decision(question: Question) -> Decision[Any]:
    match question:
        case Question.ACTION:
            return Action()
        case Question.FLIGHT:
            return wingfolk.Flight()
        case Question.NEXT_BAND:
            return centaur.NextBand()
        case Question.KEEP:
            return elf.Keeping()
        case Question.BONUS_MARKER:
            return merfolk.BonusMarker()
        case Question.TROLL_TOKEN:
            return troll.TrollToken()
        case Question.SWAP:
            return fairy.Swapping()
        case Question.WIZARD_DRAW:
            return wizard.WizardDraw()
        case Question.PILLAGE:
            return orc.Pillaging()
        case Question.NOTHING:
            return GameOver()
        case _:
            assert_never(question)


DECISIONS = {question: _decision(question) for question in Question}
