"""The call to a player who has looked away."""

import asyncio

from exploding_tui.ui.online.clocks import Nudge
from tests.ui.driving import playing


async def test_a_call_that_falls_due_during_the_answer_does_not_outlast_it(store, monkeypatch):
    monkeypatch.setattr("exploding_tui.ui.online.clocks.IDLE_SECONDS", 0)
    async with playing(store) as you:
        nudge, overdue, answered = Nudge(you.app.screen), asyncio.Event(), asyncio.Event()

        async def answer_slowly():
            nudge.wanted(True)
            you.app.set_timer(0.05, overdue.set)  # timers fire in order, so the nudge's is first
            await overdue.wait()
            nudge.wanted(False)
            answered.set()

        you.app.screen.call_later(answer_slowly)
        await answered.wait()
        await you.settle()
        assert you.app.sub_title == ""
