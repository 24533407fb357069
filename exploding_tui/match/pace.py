"""How long a bot waits, so that people can follow the game."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple, Self

from exploding_tui.common.waiting import Waiter
from exploding_tui.engine import events as ev

PAUSES = {"slow": 1.5, "normal": 0.8, "fast": 0.3, "instant": 0.0}
_SECONDS_TO_WATCH: dict[type[ev.Event], float] = {
    ev.Drew: 0.25,
    ev.Shuffled: 0.45,
    ev.Defused: 0.7,
    ev.Exploded: 0.7,
    ev.Triggered: 1.0,
}


class Pace(NamedTuple):
    pause: float = 0.0
    animated: bool = False
    """Whether to allow for the time that a screen takes to show the last move."""

    @classmethod
    def named(cls, name: str, animated: bool) -> Self:
        return cls(PAUSES[name], animated)

    def seconds_after(self, events: ev.Events) -> float:
        if not (self.pause and self.animated):
            return self.pause
        return self.pause + sum(_SECONDS_TO_WATCH.get(type(event), 0.0) for event in events)


class Pacer:
    def __init__(self, pace: Callable[[], Pace]) -> None:
        """The pace is read afresh for each move, since the settings can change in mid-game."""
        self._pace = pace
        self._waiter = Waiter()
        self._paused = self._hurried = self._rushing = False

    def hurry(self, to_the_end: bool) -> None:
        self._hurried = True
        self._rushing = self._rushing or to_the_end
        self._waiter.wake()

    def pause(self, paused: bool) -> None:
        self._paused = paused
        self._waiter.wake()

    def seconds_after(self, events: ev.Events) -> float:
        return 0.0 if self._rushing else self._pace().seconds_after(events)

    async def wait(self, events: ev.Events, anyone_playing: bool) -> None:
        """Before a bot's move, given the events of the move before it."""
        self._hurried = False
        while True:
            await self._waiter.until(lambda: not self._paused)
            if seconds := self.seconds_after(events):
                await self._waiter.until(lambda: self._hurried or self._paused, seconds)
            elif not anyone_playing:
                await asyncio.sleep(0)  # bots alone would never give the event loop back
            if not self._paused:
                return
