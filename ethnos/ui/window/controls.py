"""Turns the window's events into calls on the stage."""

import math
import sys
from collections.abc import Callable
from pathlib import Path

import arcade

from ethnos.ui.geometry import Point
from ethnos.ui.stage import Stage
from ethnos.ui.window.keys import MOTION_NAMES, key_name

REFOCUS_SECONDS = 0.25
"""A click this soon after the window became active is the one that made it so."""
_LONGEST_FRAME = 1 / 20


class Controls:
    """Its `on_` methods are pushed onto the window as event handlers."""

    def __init__(self, stage: Stage, on_canvas: Callable[[float, float], Point]) -> None:
        self.stage = stage
        self._on_canvas = on_canvas
        self._keys_down: dict[int, str] = {}
        self._wheel = 0.0
        self._refocusing = 0.0
        """For how many more seconds a click would only bring the focus back."""

    def safely(self, handler: Callable[..., object], *arguments: object) -> None:
        try:
            handler(*arguments)
        except Exception as error:
            self.stage.recover(error)

    def on_update(self, seconds: float) -> None:
        self._refocusing -= min(seconds, _LONGEST_FRAME)
        self.safely(self.stage.update, seconds)

    def on_activate(self) -> None:
        self.stage.platform.has_focus = True
        self._refocusing = min(self._refocusing, REFOCUS_SECONDS)
        self.stage.repaint()

    def on_deactivate(self) -> None:
        self._refocusing = math.inf
        self.on_hide()

    def on_hide(self) -> None:
        self.stage.platform.has_focus = False
        self._keys_down.clear()
        self.safely(self.stage.lose_focus)

    def on_expose(self, *_: object) -> None:
        self.stage.repaint()

    on_show = on_resize = on_scale = on_expose

    def on_close(self) -> bool:
        self.safely(self.stage.ask_to_close)
        return True  # or pyglet would close the window whatever the answer

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.safely(self.stage.point, self._on_canvas(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        only_refocuses, self._refocusing = self._refocusing > 0, 0.0
        if button in (arcade.MOUSE_BUTTON_LEFT, arcade.MOUSE_BUTTON_RIGHT) and not only_refocuses:
            self.safely(self.stage.click, self._on_canvas(x, y), button == arcade.MOUSE_BUTTON_RIGHT)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.safely(self.stage.drag, self._on_canvas(x, y))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.safely(self.stage.release)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self._wheel += scroll_y if sys.platform == "darwin" else -scroll_y  # pyglet negates AppKit's delta
        if rows := int(self._wheel):  # a trackpad sends fractions of a notch
            self._wheel -= rows
            self.safely(self.stage.scroll, rows)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if name := key_name(symbol, modifiers):
            self._keys_down[symbol] = name
            self.safely(self.stage.press, name)
        return True  # or Escape would close the window

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if name := self._keys_down.pop(symbol, None):  # its name when pressed: the modifiers may have changed
            self.safely(self.stage.release_key, name)
        elif symbol == arcade.key.F11:  # on X11, a window remade while the key is down gets the press again
            self.safely(self.stage.press, "f11")

    def on_text(self, text: str) -> None:
        if text not in ("\r", "\n", "\t"):
            self.safely(self.stage.type_text, text)

    def on_text_motion(self, motion: int) -> None:
        if motion in MOTION_NAMES:
            self.safely(self.stage.press, MOTION_NAMES[motion])

    on_text_motion_select = on_text_motion

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.safely(self.stage.drop, Path(paths[0]))
