"""Long thinking, done in another process so that it never holds up the screen."""

import asyncio
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from subprocess import Popen
from typing import Protocol, TypeVar, TypeVarTuple, cast

from exploding_tui.common.processes import python_process

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class ExecutorFailed(Exception):
    """The other process could not start, or died."""


class Executor(Protocol):
    async def run(self, task: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Call a module-level function. Cancelling the call stops the work."""

    async def close(self) -> None: ...


class SubprocessExecutor:
    """The process stays between calls, and keeps the solver's positions, until one is cancelled."""

    def __init__(self) -> None:
        self._process: Popen[bytes] | None = None
        self._turn = asyncio.Lock()

    async def run(self, task: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        async with self._turn:
            try:
                process = self._process = self._process or python_process(__name__)
                question = pickle.dumps((task, arguments))
                return cast(Result, await asyncio.to_thread(_ask, process, question))
            except asyncio.CancelledError:
                await self.close()
                raise
            except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
                await self.close()
                raise ExecutorFailed from error

    async def close(self) -> None:
        # Nothing is awaited: the event loop may end at any await, and leave the process behind.
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def _ask(process: Popen[bytes], question: bytes) -> object:
    assert process.stdin
    assert process.stdout
    process.stdin.write(question)
    process.stdin.flush()
    return pickle.load(process.stdout)


def _serve() -> None:
    with suppress(EOFError):
        while True:
            task, arguments = pickle.load(sys.stdin.buffer)
            sys.stdout.buffer.write(pickle.dumps(task(*arguments)))
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
