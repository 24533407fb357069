"""Waiting for what other tasks and threads bring about."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread
from typing import TypeVar

Result = TypeVar("Result")


class Waiter:
    """Built on bare futures, since a server waits several times a move."""

    def __init__(self) -> None:
        self._sleepers: list[asyncio.Future[None]] = []

    def wake(self) -> None:
        """Have every wait look at its condition again."""
        for sleeper in self._sleepers:
            _rouse(sleeper)

    async def woken(self, seconds: float | None = None) -> None:
        """Until the next `wake`, or for this long."""
        loop = asyncio.get_running_loop()
        self._sleepers.append(sleeper := loop.create_future())
        alarm = None if seconds is None else loop.call_later(seconds, _rouse, sleeper)
        try:
            await sleeper
        finally:
            self._sleepers.remove(sleeper)
            if alarm:
                alarm.cancel()

    async def until(self, condition: Callable[[], object], seconds: float | None = None) -> bool:
        """Whether it came true in time. If it is true already, no other task gets to run."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    await self.woken()
        return bool(condition())


def _rouse(sleeper: asyncio.Future[None]) -> None:
    if not sleeper.done():
        sleeper.set_result(None)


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


async def in_daemon_thread(call: Callable[[], Result]) -> Result:
    """Unlike `asyncio.to_thread`, a call that is stuck does not keep the program from exiting."""
    future: Future[Result] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(call())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(future)
