from tests.builders import ALTHEA, RHEA, after, conquest, options, position


def test_a_player_has_25_markers_or_24_with_merfolk_in_the_game():
    assert (position().markers_left(0), position(tribes="merfolk").markers_left(0)) == (25, 24)


def test_the_last_marker_is_placed_and_then_no_more():
    assert after(position("elf:rhea", duris=(24,)), "band elf:rhea").markers_in(RHEA)[0] == 1
    assert after(position("elf:rhea", duris=(25,)), "band elf:rhea").markers_in(RHEA)[0] == 0


def test_the_horde_draws_on_the_same_supply():
    assert after(position("elf:rhea", duris=(24,), hordes=("ithys",)), "band elf:rhea").markers_in(RHEA)[0] == 0


def test_an_orcs_last_marker_goes_to_the_kingdom_and_not_the_horde():
    state = after(position("orc:rhea", duris=(24,)), "band orc:rhea")
    assert (state.markers_in(RHEA)[0], state.players[0].horde) == (1, ())


def test_an_orcs_last_marker_joins_the_horde_if_the_kingdom_takes_none():
    assert after(position("orc:rhea", rhea=(24,)), "band orc:rhea").players[0].horde == (RHEA,)


def test_a_wingfolk_with_no_marker_is_not_asked_where():
    assert after(position("wingfolk:rhea", duris=(25,)), "band wingfolk:rhea").to_move == 1


def test_a_centaur_with_no_marker_earns_no_second_band():
    assert after(position("centaur:rhea elf:duris", duris=(25,)), "band centaur:rhea").to_move == 1


def test_a_merfolks_last_marker_goes_home_and_the_bonus_is_lost():
    state = after(position("merfolk:rhea", duris=(23,), track=(2,)), "band merfolk:rhea")
    assert (state.markers_in(RHEA)[0], state.players[0].track, state.to_move) == (1, 3, 1)


def test_of_two_bonus_markers_only_the_one_in_the_supply_is_asked_for():
    state = after(position("merfolk:rhea*5", duris=(22,), track=(2,)), "band merfolk:rhea*5")
    assert "place althea" in options(state)
    state = after(state, "place althea")
    assert (state.markers_in(ALTHEA)[0], state.to_move) == (1, 1)


def test_a_lost_bonus_marker_does_not_pass_to_the_next_player():
    state = position("merfolk:rhea", "merfolk:rhea", duris=(24,), track=(2, 18))
    assert after(state, "band merfolk:rhea", "band merfolk:rhea").to_move == 2


def test_there_is_no_ousting_without_a_marker_to_place():
    assert after(conquest("orc:rhea*4", duris=(24,), rhea=(0, 3, 2)), "band orc:rhea*4").markers_in(RHEA) == (1, 2, 2)
    assert after(conquest("orc:rhea*4", duris=(25,), rhea=(0, 3, 2)), "band orc:rhea*4").markers_in(RHEA) == (0, 3, 2)
