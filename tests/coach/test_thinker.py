import asyncio
import math
import os
import time

import pytest

from exploding_tui.coach.thinker import SubprocessThinker, ThinkingFailed


async def test_the_thinker_keeps_its_process_until_a_call_is_cancelled():
    thinker = SubprocessThinker()
    first = await thinker.think(os.getpid)
    assert first == await thinker.think(os.getpid) != os.getpid()
    endless = asyncio.create_task(thinker.think(time.sleep, 1000))
    await asyncio.sleep(0)
    endless.cancel()
    assert await thinker.think(os.getpid) != first
    with pytest.raises(ProcessLookupError):
        os.kill(first, 0)
    with pytest.raises(ThinkingFailed):
        await thinker.think(math.sqrt, -1)
    await thinker.close()


@pytest.mark.parametrize("steps", range(3))
async def test_closing_the_thinker_just_after_a_cancel_leaves_no_process(steps):
    thinker = SubprocessThinker()
    process = await thinker.think(os.getpid)
    endless = asyncio.create_task(thinker.think(time.sleep, 1000))
    await asyncio.sleep(0)
    endless.cancel()
    for _ in range(steps):
        await asyncio.sleep(0)
    await thinker.close()
    with pytest.raises(ProcessLookupError):
        os.kill(process, 0)
