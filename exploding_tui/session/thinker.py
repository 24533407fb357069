"""Long thinking, done in another process so that it never holds up the screen."""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Protocol, TypeVar, TypeVarTuple, cast

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

_HEADER_BYTES = 8


class ThinkingFailed(Exception):
    """The other process could not start, or died."""


class Thinker(Protocol):
    async def think(self, task: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Call a module-level function. Cancelling the call stops the work."""

    async def close(self) -> None: ...


class SubprocessThinker:
    """The process stays between calls, and keeps the solver's positions, until one is cancelled."""

    def __init__(self) -> None:
        self._process: Process | None = None
        self._turn = asyncio.Lock()

    async def think(self, task: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        async with self._turn:
            try:
                process = self._process = self._process or await _start()
                assert process.stdin
                assert process.stdout
                process.stdin.write(pickle.dumps((task, arguments)))
                size = int.from_bytes(await process.stdout.readexactly(_HEADER_BYTES))
                return cast(Result, pickle.loads(await process.stdout.readexactly(size)))
            except asyncio.CancelledError:
                await self.close()
                raise
            except (OSError, EOFError) as error:
                await self.close()
                raise ThinkingFailed from error

    async def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()


async def _start() -> Process:
    # -P keeps the current folder off the path, so name the folder that this package came from.
    paths = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__),
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(paths)},
    )


def _serve() -> None:
    with suppress(EOFError):
        while True:
            task, arguments = pickle.load(sys.stdin.buffer)
            answer = pickle.dumps(task(*arguments))
            sys.stdout.buffer.write(len(answer).to_bytes(_HEADER_BYTES) + answer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
