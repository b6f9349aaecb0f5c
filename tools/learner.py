"""Fitting the network to targets, by Adam in single precision."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ethnos.bots.network.layers import Network
from ethnos.bots.network.value import ODDS_PER_GLORY

BATCH = 256
WEIGHT_DECAY = 0.05
AVERAGING = 0.002
"""The network that plays is a running average of the one that learns, which has less noise in it."""
WEIGHT_OF_CHANCE = 25
"""Of an error in the chance of winning, against one in the margin."""

Array = NDArray[np.float32]


class Lessons(NamedTuple):
    """A row for each position."""

    inputs: Array
    """Standardised."""
    leads: Array
    targets: Array
    """The margin, and the chance of winning."""


class Learner:
    def __init__(self, start: Network) -> None:
        self._start, self._layers = start, len(start.weights)
        self._parameters = [array.astype(np.float32) for array in (*start.weights, *start.biases)]
        self._averages = [array.copy() for array in self._parameters]
        self._momenta = [np.zeros_like(array) for array in self._parameters]
        self._squares = [np.ones_like(array) for array in self._parameters]

    def network(self) -> Network:
        weights, biases = self._averages[: self._layers], self._averages[self._layers :]
        return Network(self._start.centre, self._start.spread, weights, biases)

    def fit(self, lessons: Lessons, count: int, rate: float, dice: np.random.Generator) -> None:
        """Learns from about `count` rows, picked at random."""
        for _ in range(count // BATCH):
            batch = dice.integers(len(lessons.leads), size=BATCH)
            gradients = self._gradients(Lessons(*[column[batch] for column in lessons]))
            arrays = zip(self._parameters, gradients, self._momenta, self._squares, self._averages, strict=True)
            for parameter, gradient, momentum, square, average in arrays:
                momentum += 0.1 * (gradient - momentum)
                square += 0.01 * (gradient * gradient + 1e-12 - square)
                parameter -= rate * (momentum / np.sqrt(square) + WEIGHT_DECAY * parameter)
                average += AVERAGING * (parameter - average)

    def _forward(self, inputs: Array) -> list[Array]:
        """The inputs, then each layer's outputs."""
        outputs = [inputs]
        for layer in range(self._layers):
            sums = outputs[-1] @ self._parameters[layer] + self._parameters[self._layers + layer]
            outputs.append(np.maximum(sums, 0) if layer < self._layers - 1 else sums)
        return outputs

    def _gradients(self, lessons: Lessons) -> list[Array]:
        """Of the margin's squared error and the chance's cross-entropy, in the order of the parameters."""
        outputs = self._forward(lessons.inputs)
        margins, log_odds = (lessons.leads[:, None] + outputs[-1]).T
        chances = 1 / (1 + np.exp(-ODDS_PER_GLORY * log_odds))
        error = (np.stack([margins, chances], axis=1) - lessons.targets) / len(margins)
        error[:, 1] *= WEIGHT_OF_CHANCE
        of_weights: list[Array] = []
        of_biases: list[Array] = []
        for layer in reversed(range(self._layers)):
            of_weights.insert(0, outputs[layer].T @ error)
            of_biases.insert(0, error.sum(axis=0))
            if layer:
                error = error @ self._parameters[layer].T * (outputs[layer] > 0)
        return of_weights + of_biases
