from ethnos.state.cards import TRIBES
from ethnos.state.decision import Decision
from ethnos.state.messages import message
from ethnos.state.moves import TakeTroll
from ethnos.state.powers import POWERS
from tests.builders import position


def test_every_tribe_has_a_power():
    assert tuple(POWERS) == TRIBES


def test_a_new_question_refuses_whatever_it_does_not_list():
    class OnlyOne(Decision):
        reminder = message("Take the 1.")

        def answers(self, table, hand):
            return (TakeTroll(1),)

        def answer(self, state, move):
            raise NotImplementedError

    refusals = [OnlyOne().refusal(position(), (), TakeTroll(value)) for value in (1, 2)]
    assert refusals == [None, OnlyOne.reminder]
