"""A bot at an online table. It prints the game as the plain interface does."""

import secrets
from functools import partial

from exploding_tui.bots.protocol import Bot, without_input
from exploding_tui.cli.plain.client import LineClient
from exploding_tui.common.waiting import in_daemon_thread
from exploding_tui.engine import Move
from exploding_tui.match.thinking import NopeDelay, plans, timed_move
from exploding_tui.narration.characters import in_character
from exploding_tui.protocol.table import Ask, Table


class BotClient(LineClient):
    def __init__(self, table: Table, level: str, bot: Bot) -> None:
        super().__init__(table)
        info = table.info
        self._bot = in_character(bot, info.seats[info.you - 1]) if info.you else bot
        self._seed = secrets.token_hex(8)
        self._delay = NopeDelay() if plans(level, info.rules) else None

    async def _choose(self, ask: Ask) -> Move:
        """It is asked even when it can only pass, or its speed would betray its hand."""
        view, events = self._moment.views[ask.seat], self._moment.logs[ask.seat]
        with without_input():
            move, seconds = await in_daemon_thread(
                partial(timed_move, self._bot, view, events, self._seed, ask.id)
            )
        if self._delay:
            await self._delay.after(view, seconds)
        return move
