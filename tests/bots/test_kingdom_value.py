import pytest
from attrs import evolve

from ethnos import view
from ethnos.bots.heuristic.kingdom_value import NEVER, BoardValue, Horizon, expected_lead
from ethnos.bots.heuristic.weights import tuned_weights
from tests.builders import ALTHEA, DURIS, PELAGON, RHEA, cards, conquest, position

SCORING_NOW = Horizon(age=2, age_left=0, drift=1, arrival=1, duel=False)


def board(state):
    return BoardValue(view(evolve(state, deck=cards("elf:rhea*30 ash fury storm")), 0), 0, tuned_weights())


@pytest.mark.parametrize(("markers", "lead"), [((3, 2, 1), 4 - 1), ((2, 3, 1), 2 - 2), ((0, 3, 1), 0 - 3)])
def test_at_the_end_of_the_game_a_lead_is_the_prize_less_the_mean_of_the_rivals(markers, lead):
    assert expected_lead(SCORING_NOW, (2, 4), markers, (0, 0)) == pytest.approx(lead, abs=0.05)


def test_a_lone_player_of_two_expects_both_tokens():
    assert expected_lead(SCORING_NOW._replace(duel=True), (2, 4), (1, 0), (0,)) == pytest.approx(6, abs=0.05)


def test_a_marker_is_worth_more_in_a_close_kingdom_than_in_one_that_is_lost_or_won():
    worth = board(position(tokens=(4, 8), rhea=(2, 2, 2), duris=(1, 6, 6), althea=(6, 1, 1))).marker_worth
    assert worth[RHEA] > max(worth[DURIS], worth[ALTHEA])


def test_only_a_flying_band_can_place_out_of_reach():
    seen = board(conquest(rhea=(1,)))
    assert (seen.needed[RHEA], seen.needed[PELAGON], seen.needed_flying[PELAGON]) == (2, NEVER, 2)
