"""Waiting for a condition that other tasks bring about."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import TypeVar

Result = TypeVar("Result")


class Waiter:
    def __init__(self) -> None:
        self._changed = asyncio.Event()

    def wake(self) -> None:
        """Have every wait look at its condition again."""
        self._changed.set()

    async def woken(self, seconds: float | None = None) -> None:
        """Until the next `wake`, or for this long."""
        self._changed.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._changed.wait()

    async def until(self, condition: Callable[[], object], seconds: float | None = None) -> bool:
        """Whether it came true in time. If it is true already, no other task gets to run."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    self._changed.clear()
                    await self._changed.wait()
        return bool(condition())


async def first_of(*jobs: Coroutine[object, object, Result]) -> Result:
    """The result or error of whichever ends first. The others are cancelled."""
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        return next(task for task in tasks if task in done).result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
