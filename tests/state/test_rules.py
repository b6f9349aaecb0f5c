"""Every number and switch of `Rules` is really read by the game."""

from functools import cache

import pytest
from attrs import evolve, fields

from ethnos import new_game
from ethnos.state.rules import CLASSIC, CONQUEST, Rules
from tests.builders import position, random_game, why_not

TRIBES = ["dwarf", "giant", "halfling", "merfolk", "minotaur", "orc", "skeleton", "troll"]

CLASSIC_CHANGES = {
    "ages": (1, 1, 1, 1, 1),
    "tribe_count": (7, 7, 7, 7, 7),
    "large_game_from": 2,
    "glory_tokens": (1,) * 12,
    "extra_glory_tokens": (1,) * 6,
    "markers": 2,
    "markers_with_merfolk": 2,
    "copies": 3,
    "halfling_copies": 2,
    "skeletons": 6,
    "opening_hand": 3,
    "hand_limit": 4,
    "display_per_player": 1,
    "display_limit_per_player": 2,
    "empty_display_draw": 2,
    "dragons_to_end_age": 2,
    "dragons_in_whole_deck": True,
    "sleeping_dragon": True,
    "banners": True,
    "kingdom_bands": False,
    "band_glory": (1, 2, 4),
    "two_player_markers": False,
    "two_player_prizes": False,
    "smallest_band": (3,) * 6,
    "kingdom_capacity": (2,) * 5,
    "reach": True,
    "dwarf_bonus": 2,
    "minotaur_bonus": 0,
    "giant_glory": 3,
    "giant_bonus_small": (9, 9),
    "giant_bonus_large": (9, 9, 9),
    "merfolk_bonus_spaces": (1, 2),
    "merfolk_tokens_small": (9, 9),
    "merfolk_tokens_large": (9, 9, 9),
    "horde_glory": (9,) * 6,
    "troll_tokens": (1,),
}
CONQUEST_CHANGES = {"fury_bonus": 3, "storm_draw": 3, "ousting": False, "borders": ()}
SHORT_TRACK = evolve(CLASSIC, merfolk_track_length=2, merfolk_bonus_spaces=(2,))
CHANGES = ((CLASSIC, CLASSIC_CHANGES), (CONQUEST, CONQUEST_CHANGES), (SHORT_TRACK, {"merfolk_track_length": 18}))


def start(rules, players, number):
    tribes = (TRIBES[number:] + TRIBES[:number])[: rules.tribe_count_for(players)]
    return new_game(players, number, rules, tribes)


@cache
def course(rules, players, number):
    """What a player would notice of a game that is played the same way under any rules."""
    states = random_game(start(rules, players, number), number)
    return [(state.hands, state.players) for state in states]


def test_every_rule_has_a_change_to_try():
    """But `fairies`, which changes the draw of tribes: see `tribes/test_fairy.py`."""
    tried = {name for _, changes in CHANGES for name in changes}
    assert tried == {field.name for field in fields(Rules)} - {"base", "fairies"}


@pytest.mark.parametrize(
    ("rules", "name", "value"),
    [pytest.param(rules, name, value, id=name) for rules, changes in CHANGES for name, value in changes.items()],
)
def test_changing_a_rule_changes_play(rules, name, value):
    changed = evolve(rules, **{name: value})
    assert any(course(changed, players, n) != course(rules, players, n) for n in range(8) for players in (2, 4))


@pytest.mark.parametrize("rules", [CLASSIC, CONQUEST], ids=["classic", "conquest"])
def test_the_name_of_a_rule_set_changes_nothing(rules):
    assert course(evolve(rules, base="mine"), 2, 0) == course(rules, 2, 0)


def test_a_changed_hand_limit_is_enforced_and_named():
    state = position("elf:rhea*4", rules=evolve(CLASSIC, hand_limit=4))
    assert why_not(state, "draw") == "Your hand is full at 4 cards: play a band."
