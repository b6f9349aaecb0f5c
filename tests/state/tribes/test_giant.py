import pytest

from tests.builders import after, age_ended, position


def test_the_first_giant_band_takes_the_token_and_two_glory():
    state = after(position("giant:rhea"), "band giant:rhea")
    assert (state.giant_holder, state.glory) == (0, (2, 0, 0))


def test_an_equal_band_does_not_take_the_token():
    state = after(position("giant:rhea*2", "giant:duris*2"), "band giant:rhea*2", "band giant:duris*2")
    assert (state.giant_holder, state.glory) == (0, (2, 0, 0))


@pytest.mark.parametrize(("size", "glory"), [(1, 0), (2, 0), (3, 2)])
def test_the_holder_gains_again_only_by_beating_their_own_band(size, glory):
    state = position("giant:rhea*3", bands=("giant:duris*2",), giant_holder=0)
    assert after(state, f"band giant:rhea*{size}").glory[0] == glory


def test_only_giant_led_bands_must_be_beaten_and_skeletons_count():
    state = position("giant:rhea skeleton", bands=("", "giant:duris, orc:rhea giant:rhea*2"), giant_holder=1)
    assert after(state, "band giant:rhea skeleton").giant_holder == 0


@pytest.mark.parametrize(("players", "age", "bonus"), [(2, 1, 2), (3, 2, 5), (4, 1, 2), (5, 2, 4), (6, 3, 6)])
def test_the_holder_gains_a_bonus_when_the_age_ends(players, age, bonus):
    state = age_ended(position(players=players, age=age, bands=("", "giant:rhea"), giant_holder=1))
    assert state.glory[:2] == (0, bonus)


def test_the_token_goes_back_between_ages():
    assert age_ended(position(bands=("giant:rhea",), giant_holder=0)).giant_holder is None
