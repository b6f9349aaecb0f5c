import pickle
import subprocess
import sys

from ethnos import play, view
from ethnos.bots import make_bot
from ethnos.bots.review import Mistake, costliest, judge
from ethnos.state.moves import DRAW, PASS, Band
from tests.bots.games import RELEASED, bot_game

SMART = RELEASED.index("smart")


def review(turns):
    mine = [(view(state, SMART), move, number) for number, (state, move) in enumerate(turns, 1) if state.turn == SMART]
    return costliest(filter(None, (judge(*decision) for decision in mine)))


def test_a_well_played_game_has_no_mistakes():
    assert review(bot_game(*RELEASED)[0]) == ()


def test_a_blunder_planted_in_a_well_played_game_is_found():
    turns, _ = bot_game(*RELEASED)
    bands = [index for index, (state, move) in enumerate(turns) if state.turn == SMART and isinstance(move, Band)]
    index = max(bands, key=lambda index: turns[index][1].size)
    state, band = turns[index]
    blunder = Band(band.cards[:1])
    spoilt = [*turns[:index], (state, blunder)]
    for _ in range(12):
        state, _ = play(*spoilt[-1])
        if not state.is_over:
            spoilt.append((state, make_bot(RELEASED[state.turn], 1).choose(view(state, state.turn))))

    (mistake,) = review(spoilt)
    assert (mistake.move, mistake.played) == (index + 1, blunder)
    assert mistake.cost > 5


def test_a_decision_and_its_verdict_can_cross_to_another_process():
    state, _ = bot_game(*RELEASED)[0][0]
    sent = view(state, state.turn), Mistake(1, DRAW, Band(state.hand), 2.5)
    assert pickle.loads(pickle.dumps(sent)) == sent


def test_the_five_costliest_mistakes_are_listed_worst_first():
    mistakes = [Mistake(number, PASS, DRAW, cost) for number, cost in enumerate((3, 9, 2, 4, 9, 5, 2.5), 1)]
    assert [mistake.move for mistake in costliest(mistakes)] == [2, 5, 6, 4, 1]


def test_the_screens_that_ask_for_hints_and_reviews_leave_numpy_to_the_worker():
    code = "import sys, ethnos.scenes.play.scene, ethnos.scenes.after.review; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
