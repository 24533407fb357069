"""Stepping through choices, round and round."""

from collections.abc import Sequence
from typing import TypeVar

Choice = TypeVar("Choice")


def cycled(choices: Sequence[Choice], current: Choice, by: int) -> Choice:
    return choices[(choices.index(current) + by) % len(choices)]
