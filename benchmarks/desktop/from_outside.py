"""Measurements of the unchanged `python -m ethnos`, watched from another process. Each gives lines to print."""

import time
from collections.abc import Callable, Iterator
from compileall import compile_dir
from pathlib import Path
from statistics import median

import psutil

import ethnos
from benchmarks.desktop.driver import (
    WINDOWS,
    Program,
    Screen,
    another_window,
    returning_player,
    start_game,
    wait_until,
)
from benchmarks.desktop.tables import worst_table
from ethnos.records.files import write_record
from ethnos.records.folders import games_folder
from ethnos.records.settings import save_settings
from ethnos.ui.geometry import Size

STARTS = 9
STILL_SECONDS = 10
BARE_WINDOW = """
import arcade
window = arcade.Window(1280, 720, antialiasing=False)
window.background_color = (255, 0, 255)
window.on_draw = window.clear
arcade.run()
"""


def start(screen: Screen) -> Iterator[str]:
    """From starting the process to its picture being on the screen. The two take turns."""

    def seconds_until(is_shown: Callable[[], bool], *arguments: str) -> float:
        with Program(screen, *arguments):
            started = time.perf_counter()
            wait_until(is_shown, "the first picture", pause=0.01)
            return time.perf_counter() - started

    _save_the_worst_table()
    compile_dir(Path(ethnos.__file__).parent, quiet=1)  # as installing or a first start does, and as Arcade has been
    title, bare = [], []
    for _ in range(STARTS):
        title.append(seconds_until(screen.shows_a_picture, "-m", "ethnos"))
        bare.append(seconds_until(lambda: b"\xff\x00\xff" in screen.colours(), "-c", BARE_WINDOW))
    yield (
        f"Title: {median(title) / median(bare):.2f}× a bare Arcade window: "
        f"{median(title):.2f} s against {median(bare):.2f} s, the medians of {STARTS}"
    )


def stillness(screen: Screen, size: Size) -> Iterator[str]:
    """With its life and its music on, and then with another window in use."""
    _save_the_worst_table(size)
    with start_game(screen) as game:
        title = screen.colours()
        game.press("space")
        wait_until(lambda: screen.colours() != title, "the table")
        process = psutil.Process(game.process.pid)

        def use(moves: bool) -> str:
            time.sleep(2)
            before = screen.pixels()
            percent = process.cpu_percent(STILL_SECONDS)
            assert (screen.pixels() != before) == moves
            return f"{percent:.1f}% of one core over {STILL_SECONDS} s"

        yield f"Still table: {use(moves=True)}"
        with another_window():
            yield f"  unfocused: {use(moves=False)}"


def _save_the_worst_table(size: Size = WINDOWS[0]) -> None:
    save_settings(returning_player(size))
    write_record(games_folder() / "worst.json", worst_table())
