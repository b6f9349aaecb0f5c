from tests.builders import after, cards, options, position


def asked(deck, **rest):
    return after(position("wizard:rhea*2 elf:duris", deck=deck, **rest), "band wizard:rhea*2")


def test_the_draw_is_offered_after_discarding():
    state = asked("orc:rhea*2")
    assert (state.hands[0], state.display, options(state)) == ((), cards("elf:duris"), {"draw", "pass"})


def test_exactly_as_many_cards_as_the_band_has_are_drawn():
    state = after(asked("orc:rhea orc:duris orc:ithys"), "draw")
    assert (state.hands[0], state.to_move) == (cards("orc:duris orc:rhea"), 1)


def test_the_draw_may_be_declined():
    state = after(asked("orc:rhea*2"), "pass")
    assert (state.hands[0], state.deck, state.to_move) == ((), cards("orc:rhea*2"), 1)


def test_a_dragon_is_set_aside_and_replaced():
    state = after(asked("orc:rhea ash orc:duris"), "draw")
    assert (state.hands[0], state.dragons) == (cards("orc:duris orc:rhea"), cards("ash"))


def test_the_third_dragon_ends_the_age_and_the_band_counts():
    state = after(asked("orc:rhea storm orc:duris", dragons="ash fury", tokens=(4, 8)), "draw")
    assert (state.age, state.glory) == (2, (4 + 1, 0, 0))
