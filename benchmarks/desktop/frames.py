"""The real window inside this process, so that its frames can be timed."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import mean

import pyglet

from ethnos.match.worker import BackgroundWorker
from ethnos.records.settings import Settings
from ethnos.scenes.app import App
from ethnos.scenes.navigator import Navigator
from ethnos.ui.window import GameWindow, StageView

FRAME = 1 / 60


class Stopwatch:
    """Times frames of several kinds, each followed by an empty one, so that a busy machine slows both alike."""

    def __init__(self, window: GameWindow, app: App) -> None:
        self.window, self.app = window, app
        self.frames: dict[str, list[float]] = defaultdict(list)
        self.empty: list[float] = []

    def time(self, kind: str, change: Callable[[], object]) -> None:
        """From a change to the picture of it."""
        start = time.perf_counter()
        change()
        draw(self.window, self.app)
        middle = time.perf_counter()
        self.window.clear()
        self.window.flip()
        self.window.ctx.finish()
        self.frames[kind].append(middle - start)
        self.empty.append(time.perf_counter() - middle)

    def describe(self, *kinds: str) -> str:
        frames, empty = [seconds for kind in kinds for seconds in self.frames[kind]], mean(self.empty)
        return (
            f"{mean(frames) / empty:.2f}× an empty frame: {1000 * mean(frames):.1f} ms against {1000 * empty:.1f} ms, "
            f"the mean of {len(frames)}"
        )


@contextmanager
def open_window() -> Iterator[tuple[GameWindow, App]]:
    window = GameWindow()
    app = App(window.host, Settings(tutorial_offered=True), Navigator, BackgroundWorker())
    try:
        assert window.get_framebuffer_size() == (1280, 720)
        app.go.title()
        window.show_view(StageView(window, app))
        window.dispatch_events()
        draw(window, app)
        yield window, app
    finally:
        app.worker.close()
        window.close()


def draw(window: GameWindow, app: App) -> None:
    """Outside its event loop pyglet only queues `on_draw`, so that is called here."""
    assert window.current_view and app.stale
    window.current_view.on_draw()
    window.flip()
    window.ctx.finish()
    assert not app.stale


def run_for(window: GameWindow, app: App, seconds: float) -> None:
    """The game's own event loop."""
    pyglet.clock.schedule_once(lambda _: pyglet.app.exit(), seconds)
    window.run_stage(app)
