"""Keeps hurried and held keys from committing the player to something they have not seen."""

from collections.abc import Callable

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
