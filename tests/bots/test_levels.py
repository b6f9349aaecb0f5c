import random
import subprocess
import sys
from hashlib import sha256

import pytest
from attrs import evolve

from ethnos import view
from ethnos.bots import make_bot
from ethnos.bots.levels import BOT_NAMES
from ethnos.state.invariants import redealt
from ethnos.state.phases import Question
from ethnos.state.rules import CLASSIC, CONQUEST
from tests.bots.games import RELEASED, bot_game, positions_of_every_question
from tests.builders import move, position

SHORT = {"ages": (1, 1, 1, 1, 1), "copies": 1, "halfling_copies": 1}
HOUSE_RULES = {
    "tiny hands": evolve(CLASSIC, **SHORT, hand_limit=2, opening_hand=0, display_per_player=0),
    "few markers": evolve(CLASSIC, **SHORT, markers=1, markers_with_merfolk=1, band_glory=(40, 99)),
    "one Dragon": evolve(CONQUEST, **SHORT, opening_hand=3, dragons_to_end_age=1, tribe_count=(12,) * 5),
}


@pytest.mark.parametrize(("name", "seed"), [("clever", "1"), (None, "1"), ("smart", 4.5), ("chaser", "")])
def test_a_bad_name_or_seed_is_refused(name, seed):
    with pytest.raises(ValueError, match=r"bot|seed"):
        make_bot(name, seed)


def test_importing_the_bots_loads_neither_arcade_nor_numpy():
    code = "import sys, ethnos.bots; sys.exit(bool({'arcade', 'numpy'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_bot_answers_every_question_legally_and_alike_however_the_hidden_cards_lie(name):
    states, bot = positions_of_every_question(), make_bot(name, 1)
    assert {state.question for state in states} == set(Question) - {Question.NOTHING}
    for state in states:
        choice = bot.choose(view(state, state.turn))
        assert choice in view(state, state.turn).legal_moves
        assert bot.choose(view(redealt(state, state.turn, random.Random(1)), state.turn)) == choice


@pytest.mark.parametrize("name", BOT_NAMES)
def test_a_bot_lays_down_ten_skeletons(name):
    assert make_bot(name, 1).choose(view(position("skeleton*10"), 0)) == move("band skeleton*10")


@pytest.mark.parametrize("rules", HOUSE_RULES.values(), ids=HOUSE_RULES)
def test_the_bots_finish_a_game_under_house_rules(rules):
    assert bot_game(*RELEASED, "master", rules=rules)[1].winners


def test_no_bot_adds_floats_with_sum_which_rounds_differently_from_python_3_12(monkeypatch):
    def whole_sum(values, start=0, plain_sum=sum):
        total = plain_sum(values, start)
        assert not isinstance(total, float)
        return total

    states = positions_of_every_question()[:4]
    with monkeypatch.context() as patch:
        patch.setattr("builtins.sum", whole_sum)
        for state in states:
            for name in ("smart", "master"):
                make_bot(name, 1).choose(view(state, state.turn))


def test_a_seed_gives_the_same_game_on_every_machine():
    turns, _ = bot_game(*RELEASED)
    assert sha256("\n".join(str(choice) for _, choice in turns).encode()).hexdigest()[:12] == "48171acffc8d"
