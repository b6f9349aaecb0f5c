"""Files that people edited read as meant, and no save leaves less than there was."""

import json
import shutil
import sys

import pytest
from attrs import evolve

from ethnos.match.starting import open_match
from ethnos.records.files import read_record
from ethnos.records.folders import games_folder, originals_folder
from ethnos.records.library import export, rename
from ethnos.records.reader import parse_record
from ethnos.records.record import Record, Seat
from ethnos.records.settings import (
    Settings,
    damaged_setting,
    load_settings,
    save_settings,
    set_aside_unreadable_settings,
    settings_path,
)
from ethnos.records.writer import record_text
from ethnos.state.messages import EthnosError
from ethnos.state.moves import DRAW
from tests.records.samples import ROOT, after, document

EDITED = ROOT / "tests" / "data" / "edited"
NOTES = {"note": {"where": ["Café", None]}, "": 1.5, "first": "Ana", "id": 7, "position": "sofa", "move": 12}
PLAYERS = [{"name": "Ana", "age": 30, "colour": "mauve"}, {"name": "João"}]


def in_library(text):
    games_folder().mkdir(parents=True)
    path = games_folder() / "game.json"
    path.write_bytes(text.encode())
    return path


def play_on(path):
    match = open_match(path)
    match.play(match.to_move, DRAW)
    match.close()
    return match.path


def renamed(path):
    rename(path, "Sunday")
    return path


def originals():
    return [path.read_text("utf-8") for path in originals_folder().glob("*")]


@pytest.mark.parametrize("name", ["curly", "fence", "typo-key"])
def test_a_pasted_or_mistyped_record_reads_as_meant(name):
    assert read_record(EDITED / f"{name}.json") == Record("42", (Seat("Ana"), Seat("Bruno")), moves=("draw", "draw"))


def test_near_misses_and_values_of_another_spelling_read_as_meant():
    edited = """{"fromat": "1", "sead": 42.0, "player": [{"nmae": "Ana", "color": "Rose"}, {"name": "João"}],
        "rule": "Conquest", "House Rules": {"ousting": false}, "openHands": "TRUE", "first": "1", "move": ["draw"]}"""
    players = [{"name": "Ana", "colour": "rose"}, {"name": "João"}]
    clean = document(players=players, rules="conquest", house_rules={"ousting": False}, open_hands=True, first=1)
    assert record_text(parse_record(edited)) == record_text(parse_record(clean))


def test_a_note_that_only_looks_like_a_key_changes_nothing():
    assert parse_record(document(speed="43", ruleset="ours", tribe="elf", **NOTES)) == parse_record(document())
    assert parse_record(document(seed="042")).seed == "042"


@pytest.mark.parametrize("change", [play_on, renamed, export])
def test_unknown_keys_and_values_survive(change):
    written = json.loads(change(in_library(document(players=PLAYERS, **NOTES))).read_bytes())
    assert {key: written[key] for key in NOTES} == NOTES
    assert written["players"] == PLAYERS


@pytest.mark.parametrize("change", [play_on, renamed, export])
def test_unknown_keys_survive_inside_a_handover_and_a_source(change):
    inner = {"handovers": [{"move": 0, "seat": 1, "why": "tea"}], "branched_from": {"move": 0, "title": "A", "by": 1}}
    written = json.loads(change(in_library(document(**inner))).read_bytes())
    assert {key: written[key] for key in inner} == inner


def test_a_file_outside_the_library_is_copied_too_before_it_is_rewritten(tmp_path):
    text = "// Ana's best game\n" + document()
    (tmp_path / "game.json").write_text(text, "utf-8")
    renamed(tmp_path / "game.json")
    assert originals() == [text]


def test_a_damaged_value_gives_way_to_a_new_one():
    assert read_record(renamed(in_library(document(Title=5)))).title == "Sunday"


@pytest.mark.parametrize("change", [play_on, renamed])
def test_a_file_with_comments_is_copied_before_it_is_rewritten(change):
    text = "// Ana's best game\n" + document()
    change(change(in_library(text)))
    assert originals() == [text]


def test_a_game_with_an_illegal_move_is_not_played_on_and_stays_whole():
    text = record_text(evolve(after(0), moves=("draw", "pillage", "draw")))
    path = in_library(text)
    with pytest.raises(EthnosError, match="Move 2"):
        play_on(path)
    assert path.read_text("utf-8") == text and read_record(renamed(path)).moves == ("draw", "pillage", "draw")


@pytest.mark.parametrize("change", [play_on, renamed])
def test_a_file_that_the_game_wrote_needs_no_copy(change):
    change(in_library(record_text(after(0))))
    assert originals() == []


def test_a_note_never_makes_a_save_too_large_to_read():
    text = document(note="?").replace('"?"', "[" + "1," * 450_000 + "1]")
    path = in_library(text)
    rename(path, "Sunday")
    assert read_record(path) == parse_record(document(title="Sunday"))
    assert originals() == [text]


def store_settings(text):
    settings_path().parent.mkdir()
    settings_path().write_text(text, "utf-8")


def test_a_trailing_comma_costs_no_setting(home):
    home.mkdir()
    shutil.copy(EDITED / "settings-comma.json", settings_path())
    meant = Settings(volume=0, language="pt-BR", tutorial_progress=(("basics", 4),))
    assert set_aside_unreadable_settings() is None
    assert load_settings() == meant
    assert save_settings(evolve(meant, volume=2)) is None
    assert load_settings() == evolve(meant, volume=2)


def test_settings_read_as_meant_and_can_be_changed_again():
    store_settings('{"Volume": "3", "musc": 2.0, "animation": " FAST", "language": "pt_br", "full screen": True}')
    meant = Settings(volume=3, music=2, animation="fast", language="pt-BR", fullscreen=True)
    assert load_settings() == meant
    save_settings(Settings())
    assert load_settings() == Settings()


def test_a_key_is_read_and_changed_however_many_spaces_pad_it():
    store_settings(f'{{"volume{" " * 100}": 3}}')
    assert load_settings().volume == 3
    save_settings(Settings(volume=1))
    assert load_settings().volume == 1


def test_unknown_settings_and_comments_survive_saving():
    text = '{"format": 2, "weather": "rain", "language": "fr"} // mine'
    store_settings(text)
    for volume in (1, 2):
        save_settings(evolve(load_settings(), volume=volume))
    written = json.loads(settings_path().read_bytes())
    assert [written[key] for key in ("format", "weather", "language", "volume")] == [2, "rain", "fr", 2]
    assert originals() == [text]


@pytest.mark.parametrize("notice", [set_aside_unreadable_settings, lambda: save_settings(Settings())])
@pytest.mark.parametrize("text", ['{"volume": 3', "[3]", " " * 100_000 + "{}"], ids=["cut", "list", "large"])
def test_unreadable_settings_are_set_aside_and_the_player_is_told_once(notice, text):
    store_settings(text)
    told = str(notice())
    assert originals() == [text]
    assert str(next(originals_folder().iterdir())) in told
    assert notice() is None


def test_a_setting_that_cannot_be_used_is_named():
    assert damaged_setting() is None
    store_settings('{"language": null, "weather": 3, "volume": "3", "Animation": "fast."}')
    assert str(damaged_setting()) == "In settings.json, animation cannot be 'fast.', so its usual value applies."
    save_settings(Settings(animation="slow"))
    assert damaged_setting() is None


@pytest.mark.skipif(sys.platform == "win32", reason="making a link takes a privilege")
def test_settings_that_are_a_link_stay_one(home, tmp_path):
    home.mkdir()
    (tmp_path / "shared.json").write_text("{}")
    settings_path().symlink_to(tmp_path / "shared.json")
    save_settings(Settings(volume=2))
    assert json.loads((tmp_path / "shared.json").read_bytes())["volume"] == 2
