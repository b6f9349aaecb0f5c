"""The real Arcade window, on a virtual X screen, driven by xdotool."""

import pytest

from benchmarks.desktop.driver import wait_until, xdotool
from ethnos.records.files import read_record, write_record
from ethnos.records.library import saved_games
from ethnos.records.settings import load_settings
from tests.scenes.driver import played, record_of
from tests.ui.desktop import needs_xvfb, open_desktop

pytestmark = needs_xvfb


@pytest.fixture
def desktop():
    with open_desktop() as desktop:
        yield desktop


def test_the_window_shows_what_a_screenshot_does_at_each_scale_and_takes_dead_keys(desktop):
    for size in ((2560, 1440), (1367, 689), (701, 403), (1900, 1000)):
        desktop.resize(size)
        assert desktop.matches_its_twin()
    for name in ("new game", "name 0"):
        desktop.click(name)
    xdotool("key", "J", "o", "dead_tilde", "a", "o", "x", "BackSpace")
    desktop.twin.app.type_text("João")
    assert desktop.matches_its_twin()
    desktop.point_at("start", "click", 1)
    assert read_record(wait_until(saved_games)[0].path).names == ("João", "Player 2")


def test_a_tooltip_over_a_still_picture_is_drawn_exactly_and_leaves_nothing_behind(desktop):
    desktop.point_at("load")
    without_tip = desktop.twin.app.frame()
    assert desktop.matches_its_twin()
    assert desktop.twin.app.frame() != without_tip
    xdotool("mousemove", 2, 2)
    desktop.twin.app.point((1, 1))
    assert desktop.matches_its_twin()


def test_a_record_dropped_on_the_window_opens_and_dropped_text_is_ignored(desktop, tmp_path):
    path = tmp_path / "jogo de sábado.json"
    write_record(path, played(record_of()))
    sources = [desktop.drop("text/plain", "hello"), desktop.drop("text/uri-list", path.as_uri() + "\r\n")]
    desktop.twin.app.drop(path)
    assert desktop.matches_its_twin()
    for source in sources:
        source.close()


def test_quit_ends_the_program_and_the_windows_place_is_remembered(desktop):
    desktop.resize((900, 500))
    assert desktop.matches_its_twin()
    desktop.click("quit")
    assert desktop.game.process.wait(60) == 0
    assert load_settings().window == "900x500+0+0"
