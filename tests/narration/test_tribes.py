import pytest
from attrs import evolve

from ethnos.narration.tribes import banner_text, power_text
from ethnos.state.cards import TRIBES, Dragon, Tribe
from ethnos.state.rules import CLASSIC, CONQUEST


@pytest.mark.parametrize("rules", [CLASSIC, CONQUEST], ids=["classic", "conquest"])
def test_each_power_has_its_own_text_that_fits_a_tooltip(rules):
    texts = {str(power_text(tribe, rules, 6)) for tribe in TRIBES}
    assert len(texts) == len(TRIBES)
    assert max(map(len, texts)) <= 150


@pytest.mark.parametrize(
    ("tribe", "changes", "players", "words"),
    [
        (Tribe.GIANT, {}, 3, "2, 5"),
        (Tribe.GIANT, {}, 4, "2, 4, 6"),
        (Tribe.GIANT, {"giant_glory": 7}, 4, "7 Glory"),
        (Tribe.DWARF, {"dwarf_bonus": 2}, 4, "2 more cards"),
        (Tribe.MINOTAUR, {"minotaur_bonus": 3}, 4, "3 cards larger"),
        (Tribe.MERFOLK, {}, 2, "3, 1. Spaces 3, 7, 12, 18"),
        (Tribe.MERFOLK, {"merfolk_bonus_spaces": (5,)}, 2, "Space 5 gives"),
        (Tribe.ORC, {"horde_glory": (1, 2, 3, 4, 5, 6)}, 4, "1, 2, 3, 4, 5, 6"),
        (Tribe.WINGFOLK, {"reach": True}, 4, "in reach or not"),
    ],
)
def test_a_power_shows_the_numbers_in_force(tribe, changes, players, words):
    assert words in str(power_text(tribe, evolve(CLASSIC, **changes), players))


def test_a_banner_shows_the_numbers_in_force():
    rules = evolve(CONQUEST, fury_bonus=2, storm_draw=3)
    assert "2 greater" in str(banner_text(Dragon.FURY, rules))
    assert "3 cards" in str(banner_text(Dragon.STORM, rules))
    assert "scorched" in str(banner_text(Dragon.ASH, rules))
