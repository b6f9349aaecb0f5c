"""The Arcade window: shows the stage's frames, and passes its input on."""

import signal
import sys
from collections.abc import Callable

import arcade
import pyglet

from ethnos.ui.geometry import SMALLEST_CANVAS, Point, Rect, Size
from ethnos.ui.placement import opening_place, place_text
from ethnos.ui.platform import Platform
from ethnos.ui.sprites import sprite
from ethnos.ui.stage import Stage
from ethnos.ui.window import macos
from ethnos.ui.window.controls import Controls
from ethnos.ui.window.projector import Projector
from ethnos.ui.window.pyglet_fixes import PatchedWindow
from ethnos.ui.window.sound import MusicPlayer, SoundPlayer

# Importing Arcade overwrites this option. With it, the framebuffer has the screen's real pixels.
pyglet.options.dpi_scaling = "platform"  # type: ignore[assignment]

FRAME, IDLE_FRAME = 1 / 60, 1 / 8
IS_MACOS = sys.platform == "darwin"

Fit = Callable[[Size], tuple[Size, float]]
"""Gives the canvas for a window of some size, and its scale."""


class WindowPlatform(Platform):
    def __init__(self, window: "GameWindow") -> None:
        super().__init__()
        self._window, self._sounds = window, SoundPlayer()
        self.music = MusicPlayer()

    def play_sound(self, name: str, volume: float) -> None:
        self._sounds.play(name, volume)

    def play_music(self, name: str, volume: float) -> None:
        self.music.tune, self.music.volume = name, volume

    def set_fullscreen(self, fullscreen: bool) -> None:
        self._window.fill_screen(fullscreen)

    def copy(self, text: str) -> None:
        self._window.set_clipboard_text(text)

    def paste(self) -> str:
        return str(self._window.get_clipboard_text())

    def close(self) -> None:
        super().close()
        arcade.exit()


class StageView(arcade.View):
    def __init__(self, window: arcade.Window, stage: Stage, fit: Fit) -> None:
        super().__init__(window)
        self.stage = stage
        self._fit = fit
        self._projector = Projector(window)
        self._controls = Controls(stage, self._on_canvas)
        self._scale = 1.0

    def on_show_view(self) -> None:
        self.window.push_handlers(self._controls)

    def on_hide_view(self) -> None:
        self.window.remove_handlers(self._controls)

    def on_draw(self) -> None:
        self._controls.safely(self._present)

    def _present(self) -> None:
        size, self._scale = self._fit(self.window.get_framebuffer_size())
        self.stage.resize(size)
        self._projector.show(self.stage.overlay(), self._scale)

    def _on_canvas(self, x: float, y: float) -> Point:
        # The window's own pixel ratio is wrong with "platform" scaling.
        width, height = self.window.get_framebuffer_size()
        ratio = width / max(1, self.window.width)
        return int((x * ratio + 0.5) / self._scale), max(0, int((height - y * ratio - 0.5) / self._scale))


class GameWindow(arcade.Window, PatchedWindow):
    def __init__(self, last_place: str | None = None) -> None:
        display = pyglet.display.get_display()
        screens = [display.get_default_screen(), *display.get_screens()]
        place = opening_place(last_place, [Rect(each.x, each.y, each.width, each.height) for each in screens])
        super().__init__(*place.size, "Ethnos", resizable=True, antialiasing=False, enable_polling=False)
        self.platform = WindowPlatform(self)
        self._windowed_place = place
        self.set_location(*place.corner)
        self._set_icon_and_least_size()

    def _set_icon_and_least_size(self) -> None:
        self.set_minimum_size(*SMALLEST_CANVAS)
        icon = sprite("ui/window_icon")
        self.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), pitch=-4 * icon.width))

    def note_place(self) -> str:
        """The window's size and place, as `last_place` takes them. In fullscreen, those that it had before."""
        if not (macos.is_fullscreen(self) if IS_MACOS else self.fullscreen):
            density = self.scale if IS_MACOS else 1  # macOS reports a size in pixels, and is given one in points
            width, height = self.get_size()
            self._windowed_place = Rect(*self.get_location(), round(width / density), round(height / density))
        return place_text(self._windowed_place)

    def fill_screen(self, fullscreen: bool) -> None:
        self.note_place()
        if IS_MACOS:
            macos.set_fullscreen(self, fullscreen)
        else:
            self.set_fullscreen(fullscreen)
            self._set_icon_and_least_size()  # pyglet has made the window anew

    def on_update(self, delta_time: float) -> None:
        self.platform.music.update(delta_time)

    def draw(self, dt: float) -> None:
        """Draws only after a change. While the window is not in use, it checks for one less often."""
        is_stale = isinstance(self.current_view, StageView) and self.current_view.stage.stale
        if is_stale:
            super().draw(dt)
        rate = FRAME if is_stale or self.platform.has_focus or self.platform.is_serving else IDLE_FRAME
        if rate != self._update_rate:
            self.set_update_rate(rate)

    def run_stage(self, stage: Stage, fit: Fit) -> None:
        """Returns when the platform is closed, as it is when the system asks the program to end."""
        self.show_view(StageView(self, stage, fit))
        for number in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):  # Windows has no hang-up
            signal.signal(number, lambda *_: self.platform.close())
        if IS_MACOS:
            signal.signal(signal.SIGINT, lambda *_: self.platform.close())
            macos.quit_by_closing()
        # On Apple silicon pyglet polls at this interval, and for None every 0.1 ms.
        pyglet.app.run(FRAME / 2 if IS_MACOS else None)
