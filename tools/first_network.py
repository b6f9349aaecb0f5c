"""A network for today's inputs to begin with: one that knows nothing, or one taught by a network with other inputs."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ethnos import Phase, play, view
from ethnos.bots.chaser import quick_move
from ethnos.bots.network.layers import Array, Network
from ethnos.bots.network.value import Outcome, outcomes, values_of
from ethnos.lab.workers import results
from tools.learner import Learner, Lessons
from tools.self_play import deal, moves_to_try

HIDDEN_UNITS = (256, 32)
TURNS_SAMPLED = 0.08
"""A few turns from each of many games, since tribes and tokens vary only between games."""
LEAST_SPREAD = 0.15
"""So that an input that is rare in a sample is not blown up."""
HELD_OUT = 0.05
"""The share of a sample that is kept from a pupil, to test it with."""
RIDGE = 1e-4
RATES = (2e-4, 1e-4, 5e-5, 2e-5)
USES_AT_EACH_RATE = 4


class Sample(NamedTuple):
    """Ends of turns. The seed and the number of games decide which, whatever the inputs are."""

    seed: int
    games: int
    leads: Array
    rows: Array

    def outcomes(self, part: slice) -> list[Outcome]:
        return list(map(Outcome, self.leads[part], self.rows[part]))


def sample(seed: int, games: int) -> Sample:
    leads, rows = zip(*results(partial(_sample_game, seed), games), strict=True)
    return Sample(seed, games, np.concatenate(leads), np.concatenate(rows))


def _sample_game(seed: int, number: int) -> tuple[Array, Array]:
    """Chasers play it, so that it does not depend on a network."""
    state, dice, ends = deal(f"sample-{seed}", number), np.random.default_rng([seed, number]), []
    while not state.is_over:
        if state.phase is not Phase.AGE_END and (not ends or dice.random() < TURNS_SAMPLED):
            ends += [end for _, end in outcomes(state, moves_to_try(state, dice, wild=True))]
        state, _ = play(state, quick_move(view(state, state.turn)))
    leads, rows = zip(*ends, strict=True)
    return np.array(leads), np.array(rows, dtype=np.float32)


def blank_network(rows: Array, dice: np.random.Generator) -> Network:
    """Its last layer is zero, so at first it plays for the visible lead alone."""
    sizes = (rows.shape[1], *HIDDEN_UNITS)
    weights = [dice.normal(scale=inputs**-0.5, size=(inputs, units)) for inputs, units in pairwise(sizes)]
    centre, spread = rows.mean(axis=0, dtype=float), rows.std(axis=0, dtype=float).clip(LEAST_SPREAD)
    return Network(centre, spread, [*weights, np.zeros((sizes[-1], 2))], [np.zeros(size) for size in (*sizes[1:], 2)])


def taught_network(teacher: Network, old: Sample, new: Sample, dice: np.random.Generator) -> tuple[Network, float]:
    """A network that values the new rows as the teacher does the old, and its error in Glory on rows kept from it."""
    if len(old.rows) != len(new.rows):
        raise ValueError("The samples are of different turns. Change only the inputs between recording and teaching.")
    split = round(len(old.rows) * (1 - HELD_OUT))
    shown, kept = slice(split), slice(split, None)
    pupil = _rewired(teacher, old.rows[shown], new.rows[shown], dice)
    columns = pupil.standardise(new.rows[shown]), new.leads[shown], values_of(old.outcomes(shown), teacher)
    learner, lessons = Learner(pupil), Lessons(*[np.array(column, dtype=np.float32) for column in columns])
    for rate in RATES:
        learner.fit(lessons, USES_AT_EACH_RATE * split, rate, dice)
    errors = np.subtract(values_of(new.outcomes(kept), learner.network()), values_of(old.outcomes(kept), teacher))
    return learner.network(), float(np.sqrt(np.mean(errors[:, 0] ** 2)))


def _rewired(teacher: Network, old_rows: Array, new_rows: Array, dice: np.random.Generator) -> Network:
    """The teacher, with a first layer that gets the same sums from the new inputs, as nearly as least squares can.

    So an input that remains keeps its weights, wherever it has moved to, and those like a lost one take over its part.
    """
    blank = blank_network(new_rows, dice)
    inputs, sums = blank.standardise(new_rows), teacher.standardise(old_rows) @ teacher.weights[0] + teacher.biases[0]
    mean = inputs.mean(axis=0)
    inputs -= mean
    weights = np.linalg.solve(inputs.T @ inputs + RIDGE * len(inputs) * np.eye(len(mean)), inputs.T @ sums)
    bias = sums.mean(axis=0) - mean @ weights
    return Network(blank.centre, blank.spread, (weights, *teacher.weights[1:]), (bias, *teacher.biases[1:]))
