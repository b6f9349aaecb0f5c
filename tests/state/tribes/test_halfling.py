from ethnos import new_game
from tests.builders import RHEA, after, age_ended, cards, position


def test_a_halfling_leader_never_places_a_marker():
    assert after(position("halfling:rhea*4"), "band halfling:rhea*4").markers_in(RHEA) == (0, 0, 0)


def test_halflings_that_follow_count_towards_a_marker():
    state = position("dwarf:rhea halfling:rhea*2", rhea=(2,))
    assert after(state, "band dwarf:rhea halfling:rhea*2").markers_in(RHEA) == (3, 0, 0)


def test_their_bands_score_like_any_other():
    assert age_ended(position(bands=("halfling:rhea*4",))).glory == (6, 0, 0)


def test_there_are_four_of_each_halfling_and_two_of_other_cards():
    state = new_game(2, "count", tribes=["halfling", "elf", "orc", "troll", "dwarf"])
    pack = (*state.deck, *state.display, *state.hands[0], *state.hands[1])
    assert [pack.count(card) for card in cards("halfling:rhea elf:rhea")] == [4, 2]
