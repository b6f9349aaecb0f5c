"""The settings screen, and what the window is asked to play."""

import pytest

from ethnos.records.settings import load_settings
from tests.scenes.driver import Driver, record_of


@pytest.fixture
def music(driver):
    """Gives the tune and the volume that the next frame asks for."""
    asked = []
    driver.app.platform.play_music = lambda *tune: asked.append(tune)

    def now():
        driver.wait()
        return asked[-1]

    return now


def test_choices_take_effect_and_are_remembered(driver):
    driver.click("settings", "animation fast", "fullscreen", "exact pixels", "peek toggles")
    settings = load_settings()
    assert settings.animation == "fast" and settings.fullscreen and settings.exact_pixels and settings.peek_toggles
    assert driver.app.platform.fullscreen


def test_a_smaller_size_gives_the_same_window_a_larger_canvas(driver):
    assert driver.app.fit((1920, 1080)) == ((640, 360), 3)
    driver.click("settings", "size medium")
    assert driver.app.fit((1920, 1080)) == ((854, 480), 2.25)
    assert load_settings().size == "medium"


def test_a_slider_follows_the_mouse_as_far_as_its_ends(driver, music):
    driver.click("settings")
    driver.wait()
    driver.app.click(driver.place_of("music"))
    assert music() == ("title", 0.5)
    driver.app.drag((9999, 0))
    assert music() == ("title", 1)
    driver.app.drag((-50, 0))
    assert (load_settings().music, load_settings().volume) == (0, 6)


def test_left_and_right_move_the_slider_that_has_the_focus(driver):
    driver.click("settings")
    driver.press("tab", "tab", "right", "down", "left", "left")
    assert (load_settings().volume, load_settings().music) == (7, 2)


def test_at_no_volume_no_sound_is_played_and_the_music_goes_on(driver, music):
    driver.click("settings", *["volume down"] * 7)
    heard = len(driver.app.platform.sounds)
    driver.click("close")
    assert len(driver.app.platform.sounds) == heard
    assert music() == ("title", 0.4)


def test_the_tables_tune_plays_under_its_menus_too(driver, music):
    driver.start(record_of())
    assert music() == ("table", 0.4)
    driver.app.go.settings()
    assert music() == ("table", 0.4)
    driver.app.go.title()
    assert music() == ("title", 0.4)


def test_m_silences_everything_until_it_is_pressed_again_or_a_slider_moves(driver, music):
    driver.press("m")
    driver.click("settings")
    assert load_settings().muted and music() == ("title", 0) and not driver.app.platform.sounds
    driver.press("m")
    assert music() == ("title", 0.4)
    driver.press("m")
    driver.click("music up")
    assert music() == ("title", 0.5)


def test_m_in_a_name_is_only_a_letter(driver):
    driver.click("new game", "name 0")
    driver.press("m")
    assert not driver.app.settings.muted


def test_two_windows_do_not_undo_each_others_settings():
    one, other = Driver().app, Driver().app
    one.change_settings(volume=2, tutorial_progress=(("basics", 3),))
    other.change_settings(music=9, tutorial_progress=(("conquest", 1),))
    other.change_settings(volume=8)
    one.change_settings(window="800x600+0+0")
    saved = load_settings()
    assert (saved.volume, saved.music, saved.window) == (8, 9, "800x600+0+0")
    assert dict(saved.tutorial_progress) == {"basics": 3, "conquest": 1}


def test_a_setting_that_could_not_be_saved_is_saved_with_the_next(home):
    app = Driver().app
    home.touch()
    app.change_settings(volume=2)
    home.unlink()
    app.change_settings(music=9)
    assert (load_settings().volume, load_settings().music) == (2, 9)
