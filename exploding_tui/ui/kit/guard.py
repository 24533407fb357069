"""Keeps hurried keys and repeated clicks from committing a player to what they have not seen."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, runtime_checkable

from textual.geometry import Offset

MOMENT = 0.35
_FIRST_REPEAT = 0.7  # a held key starts repeating within this time
_NEXT_REPEAT = 0.11  # and then repeats faster than anyone taps


class Guard:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._key: str | None = None
        self._pressed_at = 0.0
        self._quiet_until = 0.0
        self._held_until = 0.0

    def press(self, key: str | None) -> None:
        """Note every key. None is a click, which cannot be held."""
        now = self._clock()
        held = key == self._key and now < self._held_until
        self._held_until = max(self._held_until, now + _NEXT_REPEAT) if held else 0.0
        self._key, self._pressed_at = key, now

    def arm(self, quiet: float = MOMENT) -> None:
        """Refuse every key for `quiet` seconds, and the last one for as long as it is held."""
        self._quiet_until = max(self._quiet_until, self._clock() + quiet)
        if self._key:
            self._held_until = self._pressed_at + _FIRST_REPEAT

    def allows(self) -> bool:
        return self._clock() >= max(self._quiet_until, self._held_until)


_PAUSE = 0.6
"""Seconds without a click that end a run."""
_DRIFT = 1
"""Cells that a hand may wander between two clicks."""


class Meaning(NamedTuple):
    """What a click would do. Two clicks do the same if their meanings are equal."""

    action: object
    once: bool = False
    """A run does it only with its first click."""


@runtime_checkable
class Clickable(Protocol):
    """A widget that does different things in different places."""

    def meaning_at(self, offset: Offset) -> Meaning: ...


class ClickRun:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._ends_at = 0.0
        self._spot = Offset()
        self._meant: Meaning | None = None
        self._is_first = True

    def press(self, spot: Offset, meaning_at: Callable[[Offset], Meaning]) -> None:
        """A click beside the last one is a new aim if the old target is still in its place."""
        now, (across, down) = self._clock(), spot - self._spot
        near = max(abs(across), abs(down)) <= _DRIFT
        meaning = meaning_at(spot)
        aimed_anew = meaning != self._meant and meaning_at(self._spot) == self._meant
        self._is_first = now >= self._ends_at or not near or aimed_anew
        if self._is_first:
            self._meant = meaning
        self._ends_at, self._spot = now + _PAUSE, spot

    def allows(self, meaning: Meaning) -> bool:
        """Whether the button, as it comes up, may do this."""
        return meaning == self._meant and (self._is_first or not meaning.once)
