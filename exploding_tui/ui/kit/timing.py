"""The clock of an animation, and waits that a key can cut short."""

import asyncio
from collections.abc import AsyncIterator, Callable
from time import monotonic

from exploding_tui.common.waiting import Waiter

_FRAME = 1 / 40


async def frames(seconds: float, waiter: Waiter, cut: Callable[[], bool]) -> AsyncIterator[float]:
    """Its progress, from 0 toward 1. To end it early, make `cut` true and wake the waiter."""
    start = monotonic()
    while not cut() and (progress := (monotonic() - start) / seconds) < 1:
        yield progress
        await waiter.until(cut, _FRAME)


class SkippableWait:
    def __init__(self) -> None:
        self._wait: asyncio.Future[None] | None = None
        self.was_cut = False

    async def wait(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        wait = self._wait = loop.create_future()
        timer = loop.call_later(seconds, _finish, wait)
        try:
            await wait
        finally:
            timer.cancel()
            self._wait = None

    async def frames(self, seconds: float) -> AsyncIterator[float]:
        """An animation's progress, from 0 toward 1."""
        start = monotonic()
        self.was_cut = False
        while not self.was_cut and (progress := (monotonic() - start) / seconds) < 1:
            yield progress
            await self.wait(_FRAME)

    async def cut_short(self) -> None:
        """Returns once the waiter has run on, so that the same key can then act on the result."""
        if self._wait:
            self.was_cut = True
            _finish(self._wait)
            await asyncio.sleep(0)


def _finish(wait: asyncio.Future[None]) -> None:
    if not wait.done():
        wait.set_result(None)
