from tests.builders import DURIS, RHEA, after, cards, options, position

CROWDED = dict.fromkeys(("althea", "duris", "ithys", "pelagon", "straton"), (1,))


def test_the_marker_goes_to_any_kingdom_for_which_the_band_is_large_enough():
    state = after(
        position("wingfolk:rhea*2", althea=(2,), duris=(1,), ithys=(3,), pelagon=(0, 5)), "band wingfolk:rhea*2"
    )
    assert options(state) == {"place duris", "place pelagon", "place rhea", "place straton"}


def test_one_marker_is_placed_and_then_the_hand_is_discarded():
    state = after(position("wingfolk:rhea orc:ithys"), "band wingfolk:rhea", "place duris")
    assert (state.markers_in(DURIS)[0], state.markers_in(RHEA)[0]) == (1, 0)
    assert (state.display, state.to_move) == (cards("orc:ithys"), 1)


def test_a_lone_choice_is_still_asked():
    assert options(after(position("wingfolk:duris", **CROWDED), "band wingfolk:duris")) == {"place rhea"}


def test_nothing_is_asked_when_no_kingdom_would_take_the_marker():
    assert after(position("wingfolk:duris", rhea=(1,), **CROWDED), "band wingfolk:duris").to_move == 1


def test_with_two_players_the_rivals_markers_count_too():
    assert "place rhea" not in options(after(position("wingfolk:rhea", players=2, rhea=(0, 1)), "band wingfolk:rhea"))
