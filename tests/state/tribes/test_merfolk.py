import pytest

from ethnos.state.cards import KINGDOMS
from tests.builders import DURIS, after, age_ended, options, position


def bonus_markers_earned(start, size):
    state, earned = after(position("merfolk:rhea*10", track=(start,)), f"band merfolk:rhea*{size}"), 0
    while state.to_move == 0:
        state, earned = after(state, "place duris"), earned + 1
    assert state.markers_in(DURIS)[0] == earned
    return earned


def track_glory(track, **rest):
    return age_ended(position(players=len(track), tribes="merfolk", track=track, **rest)).glory


def test_the_band_advances_its_size_even_without_a_marker():
    assert after(position("merfolk:rhea skeleton", rhea=(5,)), "band merfolk:rhea skeleton").players[0].track == 2


def test_the_track_stops_at_eighteen():
    assert after(position("merfolk:rhea*4", track=(16,)), "band merfolk:rhea*4").players[0].track == 18


@pytest.mark.parametrize(
    ("start", "size", "earned"),
    [(0, 2, 0), (0, 3, 1), (2, 2, 1), (3, 3, 0), (6, 1, 1), (11, 1, 1), (12, 5, 0), (17, 5, 1), (18, 3, 0), (2, 10, 3)],
)
def test_each_bonus_space_pays_once_when_reached_or_passed(start, size, earned):
    assert bonus_markers_earned(start, size) == earned


def test_a_bonus_marker_goes_anywhere_whatever_is_there():
    state = after(position("merfolk:rhea", track=(2,), duris=(9,)), "band merfolk:rhea")
    assert options(state) == {f"place {kingdom!s}" for kingdom in KINGDOMS}


@pytest.mark.parametrize(
    ("track", "age", "glory"),
    [
        ((5, 3, 1), 1, (1, 0, 0)),
        ((5, 3, 1), 2, (3, 1, 0)),
        ((5, 3, 2, 1), 2, (2, 1, 0, 0)),
        ((5, 3, 2, 1), 3, (4, 2, 1, 0)),
        ((5, 5, 2, 1), 3, (3, 3, 1, 0)),
    ],
)
def test_the_track_scores_like_a_kingdom(track, age, glory):
    assert track_glory(track, age=age) == glory


def test_space_zero_counts_as_absent():
    assert track_glory((5, 0, 0, 0), age=3) == (4, 0, 0, 0)


def test_trolls_break_ties_on_the_track():
    assert track_glory((4, 4, 0), age=2, trolls=((), (1,))) == (1, 3, 0)


def test_the_two_player_prizes_apply_to_the_track():
    assert track_glory((4, 1), age=2) == (3, 0)
    assert track_glory((4, 0), age=2) == (4, 0)


def test_the_track_is_never_reset():
    assert age_ended(position(tribes="merfolk", track=(5,))).players[0].track == 5
