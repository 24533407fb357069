"""Typed lines at an online table, where some are for the table and not for the game."""

import asyncio
from collections import deque

import click

from exploding_tui.cli.plain.client import Left
from exploding_tui.cli.plain.keyboard import Keyboard
from exploding_tui.common.errors import BadInput, sentence
from exploding_tui.common.text import folded, parse_chat, parse_name
from exploding_tui.common.waiting import Waiter
from exploding_tui.narration.room import who_is_here
from exploding_tui.net.client.table_client import TableClient
from exploding_tui.protocol import wire

HELP = "Also: say TEXT, who, name NAME, and back, which takes your seat from a bot."
OWNERS_HELP = (
    "As the owner: start, bot NAME, remove NAME, readmit NAME, lock, unlock, hints on, hints off."
)
STEPPING_IN = "You can type start, bot NAME or take over."
_MOST_WAITING = 1000
_WHOLE_LINES: dict[str, wire.Command] = {
    "back": wire.Reclaim(),
    "sit": wire.Sit(),
    "start": wire.Start(),
    "take over": wire.TakeOver(),
    "lock": wire.SetOptions(locked=True),
    "unlock": wire.SetOptions(locked=False),
    "hints on": wire.SetOptions(hints=True),
    "hints off": wire.SetOptions(hints=False),
}


class OnlineKeyboard(Keyboard):
    """A person may type at any time. A pipe's moves wait until they are wanted."""

    def __init__(self, client: TableClient) -> None:
        super().__init__()
        self._client = client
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
        client = self._client
        try:
            if folded(line) in ("q", "quit", "exit"):
                raise Left
            if folded(line) == "who" and client.room:
                click.echo(who_is_here(client.room))
            elif (command := _command(line)) is None:
                return False
            elif not client.send(command):
                click.echo("Not sent: there is no connection.")
        except BadInput as error:
            click.echo(sentence(error))
        return True


def _command(line: str) -> wire.Command | None:
    word, _, rest = line.partition(" ")
    match folded(word):
        case "say":
            return wire.Say(parse_chat(rest, wire.LONGEST_CHAT))
        case "name":
            return wire.Rename(parse_name(rest))
        case "bot":
            return wire.HandToBot(parse_name(rest))
        case "remove":
            return wire.Remove(parse_name(rest))
        case "readmit":
            return wire.Readmit(parse_name(rest))
        case "claim":
            return wire.Claim(parse_name(rest))
        case "agree" | "refuse":
            return wire.Settle(parse_name(rest), agree=folded(word) == "agree")
    return _WHOLE_LINES.get(folded(line))
