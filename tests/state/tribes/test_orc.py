import pytest

from ethnos.state.cards import KINGDOMS
from tests.builders import DURIS, RHEA, after, age_ended, options, position


def test_a_marker_joins_the_horde_unasked_and_comes_from_the_supply():
    state = after(position("orc:rhea"), "band orc:rhea")
    assert (state.players[0].horde, state.markers_left(0), state.to_move) == ((RHEA,), 23, 1)


def test_the_horde_grows_even_when_the_kingdom_takes_no_marker():
    assert after(position("orc:rhea", rhea=(4,)), "band orc:rhea").players[0].horde == (RHEA,)


def test_a_filled_space_takes_no_second_marker():
    assert after(position("orc:rhea", hordes=("rhea",)), "band orc:rhea").players[0].horde == (RHEA,)


@pytest.mark.parametrize(("size", "glory"), [(1, 1), (2, 3), (3, 6), (4, 10), (5, 15), (6, 20)])
def test_pillaging_pays_by_the_horde_and_returns_its_markers(size, glory):
    state = after(age_ended(position(hordes=(" ".join(map(str, KINGDOMS[:size])),))), "pillage")
    assert (state.glory[0], state.players[0].horde, state.markers_left(0)) == (glory, (), 25)


def test_a_horde_that_does_not_pillage_stays():
    state = after(age_ended(position(hordes=("duris rhea",))), "pass")
    assert (state.age, state.glory[0], state.players[0].horde) == (2, 0, (DURIS, RHEA))


def test_hordes_decide_clockwise_from_whoever_drew_the_last_dragon():
    state, asked = age_ended(position(players=4, hordes=("rhea", "rhea", "rhea", ""), turn=2)), []
    while state.age == 1:
        assert options(state) == {"pillage", "pass"}
        asked.append(state.to_move)
        state = after(state, "pass")
    assert asked == [2, 0, 1]


def test_after_the_last_age_every_horde_pillages_unasked():
    state = age_ended(position(age=2, hordes=("rhea", "", "rhea duris")))
    assert (state.is_over, state.glory) == (True, (1, 0, 3))
