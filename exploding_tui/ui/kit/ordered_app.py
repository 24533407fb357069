"""An app in which each key or click has had its whole effect before the next one is routed.

Textual routes a key as it arrives, and its effects follow as messages. In a burst, such as a paste
or a slow link gives, the second key would go to the widget or screen that the first one replaces.
"""

import asyncio
from collections.abc import Iterable
from typing import TypeVar

from textual import events
from textual.app import App
from textual.command import CommandPalette
from textual.errors import NoWidget
from textual.message_pump import MessagePump

Result = TypeVar("Result")

_INPUTS = (events.Key, events.Paste, events.MouseEvent)
_PRESSES = (events.Key, events.Paste, events.MouseDown)


class OrderedApp(App[Result]):
    def __init__(self) -> None:
        super().__init__()
        self.inputs: asyncio.Queue[events.Event] = asyncio.Queue()

    async def get_ready_for_input(self) -> None:
        """Awaited before each key or click."""

    def admit(self, event: events.Event) -> events.Event | None:
        """The input as it should be routed, or None to drop it."""
        return event

    def on_mount(self) -> None:
        self.run_worker(self._route_inputs(), group="inputs")

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, _INPUTS) and not event.is_forwarded:
            self.inputs.put_nowait(event)
        else:
            await super().on_event(event)

    async def come_to_rest(self) -> None:
        """Until one screen has stayed in front while it and the app handled their messages."""
        screen = None
        while screen is not self.screen:
            screen = self.screen
            await self.get_ready_for_input()
            await _flush((screen, self))

    async def _route_inputs(self) -> None:
        while True:
            arrived = await self.inputs.get()
            if isinstance(arrived, _PRESSES):
                await self.come_to_rest()
            if isinstance(arrived, events.Key) and arrived.key == "enter":
                await self._let_the_palette_finish_searching()
            event = self.admit(arrived)
            if isinstance(event, events.MouseMove):
                await super().on_event(event)
            elif event:
                await self._route_and_paint_once(event)
            self.inputs.task_done()

    async def _let_the_palette_finish_searching(self) -> None:
        """Until it has, its list still answers an earlier letter."""
        if isinstance(self.screen, CommandPalette):
            searches = [worker.wait() for worker in self.workers if worker.node is self.screen]
            await asyncio.gather(*searches, return_exceptions=True)  # one may have been replaced

    async def _route_and_paint_once(self, event: events.Event) -> None:
        """Painting its first effect at once would make the rest wait for the next frame."""
        path = self._path_of(event)
        with self.batch_update():
            await super().on_event(event)
            # Once for the input to reach its binding, and once for what that posts.
            await _flush((*path, *path))
        self.screen.check_idle()

    def _path_of(self, event: events.Event) -> list[MessagePump]:
        target = self.focused
        if isinstance(event, events.MouseEvent):
            try:
                target, _ = self.get_widget_at(*event.screen_offset)
            except NoWidget:
                target = None
        return list((target or self.screen).ancestors_with_self)


def _settle(future: asyncio.Future[None]) -> None:
    """Textual reads each callback's signature, which is slow for a built-in such as this one."""
    future.set_result(None)


async def _flush(pumps: Iterable[MessagePump]) -> None:
    """Wait, for each in turn, until it has handled what it was sent or has closed."""
    for pump in pumps:
        handled = asyncio.get_running_loop().create_future()
        if pump.call_later(_settle, handled):
            # The app has no task of its own, and its closing cancels this wait.
            closed = () if isinstance(pump, App) else (pump.task,)
            await asyncio.wait((handled, *closed), return_when=asyncio.FIRST_COMPLETED)
