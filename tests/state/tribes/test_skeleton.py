import pytest

from tests.builders import RHEA, after, age_ended, band, conquest, options, position, why_not


def test_skeletons_fit_a_band_of_one_tribe_or_one_kingdom():
    moves = options(position("orc:rhea orc:duris elf:rhea skeleton"))
    assert {"band orc:rhea orc:duris skeleton", "band orc:rhea elf:rhea skeleton"} <= moves


def test_a_skeleton_never_leads():
    assert options(position("skeleton*2 orc:rhea")) == {
        "draw",
        "band orc:rhea",
        "band orc:rhea skeleton",
        "band orc:rhea skeleton skeleton",
    }


def test_skeletons_count_towards_a_marker():
    state = position("dwarf:rhea skeleton*2", rhea=(2,))
    assert after(state, "band dwarf:rhea skeleton*2").markers_in(RHEA)[0] == 3


def test_skeletons_are_removed_before_bands_score():
    assert age_ended(position(bands=("orc:rhea*2 skeleton*8",))).glory[0] == 1


@pytest.mark.parametrize("table", [position, conquest])
def test_ten_skeletons_have_the_one_move_of_laying_them_all_down(table):
    assert options(table("skeleton*10", display="orc:rhea")) == {"band" + " skeleton" * 10}


def test_ten_skeletons_bring_no_marker_power_or_glory():
    state = after(position("skeleton*10"), "band skeleton*10")
    assert (state.hands[0], state.players[0].bands, state.to_move) == ((), (band("skeleton*10"),), 1)
    assert state.markers_left(0) == 25
    assert age_ended(state).glory == (0, 0, 0)


def test_nine_skeletons_must_recruit():
    assert options(position("skeleton*9")) == {"draw"}


@pytest.mark.parametrize(
    ("hand", "text"),
    [
        ("skeleton*10", "band skeleton*9"),
        ("skeleton*9 orc:rhea", "band skeleton*9"),
        ("skeleton*9 orc:rhea", "band skeleton*9 orc:rhea"),
    ],
)
def test_no_other_band_goes_without_a_leader(hand, text):
    assert why_not(position(hand), text) == "A Skeleton cannot lead a band."
