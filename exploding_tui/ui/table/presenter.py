"""Follows a table for the screen: each moment is animated, then shown, and answers go back."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import aclosing, suppress

from exploding_tui.common.waiting import Waiter
from exploding_tui.engine import Move
from exploding_tui.engine.record import Record
from exploding_tui.protocol.moments import Moment, follow
from exploding_tui.protocol.table import Ask, Finished, Stale, Table
from exploding_tui.ui.art.effects import Effect, Frame
from exploding_tui.ui.kit.timing import frames

_LONGEST_HOLD = 1.0
"""Seconds that a key waits for the table's reply to the key before it."""


class Presenter:
    def __init__(
        self,
        table: Table,
        show: Callable[[Moment], None],
        effects: Callable[[Moment], Iterable[Effect]],
        draw: Callable[[Frame | None], None],
    ) -> None:
        self._table = table
        self._show = show
        self._effects = effects
        self._draw = draw
        self._outbox: asyncio.Queue[tuple[Ask, Move]] = asyncio.Queue()
        self._sent: set[Ask] = set()
        self._waiter = Waiter()
        self._started = self._animating = self._hurried = self._jumping = False

    async def run(self) -> Record:
        """To the end of the game. Raises BadInput if it cannot go on."""
        sending = asyncio.create_task(self._send_answers())
        try:
            async with aclosing(follow(self._table)) as moments:
                return await self._present(moments)
        finally:
            sending.cancel()
            self._started, self._animating, self._sent = True, False, set()
            self._waiter.wake()

    async def started(self) -> None:
        await self._waiter.until(lambda: self._started)

    def send(self, ask: Ask, move: Move) -> None:
        self._sent.add(ask)
        self._outbox.put_nowait((ask, move))

    async def catch_up(self) -> None:
        """Finish any animation, and show what came of the last answer, so quick taps all count."""
        self._hurried = True
        self._waiter.wake()
        await self._waiter.until(lambda: not (self._animating or self._sent), _LONGEST_HOLD)
        self._hurried = False

    def jump_to_the_end(self) -> None:
        self._jumping = True
        self._table.hurry(to_the_end=True)

    async def _present(self, moments: AsyncIterator[Moment | Finished]) -> Record:
        while not isinstance(moment := await anext(moments), Finished):
            if self._jumping:
                continue
            if self._started and not self._hurried:  # the first moment's events are history
                await self._animate(moment)
            self._sent.intersection_update(moment.asks)
            self._show(moment)
            self._started = True
            self._waiter.wake()
        return moment.record

    async def _animate(self, moment: Moment) -> None:
        self._animating = True
        for effect in self._effects(moment):
            async for progress in frames(effect.seconds, self._waiter, lambda: self._hurried):
                self._draw(effect.frame(progress))
        self._draw(None)
        self._animating = False

    async def _send_answers(self) -> None:
        while True:
            ask, move = await self._outbox.get()
            with suppress(Stale):  # the update that withdrew it is on its way
                await self._table.answer(ask.id, move)
