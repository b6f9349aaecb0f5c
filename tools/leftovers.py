"""Closes or kills the real window at random moments, and checks that no process is left behind.

python -m tools.leftovers [--rounds 5] [--seed 1]
"""

import argparse
import time
from collections.abc import Callable
from itertools import product
from random import Random

from benchmarks.desktop.driver import (
    Program,
    Screen,
    returning_player,
    start_game,
    virtual_screen,
    wait_until,
)
from benchmarks.desktop.tables import hoarded, seats
from benchmarks.scratch import scratch_home
from ethnos.records.files import write_record
from ethnos.records.folders import data_folder
from ethnos.records.record import Record
from ethnos.records.replay import replay
from ethnos.records.settings import Settings, save_settings
from ethnos.scenes.app import App
from ethnos.scenes.launch.navigator import Navigator
from ethnos.ui.platform import Platform


def bots_thinking(screen: Screen) -> Program:
    game = start_game(screen, "play", "--players", ",".join(["bot:smart"] * 4))
    game.press("space")
    wait_until(lambda: has_worker(game), "a bot to think")
    return game


def review_running(screen: Screen) -> Program:
    record, _ = hoarded(Record("review", seats(None, None, None, None)))
    write_record(data_folder() / "game.json", record)
    unseen = App(Platform(), Settings(), Navigator)  # shows where the window's buttons are
    unseen.resize((640, 360))
    unseen.go.title()
    unseen.go.watch(replay(record))
    game = start_game(screen, "replay", data_folder() / "game.json")
    for button in ("review", ("review", 0)):
        unseen.update(1)
        x, y = next(spot.rect.centre for spot in unseen.canvas.spots if spot.name == button)
        unseen.click((x, y))
        unseen.release()
        game.click((2 * x, 2 * y))
    wait_until(lambda: has_worker(game), "the review to start")
    return game


def has_worker(game: Program) -> bool:
    return len(game.processes()) > 1


def kill(game: Program) -> None:
    """The window's process alone: its workers must notice."""
    game.process.kill()


def end_once(game: Program, ending: Callable[[Program], None], after: float) -> tuple[bool, float]:
    """Whether the game had a worker, and how long its last process outlived the ending."""
    with game:
        time.sleep(after)
        had_worker, start = has_worker(game), time.monotonic()
        ending(game)
        game.wait_until_gone()
        return had_worker, time.monotonic() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seed", default="1")
    arguments = parser.parse_args()
    dice = Random(arguments.seed)
    with virtual_screen() as screen, scratch_home():
        save_settings(returning_player())
        for moment, ending in product((start_game, bots_thinking, review_running), (Program.close, kill)):
            longest = 0.2 if moment is start_game else 3
            ends = [end_once(moment(screen), ending, dice.uniform(0, longest)) for _ in range(arguments.rounds)]
            workers, seconds = zip(*ends, strict=True)
            print(
                f"{moment.__name__:14} {ending.__name__:5} {len(ends)} times, {sum(workers)} with a worker: "
                f"all gone within {max(seconds):.1f} s"
            )


if __name__ == "__main__":
    main()
