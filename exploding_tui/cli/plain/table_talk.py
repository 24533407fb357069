"""Typed lines at a shared table, where some are for the table and not for the game."""

import asyncio

import click

from exploding_tui.cli.plain.client import Left
from exploding_tui.cli.plain.keyboard import Keyboard
from exploding_tui.common.text import folded
from exploding_tui.common.waiting import Waiter
from exploding_tui.narration.room import who_is_here
from exploding_tui.net.session import Session
from exploding_tui.protocol import wire

HELP = "Also: say TEXT, who, and back, which takes your seat from a bot."
OWNERS_HELP = "As the owner: start, bot NAME, remove NAME, lock, unlock, hints on, hints off."
_WHOLE_LINES: dict[str, wire.Command] = {
    "back": wire.Reclaim(),
    "sit": wire.Sit(),
    "start": wire.Start(),
    "lock": wire.SetOptions(locked=True),
    "unlock": wire.SetOptions(locked=False),
    "hints on": wire.SetOptions(hints=True),
    "hints off": wire.SetOptions(hints=False),
}


class SharedKeyboard(Keyboard):
    """A person may type at any time. A pipe is read only when a move is wanted."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._wanted: asyncio.Future[str | None] | None = None
        self._waiter = Waiter()

    async def line(self) -> str | None:
        self._wanted = asyncio.get_running_loop().create_future()
        self._waiter.wake()
        return await self._wanted

    async def listen(self) -> None:
        """Raises Left."""
        while True:
            await self._waiter.until(lambda: self.is_a_terminal or self._is_wanted)
            line = await super().line()
            if line is None or folded(line) in ("q", "quit", "exit"):
                raise Left
            if self._for_the_table(line):
                continue
            if self._wanted and self._is_wanted:
                self._wanted.set_result(line)
            elif line:
                click.echo(f"It is not your move. {HELP}")

    @property
    def _is_wanted(self) -> bool:
        return self._wanted is not None and not self._wanted.done()

    def _for_the_table(self, line: str) -> bool:
        session = self._session
        if folded(line) == "who" and session.room:
            click.echo(who_is_here(session.room))
        elif (command := _command(line)) is None:
            return False
        elif not session.send(command):
            click.echo("Not sent: there is no connection.")
        return True


def _command(line: str) -> wire.Command | None:
    word, _, rest = line.partition(" ")
    match folded(word):
        case "say":
            return wire.Say(rest[: 2 * wire.LONGEST_CHAT])
        case "bot":
            return wire.HandToBot(rest[:100])
        case "remove":
            return wire.Remove(rest[:100])
        case "claim":
            return wire.Claim(rest[:100])
        case "agree" | "refuse":
            return wire.Settle(rest[:100], agree=folded(word) == "agree")
    return _WHOLE_LINES.get(folded(line))
