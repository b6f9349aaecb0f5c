"""The Arcade window: shows the stage's frames and passes input to it."""

import arcade
import pyglet

from ethnos.ui.canvas import Canvas
from ethnos.ui.geometry import SMALLEST_CANVAS, Point, fit_canvas
from ethnos.ui.host import Host
from ethnos.ui.sprites import sprite
from ethnos.ui.stage import Stage
from ethnos.ui.window.controls import Controls
from ethnos.ui.window.patched import PatchedWindow
from ethnos.ui.window.projector import Projector
from ethnos.ui.window.sound import Speaker

# Importing Arcade overwrites this option. With it, the framebuffer has the screen's real pixels.
pyglet.options.dpi_scaling = "platform"  # type: ignore[assignment]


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
        self._controls = Controls(stage, self._on_canvas)

    def on_show_view(self) -> None:
        self.window.push_handlers(self._controls)

    def on_hide_view(self) -> None:
        self.window.remove_handlers(self._controls)

    def _on_canvas(self, x: float, y: float) -> Point:
        # The window's own pixel ratio is wrong with "platform" scaling.
        width, height = self.window.get_framebuffer_size()
        ratio = width / max(1, self.window.width)
        return int(x * ratio) // self._scale, max(0, int(height - y * ratio)) // self._scale

    def on_draw(self) -> None:
        self._controls.safely(self._present)

    def _present(self) -> None:
        size, scale = fit_canvas(self.window.get_framebuffer_size(), exact=True)
        self._scale = int(scale)
        self.stage.resize(size)
        last, self._still = self._still, self.stage.canvas
        self._projector.show(self.stage.frame(), self._scale, follows_on=self._still is last)


class GameWindow(arcade.Window, PatchedWindow):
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
