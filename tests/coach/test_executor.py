import asyncio
import math
import os
import time

import pytest

from exploding_tui.coach.executor import ExecutorFailed, SubprocessExecutor


async def test_the_executor_keeps_its_process_until_a_call_is_cancelled():
    executor = SubprocessExecutor()
    first = await executor.run(os.getpid)
    assert first == await executor.run(os.getpid) != os.getpid()
    endless = asyncio.create_task(executor.run(time.sleep, 1000))
    await asyncio.sleep(0)
    endless.cancel()
    assert await executor.run(os.getpid) != first
    with pytest.raises(ProcessLookupError):
        os.kill(first, 0)
    with pytest.raises(ExecutorFailed):
        await executor.run(math.sqrt, -1)
    await executor.close()


@pytest.mark.parametrize("steps", range(3))
async def test_closing_the_executor_just_after_a_cancel_leaves_no_process(steps):
    executor = SubprocessExecutor()
    process = await executor.run(os.getpid)
    endless = asyncio.create_task(executor.run(time.sleep, 1000))
    await asyncio.sleep(0)
    endless.cancel()
    for _ in range(steps):
        await asyncio.sleep(0)
    await executor.close()
    with pytest.raises(ProcessLookupError):
        os.kill(process, 0)
