"""The real window inside this process, so that its frames can be timed."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import mean
from typing import NamedTuple

import pyglet

from benchmarks.desktop.driver import WINDOWS, returning_player
from ethnos.match.worker import BackgroundWorker
from ethnos.scenes.app import App
from ethnos.scenes.launch.navigator import Navigator
from ethnos.ui.geometry import Size
from ethnos.ui.window.game_window import GameWindow, StageView

FRAME = 1 / 60


class Cost(NamedTuple):
    processor: float
    """In all the process's threads, the renderer's among them."""
    clock: float


def cost_of(work: Callable[[], object]) -> Cost:
    processor, clock = time.process_time(), time.perf_counter()
    work()
    return Cost(time.process_time() - processor, time.perf_counter() - clock)


def mean_cost(costs: list[Cost]) -> Cost:
    return Cost(*map(mean, zip(*costs, strict=True)))


class Stopwatch:
    """Times frames of several kinds, each followed by an empty one, so that a busy machine slows both alike."""

    def __init__(self, window: GameWindow, app: App) -> None:
        self.window, self.app = window, app
        self.frames: dict[str, list[Cost]] = defaultdict(list)
        self.empty: list[Cost] = []

    def time(self, kind: str, change: Callable[[], object]) -> None:
        """From a change to the picture of it."""
        self.frames[kind].append(cost_of(lambda: (change(), draw(self.window, self.app))))
        self.empty.append(cost_of(self._draw_nothing))

    def _draw_nothing(self) -> None:
        self.window.clear()
        self.window.flip()
        self.window.ctx.finish()

    def describe(self, *kinds: str) -> str:
        costs = [cost for kind in kinds for cost in self.frames[kind]]
        pairs = zip(mean_cost(costs), mean_cost(self.empty), strict=True)
        processor, clock = (
            f"{frame / empty:.2f}× ({1000 * frame:.1f} ms to {1000 * empty:.1f})" for frame, empty in pairs
        )
        return f"{processor} an empty frame in processor time, {clock} by the clock, the mean of {len(costs)}"


@contextmanager
def open_window(size: Size = WINDOWS[0]) -> Iterator[tuple[GameWindow, App]]:
    settings = returning_player(size)
    window = GameWindow(settings.window)
    app = App(window.platform, settings, Navigator, BackgroundWorker())
    try:
        assert window.get_framebuffer_size() == size
        app.go.title()
        window.show_view(StageView(window, app, app.fit))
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
    pyglet.app.run(None)
