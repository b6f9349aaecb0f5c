"""Kills the running game at random moments, and checks what it opens afterwards.

python -m tools.kills [--kills 200] [--seed 1] [--only window|host]
"""

import argparse
from collections import Counter
from random import Random

from benchmarks.desktop.driver import virtual_screen
from benchmarks.scratch import scratch_home
from tools.kills.host import kill_the_host
from tools.kills.window import kill_the_window


def report(heading: str, tally: Counter[str]) -> None:
    print(heading, *(f"{count:6,} {name}" for name, count in tally.most_common()), sep="\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200, help="of each")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--only", choices=("window", "host"))
    arguments = parser.parse_args()
    if arguments.only != "host":
        with virtual_screen() as screen, scratch_home():
            tally = kill_the_window(screen, arguments.kills, Random(arguments.seed))
        report("The window: no process was left, and Continue hid the hands and lost at most one move.", tally)
    if arguments.only != "window":
        with scratch_home():
            tally = kill_the_host(arguments.kills, Random(arguments.seed))
        report("ethnos host: each phone got its seat back, and no move that it had been shown was lost.", tally)


if __name__ == "__main__":
    main()
