"""Files from the first release. They are never regenerated: every later version must read them the same."""

import json
import shutil

import pytest

from ethnos.records.files import read_record
from ethnos.records.house_rules import load_rules
from ethnos.records.replay import replay
from ethnos.records.settings import Settings, load_settings
from tests.records.samples import FORMAT_1

SCORES = json.loads((FORMAT_1 / "scores.json").read_bytes())


@pytest.mark.parametrize("name", SCORES)
def test_an_old_record_replays_to_the_same_scores(name):
    game = replay(read_record(FORMAT_1 / name))
    assert game.ended
    assert [list(age.glory) for age in game.final.history] == SCORES[name]["glory_after_age"]
    assert list(game.final.winners) == SCORES[name]["winners"]


def test_an_old_house_rules_file_gives_the_rules_of_the_game_played_with_it():
    assert load_rules(str(FORMAT_1 / "house-rules.toml")) == read_record(FORMAT_1 / "house-rules.json").rules


def test_old_settings_are_kept(home):
    home.mkdir()
    shutil.copy(FORMAT_1 / "settings.json", home)
    old = (3, "fast", True, "pt-BR", "photos/café.jpg", "kingdom", True, (("basics", 4),))
    assert load_settings() == Settings(*old)
