"""When the disk, the settings, another window or the program itself goes wrong, no game is lost."""

import errno
import os
from pathlib import Path

import pytest

from ethnos.records.files import read_record
from ethnos.records.folders import reports_folder
from ethnos.records.library import saved_games
from ethnos.records.replay import replay
from ethnos.records.settings import Settings, load_settings, settings_path
from ethnos.scenes.app import App
from ethnos.scenes.dialog import CrashDialog
from ethnos.scenes.launch.navigator import Navigator
from ethnos.state import turn
from ethnos.state.messages import EthnosError
from ethnos.state.moves import DRAW, Take
from ethnos.ui.platform import Platform
from tests.scenes.driver import Driver, record_of

TROUBLES = {
    "the disk is full": (os, "fsync", errno.ENOSPC),
    "the disk is read-only": (Path, "mkdir", errno.EROFS),
    "permission is denied": (Path, "mkdir", errno.EACCES),
}


def spoil_the_disk(monkeypatch, trouble):
    owner, name, code = TROUBLES[trouble]

    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(owner, name, fail)


def saved_moves():
    return sorted(read_record(game.path).moves for game in saved_games())


def take_a_card(driver):
    move = Take(driver.scene.view.display[0])
    driver.make(move)
    return str(move)


def as_the_window_does(driver, action):
    try:
        action()
    except Exception as error:
        driver.app.recover(error)


@pytest.mark.parametrize("trouble", TROUBLES)
def test_a_disk_that_takes_no_save_gives_a_warning_and_play_goes_on(driver, trouble):
    driver.start(record_of())
    with pytest.MonkeyPatch.context() as monkeypatch:
        spoil_the_disk(monkeypatch, trouble)
        first = take_a_card(driver)
        driver.wait()
        assert trouble in driver.app.notice
        second = take_a_card(driver)
        assert trouble in driver.spot("save").tip().lines[0].text
        assert saved_moves() == [()]
    third = take_a_card(driver)
    assert saved_moves() == [(first, second, third)]
    assert not driver.spot("save")


def test_a_game_starts_and_settings_change_on_a_read_only_disk(driver, monkeypatch):
    spoil_the_disk(monkeypatch, "the disk is read-only")
    driver.click("settings", "volume down")
    assert "settings were not saved" in driver.app.notice
    assert driver.app.settings.volume == 5
    driver.start(record_of())
    driver.wait()
    assert "not being saved" in driver.app.notice


def test_leaving_a_game_that_is_not_being_saved_does_not_claim_that_it_is(driver, monkeypatch):
    driver.start(record_of())
    spoil_the_disk(monkeypatch, "the disk is full")
    take_a_card(driver)
    driver.press("escape")
    for way_out in ("title", "quit"):
        assert "not being saved" in driver.spot(way_out).tip().lines[0].text


@pytest.mark.parametrize(
    "damage", [b"", b"\xff\xfe\x00", b'{"volume": 6', b"[]", b'{"volume": "loud", "animation": [], "language": {}}']
)
def test_damaged_settings_give_the_defaults_and_are_mended_by_the_next_change(home, damage):
    home.mkdir()
    settings_path().write_bytes(damage)
    app = App(Platform(), load_settings(), Navigator)
    assert app.settings == Settings()
    app.go.title()
    app.change_settings(volume=1)
    assert load_settings() == Settings(volume=1)


def test_a_second_window_is_told_where_the_game_is_open_and_may_watch_it(driver):
    driver.start(record_of())
    taken, other = take_a_card(driver), Driver()
    other.click("continue")
    assert "open in another Ethnos window" in other.text
    other.click("watch")
    assert other.scene.playback.position == 1
    driver.press("escape")
    driver.click("title")
    other.click("back", "continue")
    other.make(DRAW)
    assert saved_moves() == [(taken, "draw")]


def test_a_second_window_may_branch_the_game_and_the_first_learns_that_its_secrets_are_out(driver):
    match = driver.start(record_of()).match
    shared, other = take_a_card(driver), Driver()
    other.click("continue", "branch", "yes", "yes")
    other.make(DRAW)
    later = take_a_card(driver)
    assert saved_moves() == sorted([(shared, later), (shared, "draw")])
    assert other.scene.match.record.branched_from.id == match.record.id and driver.spot("opened")


def test_the_table_says_when_its_file_was_changed_from_outside_and_again_on_leaving(driver):
    driver.start(record_of()).match.path.write_text("{}")
    take_a_card(driver)
    driver.wait()
    assert "Both are kept" in driver.app.notice and driver.spot("save")
    driver.app.ask_to_close()
    assert "Both are kept" in driver.scene.text and not driver.app.platform.closed


@pytest.fixture
def faulty_draws(monkeypatch):
    """The engine fails on any draw, wherever it is played from."""

    def play(state, move):
        if move == DRAW:
            raise ZeroDivisionError("a planted fault")
        return turn.play(state, move)

    for module in ("ethnos.match.match", "ethnos.records.replay"):
        monkeypatch.setattr(f"{module}.play", play)


def test_an_unexpected_error_saves_the_game_and_says_where_its_report_is(driver, faulty_draws):
    driver.start(record_of())
    taken = take_a_card(driver)
    as_the_window_does(driver, lambda: driver.make(DRAW))
    [report] = reports_folder().glob("*.txt")
    assert "a planted fault" in report.read_text("utf-8")
    assert report.name not in driver.text
    assert driver.spot(("path", report))
    driver.click("close", "continue")
    assert driver.scene.match.record.moves == (taken,)
    assert driver.spot("open")


def test_the_record_in_a_report_makes_the_error_happen_again(driver, faulty_draws):
    driver.start(record_of())
    take_a_card(driver)
    as_the_window_does(driver, lambda: driver.make(DRAW))
    [record] = reports_folder().glob("*.json")
    with pytest.raises(ZeroDivisionError, match="a planted fault"):
        replay(read_record(record))


def test_an_error_in_showing_an_error_ends_the_program_with_the_reports_place(driver):
    driver.app.recover(RuntimeError("first"))
    assert isinstance(driver.scene, CrashDialog)
    with pytest.raises(EthnosError, match="ethnos-crash-"):
        driver.app.recover(RuntimeError("second"))


def test_a_saved_game_that_crashes_the_engine_does_not_keep_the_title_from_opening(driver, request):
    driver.start(record_of())
    driver.make(DRAW)
    request.getfixturevalue("faulty_draws")
    driver.app.recover(RuntimeError("anything"))
    assert isinstance(driver.scene, CrashDialog)
