"""Fitting the network to targets, by Adam in single precision."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ethnos.bots.network import Network

HIDDEN_UNITS = (128, 32)
BATCH = 512
WEIGHT_DECAY = 0.3
AVERAGING = 0.002
"""The network that plays is a running average of the one that learns, which has less noise in it."""

Array = NDArray[np.float32]


def untrained_network(rows: Array, dice: np.random.Generator) -> Network:
    """Scaled to inputs like these."""
    shapes = list(pairwise((rows.shape[1], *HIDDEN_UNITS, 1)))
    weights = [dice.standard_normal(shape) * (0.5 / shape[0]) ** 0.5 for shape in shapes]
    centre, spread = rows.mean(axis=0, dtype=np.float64), rows.std(axis=0, dtype=np.float64).clip(min=0.3)
    return Network(centre, spread, weights, [np.zeros(units) for _, units in shapes])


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

    def predict(self, inputs: Array) -> Array:
        return self._forward(self._averages, inputs)[-1][:, 0]

    def fit(self, inputs: Array, targets: Array, rate: float, dice: np.random.Generator) -> None:
        """One pass over standardised inputs, in a random order."""
        for batch in np.array_split(dice.permutation(len(inputs)), max(1, len(inputs) // BATCH)):
            gradients = self._gradients(inputs[batch], targets[batch])
            arrays = zip(self._parameters, gradients, self._momenta, self._squares, self._averages, strict=True)
            for parameter, gradient, momentum, square, average in arrays:
                momentum += 0.1 * (gradient - momentum)
                square += 0.01 * (gradient * gradient + 1e-12 - square)
                parameter -= rate * (momentum / np.sqrt(square) + WEIGHT_DECAY * parameter)
                average += AVERAGING * (parameter - average)

    def _forward(self, parameters: list[Array], inputs: Array) -> list[Array]:
        """The inputs, then each layer's outputs."""
        outputs = [inputs]
        for layer in range(self._layers):
            sums = outputs[-1] @ parameters[layer] + parameters[self._layers + layer]
            outputs.append(np.maximum(sums, 0) if layer < self._layers - 1 else sums)
        return outputs

    def _gradients(self, inputs: Array, targets: Array) -> list[Array]:
        """Of the mean squared error, in the order of the parameters."""
        outputs = self._forward(self._parameters, inputs)
        error = (outputs[-1] - targets[:, None]) / len(inputs)
        of_weights: list[Array] = []
        of_biases: list[Array] = []
        for layer in reversed(range(self._layers)):
            of_weights.insert(0, outputs[layer].T @ error)
            of_biases.insert(0, error.sum(axis=0))
            if layer:
                error = error @ self._parameters[layer].T * (outputs[layer] > 0)
        return of_weights + of_biases
