"""Typed lines at an online table, where some are for the table and not for the game."""

import asyncio
from collections import deque
from functools import partial

import click

from exploding_tui.cli.plain.client import Left
from exploding_tui.cli.plain.keyboard import Keyboard
from exploding_tui.cli.plain.table_commands import table_command
from exploding_tui.common.errors import BadInput, sentence
from exploding_tui.common.text import folded
from exploding_tui.common.waiting import Waiter
from exploding_tui.narration.evening import evening_in_lines
from exploding_tui.narration.room import who_is_here
from exploding_tui.net.client.hosting import disclosure_due, note_the_disclosure
from exploding_tui.net.client.table_client import TableClient
from exploding_tui.present.lobby.settings import saved_choices
from exploding_tui.protocol import wire
from exploding_tui.storage.store import Store

HELP = (
    "Also: say TEXT, who, score, name NAME, laugh, gasp, clap, cry, stay for the next game, "
    "and back, which takes your seat from a bot."
)
OWNERS_HELP = (
    "As the owner: start, bot NAME, remove NAME, readmit NAME, lock, unlock, hints on, hints off, "
    "set games N."
)
STEPPING_IN = "You can type start, bot NAME or take over."
_MOST_WAITING = 1000


class OnlineKeyboard(Keyboard):
    """A person may type at any time. A pipe's moves wait until they are wanted."""

    def __init__(self, client: TableClient, store: Store, stays: bool) -> None:
        super().__init__()
        self.stays = stays
        """For the next game too."""
        self._client, self._store = client, store
        self._waiting: deque[str | None] = deque()
        self._is_wanted = False
        self._waiter = Waiter()

    async def line(self) -> str | None:
        self._is_wanted = True
        try:
            while True:
                await self._waiter.until(lambda: self._waiting)
                line = self._waiting.popleft()
                self._waiter.wake()
                if line is None or not self._for_the_table(line):
                    return line
        finally:
            self._is_wanted = False

    async def listen(self) -> None:
        """Raises Left."""
        await self._room_is_known()
        while (line := await super().line()) is not None:
            # During a game a pipe's lines keep their order. In the lobby, no move can come first.
            keeps_its_place = self._waiting and self._client.table
            if not keeps_its_place and self._for_the_table(line):
                continue
            if self._is_wanted or not self.is_a_terminal:
                self._waiting.append(line)
                self._waiter.wake()
                await self._waiter.until(lambda: len(self._waiting) < _MOST_WAITING)
            elif folded(line) in ("c", "charms") and self.list_charms:
                self.list_charms()
            elif line:
                click.echo(f"It is not your move. {HELP}")
        if self.is_a_terminal:
            raise Left
        self._waiting.append(None)
        self._waiter.wake()
        await asyncio.Event().wait()

    async def _room_is_known(self) -> None:
        self._client.listeners.append(lambda _: self._waiter.wake())
        await self._waiter.until(lambda: self._client.room)

    def _for_the_table(self, line: str) -> bool:
        """Raises Left."""
        client, saved = self._client, partial(saved_choices, self._store.custom_games)
        try:
            if folded(line) in ("q", "quit", "exit"):
                raise Left
            if (room := client.room) is None:
                return False
            if folded(line) == "who":
                click.echo(who_is_here(room))
            elif folded(line) == "score":
                click.echo("\n".join(evening_in_lines(room.evening)))
            elif folded(line) == "stay":
                self.stays = True
                click.echo("You will stay for the next game. Type quit to leave.")
            elif (command := table_command(line, room, saved)) is None:
                return False
            elif command == wire.Share() and (words := disclosure_due(self._store)):
                note_the_disclosure(self._store)
                click.echo(f"{words} Type share again to go ahead.")
            elif not client.send(command):
                click.echo("Not sent: there is no connection.")
        except BadInput as error:
            click.echo(sentence(error))
        return True
