import pickle
import subprocess
import sys

from ethnos import play, view
from ethnos.bots import make_bot
from ethnos.coach.review import costliest, finest, judge
from ethnos.coach.verdicts import BestMove, Mistake
from ethnos.state.messages import message
from ethnos.state.moves import DRAW, PASS, Band
from tests.bots.games import bot_game, case
from tests.bots.test_choices import table

BOTS = ("master", "wanderer")
WHY = message("It is your only move.")


def review(turns):
    mine = [(view(state, 0), move, number) for number, (state, move) in enumerate(turns, 1) if state.turn == 0]
    return [judge(*decision) for decision in mine]


def test_a_well_played_game_has_no_mistakes_and_a_best_move():
    turns, _ = bot_game(*BOTS)
    verdicts = review(turns)
    assert costliest(verdicts) == ()
    best = finest(verdicts)
    assert turns[best.move - 1][1] == best.played != best.worse


def test_a_blunder_planted_in_a_well_played_game_is_found():
    turns, _ = bot_game(*BOTS)
    bands = [index for index, (state, move) in enumerate(turns) if state.turn == 0 and isinstance(move, Band)]
    index = max(bands, key=lambda index: turns[index][1].size)
    state, band = turns[index]
    blunder = Band(band.cards[:1])
    spoilt = [(state, blunder)]
    for _ in range(12):
        state, _ = play(*spoilt[-1])
        if not state.is_over:
            spoilt.append((state, make_bot(BOTS[state.turn], 1).choose(view(state, state.turn))))

    (mistake,) = costliest(review(spoilt))
    assert (mistake.move, mistake.played) == (1, blunder)
    assert mistake.cost > 5


def test_a_decision_and_its_verdict_can_cross_to_another_process():
    state, _ = bot_game(*BOTS)[0][0]
    sent = view(state, state.turn), Mistake(1, DRAW, Band(state.hand), 2.5, WHY, "idea")
    assert pickle.loads(pickle.dumps(sent)) == sent


def test_the_five_costliest_mistakes_are_listed_worst_first():
    mistakes = [
        Mistake(number, PASS, DRAW, cost, WHY, str(number)) for number, cost in enumerate((3, 9, 2, 4, 9, 5, 2.5), 1)
    ]
    assert [mistake.move for mistake in costliest(mistakes)] == [2, 5, 6, 4, 1]


def test_an_idea_that_is_missed_turn_after_turn_is_listed_once():
    states = [table(f"halfling:rhea*4 halfling:duris*2 {more}", deck_size=1) for more in ("", "troll:ithys")]
    verdicts = [judge(view(state, 0), DRAW, number) for number, state in enumerate(states, 1)]
    assert [type(verdict) for verdict in verdicts] == [Mistake, Mistake]
    assert len(costliest(verdicts)) == 1


def test_drawing_a_certain_loss_comes_first_whatever_it_cost_in_glory():
    state = [state for state in case("draws-a-loss").states if state.to_move == 0][-1]
    first, _ = costliest([Mistake(1, PASS, DRAW, 50, WHY, ""), judge(view(state, 0), DRAW, 2)])
    assert (first.move, str(first.why)) == (2, "Drawing would end the game, and you would lose.")


def test_the_best_move_is_one_that_was_not_obvious_if_there_is_any():
    moves = [BestMove(number, DRAW, PASS, gain, WHY, is_obvious=gain > 5) for number, gain in enumerate((1, 9, 3))]
    assert (finest(moves).move, finest(moves[1:2]).move, finest([None])) == (2, 1, None)


def test_the_screens_that_ask_for_hints_and_reviews_leave_numpy_to_the_worker():
    code = "import sys, ethnos.scenes.play.scene, ethnos.scenes.replay.review; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
