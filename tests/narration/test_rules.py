import pytest
from attrs import evolve

from ethnos.narration.rules import RULE_NAMES, differences
from ethnos.records.rule_values import RULE_TYPES
from ethnos.state.rules import CLASSIC, CONQUEST


def told(*arguments):
    return [str(sentence) for sentence in differences(*arguments).values()]


def test_every_rule_has_a_name():
    assert list(RULE_NAMES) == list(RULE_TYPES)


def test_conquest_for_four_is_told_as_changes_to_classic():
    assert told(CONQUEST, 4) == [
        "Cards in the opening hand: 10 instead of 1.",
        "Display limit, a player: 2 instead of no limit.",
        "Dragons are shuffled into the whole deck, not its bottom half.",
        "One Dragon sleeps in the discard pile until that is reshuffled.",
        "Each Dragon that does not end the Age raises its banner.",
        "A band's cards must share a tribe.",
        "Smallest band: Althea 3, Duris 2, Ithys 1, Pelagon 2, Rhea 1, Straton 3.",
        "Markers a kingdom holds: 6 instead of no limit.",
        "A strong band ousts a rival's marker from a full kingdom.",
        "A marker must go in or next to a kingdom where its player has one.",
    ]


@pytest.mark.parametrize(
    ("changes", "players", "sentences"),
    [
        ({}, 4, []),
        ({"ages": (2,) * 5}, 2, []),
        ({"ages": (2,) * 5}, 4, ["Ages: 2 instead of 3."]),
        ({"ages": (2,) * 5}, None, ["Ages: 2 for any number of players."]),
        ({"ages": (1, 1, 2, 2, 2)}, None, ["Ages, for 2 to 6 players: 1/1/2/2/2."]),
        ({"two_player_prizes": False, "fury_bonus": 2, "giant_bonus_large": (1, 2, 3)}, 3, []),
        ({"two_player_prizes": False}, 2, ["With two players too, second place scores."]),
        ({"troll_tokens": ()}, 2, ["Troll tokens: none instead of 1/2/3/4/5/6."]),
        ({"borders": CLASSIC.borders[:2]}, 2, ["Borders: Althea–Duris, Althea–Ithys."]),
    ],
)
def test_only_what_this_table_would_notice_is_told(changes, players, sentences):
    assert told(evolve(CLASSIC, **changes), players) == sentences


def test_changes_may_be_told_from_another_base():
    assert told(evolve(CONQUEST, ousting=False), None, CONQUEST) == ["Ousting: off."]
