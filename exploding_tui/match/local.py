"""A table whose host runs in this process, for the people at this keyboard."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, Collection

from msgspec.structs import replace

from exploding_tui.coach.executor import Executor
from exploding_tui.engine import Move
from exploding_tui.engine.record import Record
from exploding_tui.match.bot_players import Strategy, seat_bots
from exploding_tui.match.host import Follower, Host
from exploding_tui.match.match import Match, Saved
from exploding_tui.match.pace import Pace, Pacer
from exploding_tui.protocol.table import Finished, Update

IsDecided = Callable[[Record], Awaitable[bool]]


class _LocalHost(Host):
    is_decided: IsDecided | None = None

    async def _is_decided(self) -> bool:
        check, match = self.is_decided, self._match
        return bool(check and match.moves_made and await check(match.record))


class LocalTable:
    """The match runs for as long as its one client follows the updates."""

    def __init__(
        self,
        game: Saved | Record,
        executor: Executor,
        custom_bots: Collection[str] = (),
        pace: Callable[[], Pace] = Pace,
        portrait: str | None = None,
        hints: bool = True,
        strategy: Strategy | None = None,
        is_decided: IsDecided | None = None,
    ) -> None:
        """`portrait` is the one that the machine's owner wears. A `strategy` plays for the bots.

        `is_decided` is asked after each move, and can end the game there.
        """
        match = Match(game)
        info = match.info(match.people, {s.name: portrait for s in match.seats if s.you})
        self.info = replace(info, hints=hints)
        self._pacer = Pacer(pace)
        bots = seat_bots(match, custom_bots, executor, strategy)
        self._host = _LocalHost(match, bots, self._pacer)
        self._host.is_decided = is_decided

    async def updates(self, since: int = 0) -> AsyncGenerator[Update | Finished, None]:
        inbox: asyncio.Queue[Update | Finished | None] = asyncio.Queue()
        follower = Follower(self.info.viewers, since, inbox.put_nowait)
        self._host.audience.followers.append(follower)
        running = asyncio.create_task(self._host.run())
        running.add_done_callback(lambda _: inbox.put_nowait(None))
        try:
            while message := await inbox.get():
                yield message
            running.result()
        finally:
            running.cancel()
            self._host.audience.followers.remove(follower)

    async def answer(self, ask_id: int, move: Move) -> None:
        self._host.answer(self.info.mine, ask_id, move)

    def hurry(self, to_the_end: bool = False) -> None:
        self._pacer.hurry(to_the_end)

    def pause(self, paused: bool) -> None:
        self._pacer.pause(paused)
