"""Tunes the evaluation's weights by an evolution strategy, and writes them into the package.

Every seat of a game plays with its own random variation of the weights, which then move towards the variations that
did well. Run with `python -m tools.tune`.
"""

import json
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from multiprocessing import get_context

import numpy as np
import typer
from attrs import asdict, astuple
from numpy.typing import NDArray

from ethnos import play, view
from ethnos.bots.chaser import Amateur
from ethnos.bots.heuristic.weights import WEIGHTS_FILE, Weights, tuned_weights
from ethnos.bots.network.race_features import margin
from tools.self_play import deal

VARIATION = 0.3
"""The spread of the logarithm of the factor that varies a weight."""
FIRST_STEP = 0.12

Vector = NDArray[np.float64]


def gradient(weights: Vector, number: int) -> Vector:
    """One game's evidence of which way each weight should go."""
    state = deal("tune", number)
    variations = np.random.default_rng(number).standard_normal((len(state.players), len(weights)))
    bots = [Amateur(Weights(*(weights * np.exp(VARIATION * variation)).tolist())) for variation in variations]
    while not state.is_over:
        state, _ = play(state, bots[state.turn].choose(view(state, state.turn)))
    margins: Vector = np.array([margin(state.glory, seat) for seat in state.seats])
    return margins @ variations / len(bots)


def main(generations: int = 50, games: int = 60, first_game: int = 0) -> None:
    weights = np.array(astuple(tuned_weights()))
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for generation in range(generations):
            numbers = range(first_game + generation * games, first_game + (generation + 1) * games)
            step = FIRST_STEP * (1 - 0.9 * generation / generations)
            weights *= np.exp(step * np.mean(list(pool.map(gradient, repeat(weights), numbers)), axis=0))
            tuned = asdict(Weights(*weights.round(3).tolist()))
            WEIGHTS_FILE.write_text(json.dumps(tuned, indent=2) + "\n", encoding="utf-8")
            print(generation + 1, *tuned.values(), flush=True)


if __name__ == "__main__":
    typer.run(main)
