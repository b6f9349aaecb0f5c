import pytest

from tests.builders import RHEA, after, age_ended, position


@pytest.mark.parametrize(("own", "then"), [(1, 2), (2, 3), (3, 3)])
def test_the_band_counts_one_more_for_its_marker(own, then):
    assert after(position("minotaur:rhea*2", rhea=(own,)), "band minotaur:rhea*2").markers_in(RHEA)[0] == then


def test_the_bonus_helps_against_both_players_markers():
    state = position("minotaur:rhea*2", players=2, rhea=(1, 1))
    assert after(state, "band minotaur:rhea*2").markers_in(RHEA) == (2, 1)


def test_a_minotaur_that_does_not_lead_adds_nothing():
    state = position("dwarf:rhea minotaur:rhea", rhea=(2,))
    assert after(state, "band dwarf:rhea minotaur:rhea").markers_in(RHEA)[0] == 2


def test_the_band_scores_by_its_real_size():
    assert age_ended(position(bands=("minotaur:rhea*2",))).glory == (1, 0, 0)
