"""Positions with a plainly best move."""

import pytest
from attrs import evolve

from ethnos import view
from ethnos.bots import make_bot
from ethnos.state.cards import DRAGONS, without
from ethnos.state.deck import allies
from tests.builders import after, move, position

TRIBES = "dwarf halfling minotaur troll wingfolk"


@pytest.fixture(params=["chaser", "planner", "smart", "master"])
def choice(request):
    return lambda state: make_bot(request.param, 1).choose(view(state, 0))


def table(*hands, deck_size=None, **rest):
    """The other cards are in the deck. With a `deck_size`, only so many are, with the last Dragon."""
    state = position(*hands, tribes=TRIBES, tokens=(4, 8), **rest)
    unseen = without(allies(state.rules, state.tribes), sum(state.hands, state.display))
    if deck_size is None:
        return evolve(state, deck=unseen + DRAGONS)
    return evolve(state, deck=unseen[:deck_size] + DRAGONS[2:], discards=unseen[deck_size:], dragons=DRAGONS[:2])


def test_a_bot_takes_the_card_that_grows_its_band(choice):
    state = table("dwarf:rhea*2 dwarf:duris", display="troll:ithys dwarf:althea", rhea=(3,), duris=(3,))
    assert choice(state) == move("take dwarf:althea")


def test_a_bot_plays_its_band_when_the_last_dragon_is_near(choice):
    state = table("dwarf:rhea*2 dwarf:duris*2", display="troll:ithys", deck_size=1)
    assert choice(state).size == 4


def test_a_bot_leads_with_the_card_that_wins_a_kingdom(choice):
    state = table("troll:rhea*2 troll:duris*2", deck_size=1, age=2, rhea=(2, 2, 2), duris=(3, 0, 0), trolls=((), (6,)))
    assert choice(state) == move("band troll:rhea troll:rhea troll:duris*2")


def test_a_bot_flies_to_the_kingdom_within_its_grasp(choice):
    lost = dict.fromkeys(("althea", "duris", "ithys", "pelagon", "straton"), (0, 4, 4))
    state = table("wingfolk:duris*2", deck_size=3, age=2, rhea=(1, 1, 1), **lost)
    assert choice(after(state, "band wingfolk:duris*2")) == move("place rhea")


def test_a_bot_swaps_its_fairies_for_the_band_that_scores_most(choice):
    state = table("fairy:rhea*2 skeleton*2", bands=("", "dwarf:duris*2 dwarf:rhea*2, troll:ithys"), deck_size=9)
    assert choice(after(state, "band fairy:rhea*2 skeleton*2")) == move("swap 1 dwarf:duris*2 dwarf:rhea*2")


def test_a_bot_keeps_fairies_that_are_worth_more_than_the_band_on_offer(choice):
    state = table("fairy:rhea*2 fairy:duris*2 fairy:ithys", bands=("", "halfling:ithys"), deck_size=9)
    assert choice(after(state, "band fairy:rhea*2 fairy:duris*2 fairy:ithys")) == move("pass")


def test_the_wanderer_plays_three_cards_for_a_marker_and_otherwise_gathers_more():
    wanderer, hand = make_bot("wanderer", 1), "dwarf:rhea*2 troll:rhea"
    assert wanderer.choose(view(table(hand, display="halfling:rhea"), 0)).size == 3
    assert wanderer.choose(view(table(hand, display="halfling:rhea", rhea=(3,)), 0)) == move("take halfling:rhea")
