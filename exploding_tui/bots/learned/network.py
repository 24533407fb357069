"""A small network that scores each move from its own features, so cards share what is learned."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float32]


class Network:
    """Its weights are plain arrays, named as in `tools/training/model.py`."""

    def __init__(self, weights: dict[str, Vector]) -> None:
        self._weights = weights

    def scores(self, situation: Sequence[float], moves: Sequence[Sequence[float]]) -> list[float]:
        thought = _relu(self._layer("first", np.array(situation, np.float32)))
        thought = _relu(self._layer("second", thought))
        context, taste = np.split(self._layer("outlook", thought), 2)
        merits = _relu(self._layer("move", np.array(moves, np.float32)) + context)
        scores: list[float] = ((merits * taste).sum(1) + self._layer("base", thought)).tolist()
        return scores

    def _layer(self, name: str, inputs: Vector) -> Vector:
        return _product(inputs, self._weights[f"{name}.weight"]) + self._weights[f"{name}.bias"]


def _product(inputs: Vector, weights: Vector) -> Vector:
    """Unlike `@`, it wakes no threads, which would cost more than sums this small."""
    product: Vector = np.einsum("...i,oi->...o", inputs, weights)
    return product


def _relu(values: Vector) -> Vector:
    return np.maximum(values, 0)


@cache
def network(name: str) -> Network:
    with (files(__package__) / f"{name}.npz").open("rb") as file, np.load(file) as arrays:
        return Network({name: array.astype(np.float32) for name, array in arrays.items()})
