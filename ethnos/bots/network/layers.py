"""A small neural network that gives the same bits on every machine.

Weights and activations are rounded to binary fractions so coarse that every sum of their products is exact in double
precision. The order in which a BLAS adds them up then cannot matter.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from attrs import field, frozen
from numpy.typing import ArrayLike, NDArray

NETWORK_FILE = Path(__file__).parents[1] / "data" / "network.npz"
GRAIN = 2.0**14
FURTHEST_INPUT = 6.0
"""In standard deviations. House rules can go far beyond anything that the network has seen."""

Array = NDArray[np.float64]


def _rounded(values: ArrayLike) -> Array:
    return np.rint(np.asarray(values, dtype=np.float64) * GRAIN) / GRAIN


def _all_rounded(arrays: Sequence[ArrayLike]) -> tuple[Array, ...]:
    return tuple(map(_rounded, arrays))


@frozen(eq=False)
class Network:
    """Standardises its inputs, passes them through layers of rectified units, and gives a few numbers."""

    centre: Array
    spread: Array
    weights: tuple[Array, ...] = field(converter=_all_rounded)
    biases: tuple[Array, ...] = field(converter=_all_rounded)

    def standardise(self, rows: ArrayLike) -> Array:
        return _rounded(((np.asarray(rows) - self.centre) / self.spread).clip(-FURTHEST_INPUT, FURTHEST_INPUT))

    def predict(self, rows: ArrayLike) -> list[list[float]]:
        values = self.standardise(rows)
        for weights, bias in zip(self.weights[:-1], self.biases[:-1], strict=True):
            values = _rounded(np.maximum(values @ weights + bias, 0))
        outputs: list[list[float]] = (values @ self.weights[-1] + self.biases[-1]).tolist()
        return outputs

    def save(self, path: Path) -> None:
        np.savez_compressed(path, self.centre, self.spread, *self.weights, *self.biases)


def load_network(path: Path) -> Network:
    with np.load(path) as file:
        centre, spread, *layers = file.values()
    return Network(centre, spread, layers[: len(layers) // 2], layers[len(layers) // 2 :])


@cache
def trained_network() -> Network:
    return load_network(NETWORK_FILE)
