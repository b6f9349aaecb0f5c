"""Measurements of the unchanged `python -m ethnos`, watched from another process. Each gives lines to print."""

import time
from collections.abc import Callable, Iterator
from compileall import compile_dir
from pathlib import Path
from statistics import median

import psutil

import ethnos
from benchmarks.desktop.program import Program
from benchmarks.desktop.screen import Screen, wait_until
from benchmarks.desktop.tables import worst_table
from ethnos.records.files import write_record
from ethnos.records.folders import games_folder
from ethnos.records.settings import Settings, save_settings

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


def stillness(screen: Screen) -> Iterator[str]:
    _save_the_worst_table()
    with Program(screen, "-m", "ethnos") as game:
        game.wait_for_picture()
        title = screen.colours()
        game.press("space")
        wait_until(lambda: screen.colours() != title, "the table")
        time.sleep(2)
        process = psutil.Process(game.process.pid)
        yield f"Still table: {process.cpu_percent(STILL_SECONDS):.1f}% of one core over {STILL_SECONDS} s"


def _save_the_worst_table() -> None:
    save_settings(Settings(tutorial_offered=True))
    write_record(games_folder() / "worst.json", worst_table())
