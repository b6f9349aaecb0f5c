"""The window's events, as each system's pyglet backend dispatches them."""

import sys
from unittest.mock import Mock, call

import pytest

pytest.importorskip("ethnos.ui.window.controls", reason="needs an OpenGL library", exc_type=ImportError)
import arcade
from pyglet.event import EventDispatcher

from ethnos.ui.platform import Platform
from ethnos.ui.stage import Stage
from ethnos.ui.window.controls import Controls

keys = arcade.key


class Window(EventDispatcher):
    event_types = (*arcade.Window.event_types, "on_update")

    def __init__(self):
        self.stage = Mock(Stage, platform=Platform())
        self.controls = Controls(self.stage, lambda x, y: (x, y))
        self.push_handlers(self.controls)

    def send(self, event, *arguments):
        """What the stage is then told."""
        self.stage.reset_mock()
        self.dispatch_event(f"on_{event}", *arguments)
        return self.stage.mock_calls

    def click(self):
        return self.send("mouse_press", 3, 4, arcade.MOUSE_BUTTON_LEFT, 0)


@pytest.fixture
def window():
    return Window()


CLICK = [call.click((3, 4), False)]


@pytest.mark.parametrize(
    ("symbol", "modifiers", "name"),
    [
        (keys.D, keys.MOD_NUMLOCK | keys.MOD_CAPSLOCK, "d"),
        (keys.Z, keys.MOD_CTRL, "ctrl+z"),
        (keys.Z, keys.MOD_COMMAND, "ctrl+z"),
        (keys.TAB, keys.MOD_SHIFT, "shift+tab"),
    ],
)
def test_a_key_is_released_under_the_name_that_it_was_pressed_by(window, symbol, modifiers, name):
    assert window.send("key_press", symbol, modifiers) == [call.press(name)]
    assert window.send("key_release", symbol, keys.MOD_ALT) == [call.release_key(name)]


@pytest.mark.parametrize("symbol", [keys.D, keys.ENTER])
@pytest.mark.parametrize("modifiers", [keys.MOD_ALT, keys.MOD_ALT | keys.MOD_CTRL, keys.MOD_WINDOWS])
def test_the_systems_shortcuts_and_altgr_do_nothing(window, symbol, modifiers):
    assert window.send("key_press", symbol, modifiers) == []


def test_a_key_that_macos_gives_no_symbol_for_is_ignored(window):
    assert window.send("key_press", None, 0) == window.send("key_release", None, 0) == []


@pytest.mark.parametrize("event", ["deactivate", "hide"])
def test_the_stage_is_told_when_the_window_is_left_or_minimised(window, event):
    assert window.send(event) == [call.lose_focus()]
    assert not window.stage.platform.has_focus
    window.send("activate")
    assert window.stage.platform.has_focus


@pytest.mark.parametrize("activated_first", [True, False])
def test_the_click_that_refocuses_the_window_does_nothing_else(window, activated_first):
    window.send("deactivate")
    for _ in range(60):
        window.send("update", 1 / 60)
    if activated_first:
        window.send("activate")
        window.send("update", 2)  # one slow frame
    assert window.click() == []
    window.send("activate")
    assert window.click() == CLICK


def test_the_first_click_counts_at_the_start_and_a_while_after_alt_tab(window):
    window.send("activate")
    assert window.click() == CLICK
    window.send("deactivate")
    window.send("activate")
    for _ in range(30):
        window.send("update", 1 / 60)
    assert window.click() == CLICK


@pytest.mark.parametrize("event", [("scale", 2.0, 192), ("show",), ("activate",), ("expose",), ("resize", 700, 400)])
def test_the_picture_is_drawn_again_on_another_monitor_or_when_uncovered(window, event):
    assert window.send(*event) == [call.repaint()]


def test_closing_only_asks_the_stage(window):
    assert window.dispatch_event("on_close") is True
    assert window.stage.mock_calls == [call.ask_to_close()]


@pytest.mark.parametrize(("system", "down"), [("linux", -0.5), ("win32", -0.5), ("darwin", 0.5)])
def test_scrolling_down_goes_down_by_whole_rows(window, monkeypatch, system, down):
    monkeypatch.setattr(sys, "platform", system)
    assert window.send("mouse_scroll", 0, 0, 0, down) == []
    assert window.send("mouse_scroll", 0, 0, 0, down) == [call.scroll(1)]
