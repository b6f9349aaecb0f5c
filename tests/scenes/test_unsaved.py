"""Leaving a game after a save has failed."""

import os

import pytest

from ethnos.language import LANGUAGES, set_language
from ethnos.records.files import read_record
from ethnos.records.reader import parse_record
from ethnos.scenes.menus.unsaved import UnsavedDialog
from ethnos.state.moves import DRAW
from tests.records.samples import full_disk, refuse_writes
from tests.scenes.driver import Driver, record_of
from tests.scenes.faults import faults_on


@pytest.fixture
def driver():
    return Driver()


@pytest.fixture
def free_the_disk(monkeypatch):
    fsync = os.fsync
    return lambda: monkeypatch.setattr(os, "fsync", fsync)


@pytest.fixture
def only_room_in(monkeypatch, free_the_disk):
    return lambda folder: (free_the_disk(), refuse_writes(monkeypatch, lambda path: path.parent != folder))


@pytest.fixture
def match(driver, monkeypatch, free_the_disk):
    """Its one move is not saved, and the disk is still full."""
    table = driver.start(record_of(open_hands=True))
    monkeypatch.setattr(os, "fsync", full_disk)
    driver.make(DRAW)
    return table.match


def close_the_window(driver):
    driver.app.ask_to_close()


@pytest.mark.parametrize("way_out", ["title", "quit"])
def test_the_menu_asks_before_it_leaves(driver, match, free_the_disk, way_out):
    driver.press("escape")
    driver.click(way_out)
    assert isinstance(driver.scene, UnsavedDialog) and read_record(match.path).moves == ()
    free_the_disk()
    driver.click("retry")
    assert read_record(match.path).moves == ("draw",)
    assert driver.app.platform.closed if way_out == "quit" else driver.spot("continue")


def test_with_room_again_the_game_is_saved_without_a_question(driver, match, free_the_disk):
    free_the_disk()
    close_the_window(driver)
    assert driver.app.platform.closed and read_record(match.path).moves == ("draw",)


def test_the_window_stays_open_until_trying_again_works(driver, match, free_the_disk):
    close_the_window(driver)
    close_the_window(driver)
    driver.press("space", "space")
    assert [type(screen) for screen in driver.app.screens[1:]] == [UnsavedDialog]
    assert "the disk is full" in driver.text and not driver.app.platform.closed
    free_the_disk()
    driver.press("space")
    assert driver.app.platform.closed and read_record(match.path).moves == ("draw",)


def test_the_player_may_stay_or_leave_anyway_with_a_copy(driver, match):
    close_the_window(driver)
    driver.press("escape")
    assert len(driver.app.screens) == 1 and not driver.app.platform.closed
    close_the_window(driver)
    driver.click("copy", "lose")
    assert driver.app.platform.closed and parse_record(driver.app.platform.paste()) == match.record


def test_the_game_may_be_saved_in_another_folder(driver, match, only_room_in, tmp_path):
    close_the_window(driver)
    driver.scene.folder.set(f'"{tmp_path / "pen drive"}"')
    driver.click("save there")
    assert isinstance(driver.scene, UnsavedDialog)
    only_room_in(tmp_path / "pen drive")
    driver.click("save there")
    (copy,) = (tmp_path / "pen drive").iterdir()
    assert read_record(copy) == match.record and str(copy) in driver.scene.text
    driver.click("close")
    assert driver.app.platform.closed


@pytest.mark.parametrize("language", LANGUAGES)
def test_both_sheets_fit(driver, match, only_room_in, home, language):
    def sheets():
        close_the_window(driver)
        yield "unsaved"
        only_room_in(home / "exports")
        driver.click("retry")
        yield "saved elsewhere"

    set_language(language)
    assert faults_on(driver, sheets()) == []
