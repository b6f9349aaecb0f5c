"""Each level against three of the level below. Fails unless each wins 35% to 60% of its games.

Run with `python -m benchmarks.ladder`.
"""

from itertools import pairwise

import typer

from benchmarks.strength import SEED, measure
from ethnos.bots.levels import BOT_NAMES
from ethnos.lab.tournament import Tournament

LEAST, MOST = 0.35, 0.6


def main(games: int = 408, seed: str = SEED) -> None:
    shares = []
    for below, level in pairwise(BOT_NAMES):
        strength = measure(Tournament((level, below, below, below), seed), games)
        print(f"{level} against 3 × {below}: {strength}", flush=True)
        shares.append(strength.wins.mean)
    raise typer.Exit(not all(LEAST <= share <= MOST for share in shares))


if __name__ == "__main__":
    typer.run(main)
