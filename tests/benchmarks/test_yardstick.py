import pytest

from benchmarks.yardstick import Yardstick
from ethnos import view
from tests.builders import after, conquest, move, position

DECK = "elf:rhea*11"
BLOCKED = dict.fromkeys(("althea", "duris", "rhea"), (5,))


def choice(state):
    return Yardstick().choose(view(state, 0))


def test_it_places_a_marker_with_a_centaur_then_an_elf_then_the_largest_band():
    assert choice(position("centaur:althea elf:duris*2 orc:rhea*3")) == move("band centaur:althea")
    assert choice(position("elf:duris*2 orc:rhea*3")) == move("band elf:duris*2")
    assert choice(position("giant:duris*2 orc:rhea*3")) == move("band orc:rhea*3")


@pytest.mark.parametrize(
    ("size", "deck", "plays"), [(5, 11, True), (4, 11, False), (4, 10, True), (3, 7, False), (3, 6, True)]
)
def test_it_settles_for_less_glory_as_the_deck_shrinks(size, deck, plays):
    state = position(f"halfling:rhea*{size}", deck=f"elf:rhea*{deck}")
    assert choice(state) == move(f"band halfling:rhea*{size}" if plays else "draw")


def test_it_recruits_its_commonest_trait_then_a_skeleton():
    hand = "elf:rhea orc:rhea orc:duris giant:rhea"
    assert choice(position(hand, display="orc:althea troll:rhea", deck=DECK, **BLOCKED)) == move("take troll:rhea")
    assert choice(position(hand, display="orc:althea skeleton", deck=DECK, **BLOCKED)) == move("take skeleton")
    assert choice(conquest(hand, display="orc:althea troll:rhea", deck=DECK, **BLOCKED)) == move("take orc:althea")


def test_it_flies_to_a_kingdom_that_it_does_not_lead_by_two():
    state = position("wingfolk:rhea*3", althea=(2,))
    assert choice(after(state, "band wingfolk:rhea*3")) == move("place duris")
