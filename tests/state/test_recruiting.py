from tests.builders import after, cards, options, position


def test_a_card_taken_from_the_display_is_not_replaced():
    state = after(position(display="elf:rhea orc:duris", deck="troll:ithys"), "take elf:rhea")
    assert (state.hands[0], state.display, state.to_move) == (cards("elf:rhea"), cards("orc:duris"), 1)


def test_identical_display_cards_are_one_move():
    assert options(position(display="elf:rhea*2")) == {"take elf:rhea", "draw"}


def test_drawing_takes_the_top_card():
    state = after(position(deck="troll:ithys elf:rhea"), "draw")
    assert (state.hands[0], state.deck, state.to_move) == (cards("troll:ithys"), cards("elf:rhea"), 1)


def test_nine_cards_may_recruit_and_ten_must_play_a_band():
    assert options(position("skeleton*9", display="elf:rhea")) == {"take elf:rhea", "draw"}
    assert all(text.startswith("band") for text in options(position("skeleton*9 orc:rhea", display="elf:rhea")))


def test_dragons_are_set_aside_and_the_player_draws_again():
    state = after(position(deck="fury ash elf:rhea storm"), "draw")
    assert (state.dragons, state.hands[0], state.age) == (cards("fury ash"), cards("elf:rhea"), 1)


def test_classic_dragons_raise_no_banner():
    state = after(position(deck="ash storm elf:rhea*2"), "draw")
    assert state.scorched is None
    assert after(state, "draw").hands[1] == cards("elf:rhea")


def test_the_third_dragon_ends_the_age_at_once():
    state = after(position(deck="storm elf:rhea", dragons="ash fury", hordes=("rhea",)), "draw")
    assert (state.hands[0], options(state)) == ((), {"pillage", "pass"})


def test_the_classic_display_has_no_limit():
    state = after(position("orc:rhea elf:duris*2", display="skeleton*12"), "band orc:rhea")
    assert (len(state.display), state.discards) == (14, ())


def test_the_turn_passes_from_the_last_seat_to_the_first():
    assert after(position(deck="elf:rhea", turn=2), "draw").to_move == 0
