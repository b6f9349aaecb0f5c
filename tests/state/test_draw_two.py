import pytest
from attrs import evolve

from ethnos.state.rules import CLASSIC, CONQUEST
from tests.builders import after, position

DECK = "orc:rhea*2 orc:duris*2"


def drawn(hand="", rules=CLASSIC, count=2, deck=DECK, **table):
    state = position(hand, rules=evolve(rules, empty_display_draw=count), deck=deck, **table)
    return len(after(state, "draw").hands[0]) - len(state.hand)


@pytest.mark.parametrize("count", [1, 2, 3])
def test_an_empty_display_draws_that_many(count):
    assert drawn(count=count) == count


def test_with_a_card_on_display_one_is_drawn():
    assert drawn(display="elf:rhea") == 1


def test_the_hand_limit_leaves_less_room():
    assert drawn("skeleton*9") == 1


@pytest.mark.parametrize(("count", "cards"), [(1, 2), (2, 2), (3, 3)])
def test_under_the_storm_banner_the_larger_number_holds(count, cards):
    assert drawn(rules=CONQUEST, count=count, dragons="storm") == cards


def test_the_number_is_fixed_when_the_draw_begins():
    assert drawn(rules=evolve(CONQUEST, storm_draw=3), deck=f"storm {DECK}") == 2


def test_a_wizard_draws_as_before():
    state = position("wizard:rhea", rules=evolve(CLASSIC, empty_display_draw=3), deck=DECK)
    assert len(after(state, "band wizard:rhea", "draw").hands[0]) == 1
