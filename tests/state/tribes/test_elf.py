from tests.builders import after, cards, options, position

ASKED = after(position("elf:rhea*2 orc:duris*2 troll:ithys"), "band elf:rhea*2")


def test_up_to_as_many_cards_as_the_band_has_may_be_kept():
    assert options(ASKED) == {
        "keep",
        "keep orc:duris",
        "keep troll:ithys",
        "keep orc:duris orc:duris",
        "keep orc:duris troll:ithys",
    }


def test_kept_cards_stay_in_hand_and_the_rest_go_to_the_display():
    state = after(ASKED, "keep orc:duris troll:ithys")
    assert (state.hands[0], state.display, state.to_move) == (cards("orc:duris troll:ithys"), cards("orc:duris"), 1)


def test_keeping_may_be_declined():
    state = after(ASKED, "keep")
    assert (state.hands[0], state.display) == ((), cards("orc:duris*2 troll:ithys"))


def test_the_whole_hand_may_be_kept():
    state = after(position("elf:rhea orc:duris"), "band elf:rhea", "keep orc:duris")
    assert (state.hands[0], state.display) == (cards("orc:duris"), ())


def test_nothing_is_asked_of_an_empty_hand():
    assert after(position("elf:rhea"), "band elf:rhea").to_move == 1


def test_the_power_works_without_a_marker():
    assert "keep orc:duris" in options(after(position("elf:rhea orc:duris", rhea=(3,)), "band elf:rhea"))
