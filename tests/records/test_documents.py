"""The examples and tables in docs/records.md and docs/house-rules.md."""

import doctest
import re

import pytest
from attrs import fields

from ethnos import new_game
from ethnos.records.house_rules import parse_rules
from ethnos.records.reader import parse_record
from ethnos.records.replay import replay
from ethnos.records.rule_values import RULE_TYPES
from ethnos.records.settings import Settings
from ethnos.records.writer import record_text
from ethnos.state.rules import CLASSIC, CONQUEST, PLAYER_COUNTS
from tests.records.samples import ROOT, examples


def test_the_documented_record_plays_and_is_written_just_so():
    (text,) = examples("records.md", "json")
    assert replay(parse_record(text)).error is None
    assert record_text(parse_record(text)) == text


def test_the_documented_python_runs():
    failed, tried = doctest.testfile(str(ROOT / "docs" / "records.md"), module_relative=False, encoding="utf-8")
    assert tried and not failed


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_the_documented_house_rules_suit_every_table(players):
    games = [new_game(players, "1", parse_rules(text)) for text in examples("house-rules.md", "toml")]
    assert games and not any(game.rules in (CLASSIC, CONQUEST) for game in games)


def test_the_table_of_keys_has_every_rule():
    page = (ROOT / "docs" / "house-rules.md").read_text("utf-8")
    assert re.findall(r"^\| `(\w+)` \|[^|]*\|$", page, re.MULTILINE) == list(RULE_TYPES)


def test_every_setting_is_documented():
    page = (ROOT / "docs" / "records.md").read_text("utf-8")
    assert [setting.name for setting in fields(Settings) if f"`{setting.name}`" not in page] == []
