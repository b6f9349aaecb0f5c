"""An unfinished game gives away its hands and its deck only after asking, and then says so for good."""

import shutil

import pytest
from attrs import evolve

from ethnos.records.files import read_record, write_record
from ethnos.records.library import saved_games
from tests.scenes.driver import CASES, Driver, played, record_of


@pytest.fixture
def unfinished(tmp_path):
    return shutil.copy(CASES / "review-leak.json", tmp_path / "game.json")


@pytest.mark.parametrize("button", ["hands open", "watch 1", "review", "branch", "copy seed"])
def test_the_viewer_asks_and_marks_the_file(driver, unfinished, button):
    driver.app.drop(unfinished)
    viewer = driver.scene
    driver.click(button)
    driver.press("space")
    assert (driver.scene, driver.app.platform.paste(), read_record(unfinished).secrets_opened) == (viewer, "", False)
    driver.click(button, "yes")
    assert driver.scene is not viewer or viewer.playback.view.hand or driver.app.platform.paste() == "r0"
    assert read_record(unfinished) == evolve(read_record(CASES / "review-leak.json"), secrets_opened=True)
    later = Driver()
    later.app.go.resume(unfinished)
    assert later.spot("opened")


def test_the_pause_menus_seed_asks_once(driver):
    match = driver.start(record_of(seed="amber", bots=["wanderer"])).match
    driver.click("menu", "copy seed", "no")
    assert driver.app.platform.paste() == ""
    driver.click("copy seed", "yes", "copy seed", "resume")
    assert driver.app.platform.paste() == "amber"
    assert driver.spot("opened") and read_record(match.path).secrets_opened


def test_the_game_being_played_keeps_a_mark_made_in_the_viewer(driver):
    match = driver.start(record_of()).match
    driver.app.drop(match.path)
    driver.click("copy seed", "yes", "back", "draw")
    assert [read_record(game.path).secrets_opened for game in saved_games()] == [True]


@pytest.mark.parametrize("record", [played(record_of()), record_of(open_hands=True), record_of(bots=["wanderer"] * 2)])
def test_a_game_without_secrets_asks_nothing(driver, tmp_path, record):
    write_record(tmp_path / "game.json", record)
    driver.app.drop(tmp_path / "game.json")
    driver.click("copy seed")
    assert driver.app.platform.paste() == record.seed
    assert read_record(tmp_path / "game.json") == record
