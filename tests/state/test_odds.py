"""The stated chance that a draw ends the Age, against the truth."""

from itertools import combinations
from statistics import fmean

import pytest
from attrs import evolve

from ethnos import new_game, view
from ethnos.state.cards import DRAGONS, SKELETON
from ethnos.state.deck import draw
from ethnos.state.odds import chance_age_ends, dragons_in_deck, safe_cards
from tests.builders import conquest, position, random_game


def every_pile(size, dragons):
    """Each way in which these Dragons can lie in a pile of this size."""
    for places in combinations(range(size), len(dragons)):
        yield tuple(dragons[places.index(place)] if place in places else SKELETON for place in range(size))


def ends_age(state, cards):
    return draw(state, cards)[0].age_ender is not None


def assert_exact(states, cards):
    """These states look alike and are equally likely."""
    assert chance_age_ends(view(states[0], 0), cards) == pytest.approx(fmean(ends_age(s, cards) for s in states))


@pytest.mark.parametrize("cards", [1, 2, 5, 10])
@pytest.mark.parametrize("drawn", [0, 1, 2])
@pytest.mark.parametrize("size", [3, 4, 9])
def test_in_the_bottom_half_of_a_classic_deck_the_chance_is_exact(size, drawn, cards):
    table = evolve(position(), dragons=DRAGONS[:drawn])
    assert_exact([evolve(table, deck=deck) for deck in every_pile(size, DRAGONS[drawn:])], cards)


@pytest.mark.parametrize("cards", [2, 3, 6])
def test_a_draw_that_crosses_into_the_bottom_half_is_exact(cards):
    table = position(players=6, rules=evolve(position().rules, copies=1, halfling_copies=1))
    # 36 allies less 18 dealt: the bottom half is 9 of them and the Dragons.
    assert_exact([evolve(table, deck=(SKELETON, SKELETON, *deck)) for deck in every_pile(12, DRAGONS)], cards)


@pytest.mark.parametrize("cards", [1, 2, 3, 4, 8])
@pytest.mark.parametrize("drawn", [0, 1, 2])
def test_before_conquests_reshuffle_only_the_sleeper_can_end_the_age(drawn, cards):
    table = evolve(conquest(discards="skeleton*4"), dragons=DRAGONS[:drawn], sleeper=DRAGONS[2])
    top = (SKELETON, *DRAGONS[drawn:2], SKELETON)
    truth = fmean(
        ends_age(evolve(table, deck=top + pile, discards=(), sleeper=None), cards)
        for pile in every_pile(5, DRAGONS[2:])
    )
    assert chance_age_ends(view(evolve(table, deck=top), 0), cards) == pytest.approx(truth)


@pytest.mark.parametrize("cards", [1, 2, 7])
def test_after_conquests_reshuffle_the_chance_is_exact(cards):
    assert_exact([evolve(conquest(dragons="ash fury"), deck=deck) for deck in every_pile(6, DRAGONS[2:])], cards)


def test_an_age_that_has_ended_cannot_end_again():
    assert chance_age_ends(view(position(dragons="ash fury storm", deck="elf:rhea"), 0)) == 0


def test_the_top_half_of_a_classic_deck_is_safe():
    state = new_game(3, "42", tribes=["centaur", "dwarf", "elf", "orc", "wizard"])
    assert safe_cards(view(state, 0)) == (60 - 9) // 2


@pytest.mark.parametrize("rules", ["classic", "conquest"])
def test_in_real_games_what_is_called_safe_or_certain_is_so(rules):
    for players in range(2, 7):
        for state in random_game(new_game(players, "odds", rules), players):
            if state.age_ender is None:
                seen = view(state, 0)
                assert dragons_in_deck(seen) == sum(card in DRAGONS for card in state.deck)
                assert not any(card in DRAGONS for card in state.deck[: safe_cards(seen)])
                assert chance_age_ends(seen, 3) != (0 if ends_age(state, 3) else 1)
