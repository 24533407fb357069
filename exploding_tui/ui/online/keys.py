"""The keys that an online table adds. Each steps aside for a key that the player has remapped."""

from collections.abc import Mapping
from typing import NamedTuple

_SPARE = tuple(f"f{number}" for number in range(2, 25))


class OnlineKeys(NamedTuple):
    chat: str = "m"
    people: str = "g"
    take_back: str = "b"
    portrait: str = "f"


def online_keys(remapped: Mapping[str, str]) -> OnlineKeys:
    taken = set(remapped.values())
    spare = (key for key in _SPARE if key not in taken)
    return OnlineKeys(*(next(spare, key) if key in taken else key for key in OnlineKeys()))
