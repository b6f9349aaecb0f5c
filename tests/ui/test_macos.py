"""What the window does on macOS, with stand-ins for the system. Nothing here runs AppKit."""

import signal
from unittest.mock import Mock

import pytest

from ethnos.ui.window import macos

game_window = pytest.importorskip("ethnos.ui.window.game_window", reason="needs OpenGL", exc_type=ImportError)
GameWindow = game_window.GameWindow

WINDOWED, FULLSCREEN = 15, 16399


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setattr(game_window, "IS_MACOS", True)
    window = Mock(scale=2, get_size=lambda: (2560, 1440), get_location=lambda: (30, 40))
    window._nswindow.styleMask.return_value = WINDOWED
    return window


@pytest.mark.parametrize(
    ("style", "wanted", "toggles"),
    [(WINDOWED, True, 1), (WINDOWED, False, 0), (FULLSCREEN, True, 0), (FULLSCREEN, False, 1)],
)
def test_fullscreen_is_the_systems_and_is_toggled_unless_the_green_button_has_done_it(window, style, wanted, toggles):
    window._nswindow.styleMask.return_value = style
    GameWindow.fill_screen(window, wanted)
    assert window._nswindow.toggleFullScreen_.call_count == toggles
    assert not window.set_fullscreen.called


def test_a_retina_window_is_remembered_in_points_and_not_at_its_fullscreen_size(window):
    assert GameWindow.note_place(window) == "1280x720+30+40"
    window._nswindow.styleMask.return_value, window.get_size = FULLSCREEN, lambda: (2880, 1800)
    assert GameWindow.note_place(window) == "1280x720+30+40"


def test_the_loop_rests_between_frames_and_cmd_q_and_signals_end_it_tidily(window, monkeypatch):
    run, appkit, handlers = Mock(), Mock(), {}
    item = appkit.ObjCClass().sharedApplication().mainMenu().itemAtIndex_().submenu()
    item.numberOfItems.return_value, appkit.get_selector = 3, str
    monkeypatch.setattr(macos, "import_module", lambda name: appkit)
    monkeypatch.setattr(game_window, "StageView", Mock())
    monkeypatch.setattr("pyglet.app.run", run)
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    GameWindow.run_stage(window, Mock(), Mock())
    assert run.call_args.args[0] >= 1 / 120
    item.itemAtIndex_(2).setAction_.assert_called_once_with("performClose:")
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        handlers[number]()
    assert window.platform.close.call_count == 3
