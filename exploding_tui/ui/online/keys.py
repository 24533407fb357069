"""The keys that a shared table adds. Each steps aside for a key that the player has remapped."""

from collections.abc import Mapping
from typing import NamedTuple

_SPARE = tuple(f"f{number}" for number in range(2, 25))


class SharedKeys(NamedTuple):
    chat: str = "m"
    people: str = "g"
    take_back: str = "b"
    portrait: str = "f"


def shared_keys(remapped: Mapping[str, str]) -> SharedKeys:
    taken = set(remapped.values())
    spare = (key for key in _SPARE if key not in taken)
    return SharedKeys(*(next(spare, key) if key in taken else key for key in SharedKeys()))
