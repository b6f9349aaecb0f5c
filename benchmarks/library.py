"""How the title and the hall of fame cope with a large library, in processor time.

python -m benchmarks.library [--games 10000]
"""

import argparse
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import closing
from datetime import datetime, timedelta
from statistics import median

from attrs import evolve

from benchmarks.scratch import scratch_home
from ethnos.bots.levels import BOT_NAMES
from ethnos.lab.tournament import Tournament
from ethnos.match.worker import BackgroundWorker
from ethnos.people.index import Index
from ethnos.records.folders import HOME_VARIABLE, games_folder
from ethnos.records.record import Seat
from ethnos.records.settings import Settings
from ethnos.records.writer import record_text
from ethnos.scenes.app import App
from ethnos.scenes.launch.navigator import Navigator
from ethnos.scenes.people.hall import HallScene
from ethnos.ui.platform import Platform

NAMES = ("Ana", "Bruno", "Clara", "Davi", "Elisa", "Fábio", "Maximiliano Mota", "Conceição", "Gil", "Helena")
START = """
import time
from ethnos.scenes.launch.window import App, Platform, Navigator, Settings
app = App(Platform(), Settings(), Navigator)
app.go.title()
app.update(0)
app.frame()
print(time.process_time())
"""


def fill_library(games: int, seed: str = "library") -> None:
    """Finished games for two to six seats, each on a deal of its own so that it is rated.

    They lack `ended_after`, which is the worst case for Continue.
    """
    dice = random.Random(seed)
    games_folder().mkdir(parents=True, exist_ok=True)
    for number in range(games):
        names = dice.sample(NAMES, 2 + number % 5)
        deal = Tournament(("wanderer",) * len(names), f"{seed} {number}").play(0).record
        seats = tuple(Seat(name, dice.choice(BOT_NAMES[:4]) if dice.random() < 0.2 else None) for name in names)
        played = (datetime(2025, 1, 1) + timedelta(hours=number)).isoformat()
        record = evolve(deal, players=seats, id=str(number), played=played)
        (games_folder() / f"{number}.json").write_text(record_text(record), "utf-8")


def seconds(action: Callable[[], object]) -> float:
    start = time.process_time()
    action()
    return time.process_time() - start


def first_frame(app: App, go: Callable[[], object]) -> float:
    return seconds(lambda: (go(), app.update(0), app.frame()))


def start_seconds() -> float:
    """From the start of a process to its first picture of the title."""
    return float(subprocess.run([sys.executable, "-c", START], check=True, capture_output=True).stdout)


def compare_titles(what: str, measure: Callable[[], float], runs: int, full_home: str) -> None:
    """The two libraries take turns, so that both meet the same machine."""
    empty, full = [], []
    with scratch_home() as empty_home:
        for _ in range(runs):
            for home, times in ((empty_home, empty), (full_home, full)):
                os.environ[HOME_VARIABLE] = str(home)
                times.append(measure())
    none, all_ = median(empty), median(full)
    print(f"{what}: {1000 * none:.1f} ms with no game, {1000 * all_:.1f} ms with all: {all_ / none:.2f}x")


def watch_indexing(app: App) -> None:
    hall, start, frames = HallScene(app), time.monotonic(), []
    app.push(hall)
    while hall.reading:
        frames.append(seconds(lambda: (app.update(0.05), app.stale and app.frame())))
        time.sleep(0.05)
    *waiting, last = frames or [0]
    print(
        f"first indexing: {time.monotonic() - start:.0f} s by the clock; the longest frame of its progress bar "
        f"{1000 * max(waiting, default=0):.0f} ms, and {1000 * last:.0f} ms to show the hall"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    with scratch_home() as home, closing(BackgroundWorker()) as worker:
        fill_library(parser.parse_args().games)
        app = App(Platform(), Settings(), Navigator, worker)
        compare_titles("starting on the title", start_seconds, 25, str(home))
        compare_titles("going back to it", lambda: first_frame(app, app.go.title), 200, str(home))
        watch_indexing(app)
        assert not Index().unread
        for name, go in (("hall", lambda: app.push(HallScene(app))), ("set-up", app.go.setup)):
            times = []
            for _ in range(7):
                app.go.title()
                times.append(first_frame(app, go))
            print(f"{name}, once indexed: median {median(times):.2f} s, worst {max(times):.2f} s")


if __name__ == "__main__":
    main()
