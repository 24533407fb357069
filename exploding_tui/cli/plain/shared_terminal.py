"""Several people at one terminal, each of whom sees only their own secrets."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

import click

from exploding_tui.cli.plain import words
from exploding_tui.cli.plain.client import Left, PlainClient
from exploding_tui.cli.plain.keyboard import Keyboard, spelled_out
from exploding_tui.cli.terminal import clear_screen
from exploding_tui.coach.executor import Executor
from exploding_tui.common.errors import listed
from exploding_tui.common.text import folded
from exploding_tui.engine.moves import PASS
from exploding_tui.engine.record import Record
from exploding_tui.protocol.moments import Moment
from exploding_tui.protocol.table import Ask, Stale, Table, Viewer
from exploding_tui.storage.settings import Settings

_SECONDS_FOR_A_DOUBLE_PRESS = 0.4


class SharedTerminalClient(PlainClient):
    """The screen is one person's, or else shows only what is public."""

    def __init__(
        self, table: Table, keyboard: Keyboard, settings: Settings, executor: Executor
    ) -> None:
        super().__init__(table, keyboard, settings, executor)
        self._viewer: Viewer = None
        # These are counts of events: when a seat last hid its hand, when the viewer's was shown,
        # and when the viewer last answered.
        self._read_by = dict.fromkeys(table.info.mine, 0)
        self._shown_at = self._answered_at = 0

    async def play(self) -> Record:
        try:
            return await super().play()
        except (Left, asyncio.CancelledError):
            if self._viewer:  # the game can be resumed, so the hand is still a secret
                clear_screen()
            raise

    def _news(self, moment: Moment) -> Iterable[str]:
        return words.told(moment.news(self._viewer), self._narrator)

    async def _answer(self, ask: Ask) -> None:
        is_a_nope_round = self._moment.public.phase == "nope"
        if is_a_nope_round and len(set(self._moment.public.alive) & self._read_by.keys()) > 1:
            await self._ask_everyone()
            return
        if ask.legal != (PASS,):
            await self._show(ask.seat)
        await super()._answer(ask)
        self._answered_at = self._events

    @property
    def _events(self) -> int:
        return len(self._moment.logs[None])

    async def _ask_everyone(self) -> None:
        """To ask only those who hold a Nope would tell the others who they are."""
        asks, move = self._moment.asks, PASS
        while move == PASS and (looking := await self._who_looks(asks)):
            await self._show(looking.seat)
            self._put_the_question(looking)
            move = await self._typed_move(looking)
            self._answered_at = self._events
        for ask in asks:
            with suppress(Stale):
                await self._table.answer(ask.id, move if ask == looking else PASS)

    async def _who_looks(self, asks: tuple[Ask, ...]) -> Ask | None:
        await self._hide()
        names = self._table.info.names
        seats = listed((f"{ask.seat} for {names[ask.seat - 1]}" for ask in asks), "or")
        replies = {folded(names[ask.seat - 1]): ask for ask in asks}
        replies |= {str(ask.seat): ask for ask in asks}
        click.echo(self._narrator.waiting_play(self._moment.public))
        prompt = f"To Nope or to look at your hand, type {seats}. Press Enter if nobody does."
        return replies.get(await self._wait(prompt, (*replies, "pass")))

    async def _show(self, seat: int) -> None:
        if seat == self._viewer:
            return
        await self._hide()
        name = self._table.info.names[seat - 1]
        await self._wait(f"{name}: press Enter when nobody else can see the screen.")
        self._viewer, self._shown_at = seat, self._events
        if self._read_by[seat] < self._events:
            self._start_afresh(self._read_by[seat])

    async def _hide(self) -> None:
        if not (seat := self._viewer):
            return
        logs, unread = self._moment.logs, slice(self._answered_at, None)
        if logs[seat][unread] != logs[None][unread]:
            await self._wait(f"{self._table.info.names[seat - 1]}: press Enter to hide your hand.")
        self._viewer, self._read_by[seat] = None, self._events
        self._start_afresh(self._shown_at)

    def _start_afresh(self, since: int) -> None:
        clear_screen()
        for line in words.told(self._moment.logs[self._viewer][since:], self._narrator):
            click.echo(line)

    async def _wait(self, prompt: str, replies: tuple[str, ...] = ()) -> str:
        """For Enter, or one of these replies. What was typed ahead or twice lifts no curtain."""
        now = asyncio.get_running_loop().time
        too_soon = now() + _SECONDS_FOR_A_DOUBLE_PRESS
        click.echo(prompt)
        while (line := await self._keyboard.line()) is not None:
            if (reply := folded(line)) in replies:
                return reply
            if (word := folded(spelled_out(line, self._settings.keys))) in ("quit", "exit"):
                break
            if word in replies or (not word and now() >= too_soon):
                return word
            click.echo(prompt)
        raise Left
