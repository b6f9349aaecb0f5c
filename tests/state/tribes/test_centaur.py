from tests.builders import DURIS, RHEA, STRATON, after, cards, options, position

HAND = "centaur:straton centaur:rhea orc:rhea elf:duris"


def test_a_band_that_places_a_marker_may_be_followed_by_another():
    state = after(position("centaur:straton orc:rhea elf:duris"), "band centaur:straton")
    assert options(state) == {"band orc:rhea", "band elf:duris", "pass"}
    assert state.display == ()


def test_the_second_band_may_be_declined():
    state = after(position("centaur:straton orc:rhea"), "band centaur:straton", "pass")
    assert (state.display, state.to_move) == (cards("orc:rhea"), 1)


def test_a_band_that_places_no_marker_ends_the_turn():
    assert after(position(HAND, straton=(1,)), "band centaur:straton").to_move == 1


def test_nothing_is_asked_when_no_card_left_can_lead():
    state = after(position("centaur:straton skeleton*2"), "band centaur:straton")
    assert (state.display, state.to_move) == (cards("skeleton*2"), 1)


def test_centaurs_chain_and_discard_once():
    state = after(position(HAND), "band centaur:straton", "band centaur:rhea")
    assert (state.display, state.to_move) == ((), 0)
    state = after(state, "band orc:rhea")
    assert [state.markers_in(kingdom)[0] for kingdom in (STRATON, RHEA, DURIS)] == [1, 1, 0]
    assert (state.display, state.to_move) == (cards("elf:duris"), 1)


def test_an_elf_that_follows_keeps_by_its_own_size():
    state = position("centaur:rhea*2 elf:duris orc:ithys orc:althea")
    state = after(state, "band centaur:rhea*2", "band elf:duris")
    assert options(state) == {"keep", "keep orc:ithys", "keep orc:althea"}


def test_a_wizard_that_follows_draws_by_its_own_size():
    state = position("centaur:rhea*2 wizard:duris", deck="orc:rhea orc:duris orc:ithys")
    assert after(state, "band centaur:rhea*2", "band wizard:duris", "draw").hands[0] == cards("orc:rhea")


def test_a_centaur_that_does_not_lead_has_no_power():
    assert after(position(HAND), "band orc:rhea centaur:rhea").to_move == 1
