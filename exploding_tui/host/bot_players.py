"""Bots in a match's seats."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future
from functools import partial
from threading import Thread

from exploding_tui.bots.protocol import Bot, BotError, ask_bot
from exploding_tui.bots.roster import LEVELS, make_bot
from exploding_tui.common.errors import quoted
from exploding_tui.engine import Move
from exploding_tui.host.match import Ask, Match
from exploding_tui.host.runner import Player


class BotPlayer:
    def __init__(self, bot: Bot, bot_seed: str, in_background: bool) -> None:
        self._bot = bot
        self._bot_seed = bot_seed
        self._in_background = in_background

    async def decide(self, asks: Sequence[Ask]) -> Sequence[Move]:
        """Asked even when it can only pass, or a slow bot's pause would betray its Nope."""
        (ask,) = asks
        think = partial(ask_bot, self._bot, ask.view, ask.events, self._bot_seed, ask.move_number)
        return [await _in_background(think) if self._in_background else think()]


def seat_bots(match: Match, named: Collection[str], in_background: bool) -> dict[int, Player]:
    """A custom bot is code, so it is loaded only if the command line has named it."""
    players: dict[int, Player] = {}
    for number, seat in enumerate(match.seats, 1):
        if not seat.bot:
            continue
        built_in = seat.bot in LEVELS
        if not built_in and seat.bot not in named:
            raise BotError(
                f"this game has the custom bot {quoted(seat.bot)}: "
                "name it again with `exploding-tui resume --seats`"
            )
        slow = not built_in or match.rules.solo  # alone, `hard` runs the solver
        players[number] = BotPlayer(make_bot(seat.bot), match.bot_seed, slow and in_background)
    return players


async def _in_background(think: Callable[[], Move]) -> Move:
    """A daemon thread, because a bot that never returns must not keep the program from exiting."""
    future: Future[Move] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(think())
        except BotError as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(future)
