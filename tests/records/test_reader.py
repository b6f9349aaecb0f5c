import re

import pytest

from ethnos.records.reader import parse_record
from ethnos.records.record import Record, Seat
from ethnos.records.replay import replay
from ethnos.state.messages import EthnosError
from ethnos.state.rules import CLASSIC
from tests.records.samples import document


def test_rules_tribes_and_moves_may_be_left_out():
    assert parse_record(document(moves=...)) == Record("42", (Seat("Ana"), Seat("João")), CLASSIC, None, ())


def test_a_record_edited_by_hand_plays_like_a_clean_one():
    clean = document(rules="conquest", tribes=["centaur", "dwarf", "elf", "orc", "wizard"], moves=["band elf:rhea"])
    edited = """{" Format": 1, "RULES": " Conquest ", "Seed ": 42, "note": {"seed": 1}, "title": null,
        "Tribes": ["Wizard", " ORC", "elf ", "Dwarf", "centaur"], "Moves": [" BAND \t Elf:Rhea "],
        "Players": [{"NAME": " Ana", "age": 30}, {"name": "João", "bot": null}]}"""
    assert replay(parse_record(edited)).states == replay(parse_record(clean)).states
    assert parse_record(edited).players == parse_record(clean).players


def test_an_unknown_bot_does_not_stop_a_replay():
    record = parse_record(document(players=[{"name": "Ana"}, {"name": "Hal", "bot": " Oracle"}]))
    assert record.players[1].bot == "oracle"
    assert len(replay(record).moves) == 1


def test_a_damaged_title_colour_or_open_hands_is_ignored():
    players = [{"name": "Ana", "colour": "mauve"}, {"name": "João", "colour": 7}]
    assert parse_record(document(title=5, open_hands="no", players=players)) == parse_record(document())


def test_ten_thousand_moves_are_read():
    assert len(parse_record(document(moves=["draw"] * 10_000)).moves) == 10_000


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"format": ...}, "'format' is missing"),
        ({"format": 2, "players": "any new shape"}, "Format 2 is newer"),
        ({"format": True}, "not True"),
        ({"format": 0}, "not 0"),
        ({"seed": ...}, "'seed' is missing"),
        ({"seed": 4.5}, "not 4.5"),
        ({"seed": True}, "not True"),
        ({"seed": " "}, "1 to 64 characters"),
        ({"Seed": "43"}, "seed is given twice"),
        ({"players": ...}, "'players' is missing"),
        ({"players": [{"name": "Ana"}]}, "2 to 6 players, not 1"),
        ({"players": [{"name": name} for name in "ABCDEFG"]}, "2 to 6 players, not 7"),
        ({"players": ["Ana", "Bruno"]}, "not 'Ana'"),
        ({"players": [{"name": "Ana"}, {"name": 7}]}, "name takes text, not 7"),
        ({"players": [{"name": "Ana"}, {"name": "Ana"}]}, "called 'Ana'"),
        ({"rules": "chess"}, "'chess' is not a rule set"),
        ({"tribes": "elf"}, "tribes takes a list, not 'elf'"),
        ({"tribes": ["elf", "gnome"]}, "'gnome' is not a tribe"),
        ({"tribes": ["elf", "orc"]}, "need 5 tribes, not 2"),
        ({"tribes": ["elf"] * 5}, "'elf' is chosen twice"),
        ({"moves": "draw"}, "moves takes a list, not 'draw'"),
        ({"moves": ["draw"] * 10_001}, "at most 10000 moves, not 10001"),
        ({"house_rules": {"hand_limt": 8}}, "did you mean hand_limit?"),
        ({"house_rules": {"ages": 4}}, "glory_tokens"),
    ],
)
def test_a_bad_value_is_quoted_in_the_error(changes, reason):
    with pytest.raises(EthnosError, match=re.escape(reason)):
        parse_record(document(**changes))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \n", "empty"),
        ('{\n"format" 1}', "line 2, column 10"),
        ("[1]", "JSON object, not \\[1\\]"),
        ("[" * 100_000, "nested too deeply"),
        ("9" * 100_000, "line 1"),
    ],
    ids=["empty", "broken", "list", "deep", "huge"],
)
def test_text_that_is_no_record_gets_one_clear_error(text, reason):
    with pytest.raises(EthnosError, match=reason):
        parse_record(text)
