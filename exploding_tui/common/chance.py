"""Randomness as a pure function of a seed and a counter.

Saved games replay through these functions, so their output must never change.
"""

from collections.abc import Sequence
from hashlib import shake_256
from itertools import count
from struct import unpack
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Sequence[T], seed: str, counter: int) -> tuple[T, ...]:
    """Sort the items by 64-bit random keys. Drawing again on a tie leaves no bias at all."""
    size = len(items)
    attempts = count()
    while True:
        stream = shake_256(_encode(f"{counter}:{next(attempts)}:{seed}")).digest(8 * size)
        by_key = dict(zip(unpack(f">{size}Q", stream), items, strict=True))
        if len(by_key) == size:
            return tuple([by_key[key] for key in sorted(by_key)])


def derive_seed(seed: str, purpose: str) -> str:
    """A seed of its own for one purpose, from which the first cannot be recovered."""
    return shake_256(_encode(f"{purpose}/{seed}")).hexdigest(8)


def _encode(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")
