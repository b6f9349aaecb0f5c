"""The Arcade window: shows the stage's frames and passes input to it."""

from collections.abc import Callable
from pathlib import Path

import arcade
import pyglet
from pyglet.window import key as keys

from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import SMALLEST_CANVAS, Point, fit_canvas
from ethnos.ui.host import Host
from ethnos.ui.mended_window import MendedWindow
from ethnos.ui.projector import Projector
from ethnos.ui.sound import Speaker
from ethnos.ui.sprites import sprite
from ethnos.ui.stage import Stage

# Importing Arcade overwrites this option. With it, the framebuffer has the screen's real pixels.
pyglet.options.dpi_scaling = "platform"  # type: ignore[assignment]

_KEY_NAMES = {
    keys.ENTER: "enter",
    keys.NUM_ENTER: "enter",
    keys.SPACE: "space",
    keys.ESCAPE: "escape",
    keys.TAB: "tab",
    0xFE20: "tab",  # what X11 makes of Tab with Shift
    keys.F1: "f1",
    keys.F2: "f2",
    **{keys.NUM_0 + digit: str(digit) for digit in range(10)},
}
# These arrive as text motions, which repeat while the key is held.
_MOTION_NAMES = {
    keys.MOTION_LEFT: "left",
    keys.MOTION_RIGHT: "right",
    keys.MOTION_UP: "up",
    keys.MOTION_DOWN: "down",
    keys.MOTION_BEGINNING_OF_LINE: "home",
    keys.MOTION_END_OF_LINE: "end",
    keys.MOTION_BEGINNING_OF_FILE: "home",
    keys.MOTION_END_OF_FILE: "end",
    keys.MOTION_PREVIOUS_PAGE: "pageup",
    keys.MOTION_NEXT_PAGE: "pagedown",
    keys.MOTION_BACKSPACE: "backspace",
    keys.MOTION_DELETE: "delete",
}


def key_name(symbol: int | None, modifiers: int) -> str | None:
    if symbol is None:  # macOS gives no symbol for a key that pyglet does not know
        return None
    name = _KEY_NAMES.get(symbol) or (chr(symbol).lower() if 32 < symbol < 127 else None)
    if name and modifiers & (keys.MOD_CTRL | keys.MOD_COMMAND) and not modifiers & keys.MOD_ALT:
        return f"ctrl+{name}"
    return f"shift+{name}" if name in ("tab", "enter") and modifiers & keys.MOD_SHIFT else name


class WindowHost(Host):
    def __init__(self, window: arcade.Window) -> None:
        super().__init__()
        self._window, self._speaker = window, Speaker()

    def play_sound(self, name: str, volume: float) -> None:
        self._speaker.play(name, volume)

    def set_fullscreen(self, fullscreen: bool) -> None:
        self._window.set_fullscreen(fullscreen)

    def copy(self, text: str) -> None:
        self._window.set_clipboard_text(text)

    def paste(self) -> str:
        return str(self._window.get_clipboard_text())

    def close(self) -> None:
        super().close()
        arcade.exit()


class StageView(arcade.View):
    def __init__(self, window: arcade.Window, stage: Stage) -> None:
        super().__init__(window)
        self.stage = stage
        self._projector = Projector(window)
        self._still: Canvas | None = None
        self._scale = 1
        self._wheel = 0.0

    def _safely(self, handler: Callable[..., object], *arguments: object) -> None:
        try:
            handler(*arguments)
        except Exception as error:
            self.stage.recover(error)

    def _on_canvas(self, x: float, y: float) -> Point:
        # The window's own pixel ratio is wrong with "platform" scaling.
        width, height = self.window.get_framebuffer_size()
        ratio = width / max(1, self.window.width)
        return int(x * ratio) // self._scale, max(0, int(height - y * ratio)) // self._scale

    def on_update(self, delta_time: float) -> None:
        self._safely(self.stage.update, delta_time)

    def on_draw(self) -> None:
        self._safely(self._present)

    def _present(self) -> None:
        size, self._scale = fit_canvas(self.window.get_framebuffer_size())
        self.stage.resize(size)
        last, self._still = self._still, self.stage.canvas
        self._projector.show(self.stage.frame(), self._scale, follows_on=self._still is last)

    def on_resize(self, width: int, height: int) -> None:
        self.stage.repaint()

    def on_expose(self) -> None:
        self.stage.repaint()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._safely(self.stage.point, self._on_canvas(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button in (arcade.MOUSE_BUTTON_LEFT, arcade.MOUSE_BUTTON_RIGHT):
            self._safely(self.stage.click, self._on_canvas(x, y), button == arcade.MOUSE_BUTTON_RIGHT)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, _buttons: int, _modifiers: int) -> None:
        self._safely(self.stage.drag, self._on_canvas(x, y))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.stage.release()

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self._wheel -= scroll_y  # a trackpad sends fractions of a notch
        if rows := int(self._wheel):
            self._wheel -= rows
            self._safely(self.stage.scroll, rows)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if name := key_name(symbol, modifiers):
            self._safely(self.stage.press, name)
        return True  # or Escape would close the window

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if symbol == keys.F11:  # on X11, a window remade while the key is down gets the press again
            self._safely(self.stage.press, "f11")

    def on_text(self, text: str) -> None:
        if text not in ("\r", "\n", "\t"):
            self._safely(self.stage.type_text, text)

    def on_text_motion(self, motion: int) -> None:
        if motion in _MOTION_NAMES:
            self._safely(self.stage.press, _MOTION_NAMES[motion])

    on_text_motion_select = on_text_motion

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self._safely(self.stage.drop, Path(paths[0]))


class GameWindow(arcade.Window, MendedWindow):
    def __init__(self) -> None:
        screen = pyglet.display.get_display().get_default_screen()
        scale = max(1, min(screen.width * 95 // 100 // 640, screen.height * 94 // 100 // 360))
        # macOS sizes windows in points, other systems in pixels; a whole multiple of the canvas suits both.
        super().__init__(640 * scale, 360 * scale, "Ethnos", resizable=True, antialiasing=False, enable_polling=False)
        self.host = WindowHost(self)
        self.set_minimum_size(*SMALLEST_CANVAS)
        icon = sprite("ui/window_icon")
        self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), pitch=-4 * icon.width))

    def draw(self, dt: float) -> None:
        """A still picture is not drawn again, so an idle game costs next to nothing."""
        if isinstance(self.current_view, StageView) and self.current_view.stage.stale:
            super().draw(dt)

    def run_stage(self, stage: Stage) -> None:
        arcade.run(StageView(self, stage))
