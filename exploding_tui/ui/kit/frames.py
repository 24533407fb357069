"""The clock of an animation."""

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
