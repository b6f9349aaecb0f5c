from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ethnos.state.bands import band_glory
from ethnos.state.cards import SKELETON, in_order
from ethnos.state.hands import possible_bands
from ethnos.state.moves import Band
from ethnos.state.rules import CLASSIC, CONQUEST
from tests.builders import DURIS, RHEA, after, band, cards, options, position


def test_a_band_shares_a_tribe_or_a_kingdom_and_any_card_may_lead():
    assert options(position("elf:rhea elf:duris orc:rhea")) == {
        "draw",
        "band elf:rhea",
        "band elf:duris",
        "band orc:rhea",
        "band elf:rhea elf:duris",
        "band elf:duris elf:rhea",
        "band elf:rhea orc:rhea",
        "band orc:rhea elf:rhea",
    }


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(cards("elf:rhea elf:duris orc:rhea orc:duris troll:rhea skeleton")), max_size=8),
    st.sampled_from([CLASSIC, CONQUEST]),
)
def test_every_band_in_a_hand_is_listed_once(hand, rules):
    expected = set()
    for size in range(len(hand) + 1):
        for chosen in combinations(hand, size):
            living = [card for card in chosen if card is not SKELETON]
            one_kingdom = rules is CLASSIC and len({card.kingdom for card in living}) == 1
            if one_kingdom or len({card.tribe for card in living}) == 1:
                expected |= {
                    Band((card, *chosen[:i], *chosen[i + 1 :])) for i, card in enumerate(chosen) if card in living
                }
    assert sorted(possible_bands(rules, in_order(hand)), key=str) == sorted(expected, key=str)


def test_the_marker_goes_to_the_leaders_kingdom():
    state = after(position("dwarf:rhea dwarf:duris"), "band dwarf:duris dwarf:rhea")
    assert (state.markers_in(DURIS)[0], state.markers_in(RHEA)[0]) == (1, 0)


def test_a_band_too_small_for_a_marker_is_still_played():
    state = after(position("dwarf:rhea", rhea=(1,)), "band dwarf:rhea")
    assert (state.players[0].bands, state.markers_in(RHEA)[0]) == ((band("dwarf:rhea"),), 1)


@pytest.mark.parametrize(("size", "glory"), [(1, 0), (2, 1), (3, 3), (4, 6), (5, 10), (6, 15), (10, 15)])
def test_a_band_scores_by_its_size(size, glory):
    assert band_glory(CLASSIC, band(f"elf:rhea*{size}")) == glory
