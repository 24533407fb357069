"""Bots in a match's seats, each thinking where it cannot hold up the table."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import TypeVar, TypeVarTuple

from msgspec.structs import replace

from exploding_tui.bots.protocol import BotError, ask_bot, without_input
from exploding_tui.bots.roster import LEVELS, NETWORKS, make_bot
from exploding_tui.coach.executor import Executor, ExecutorFailed
from exploding_tui.common.errors import quoted
from exploding_tui.common.waiting import in_daemon_thread
from exploding_tui.engine import Move, View
from exploding_tui.engine.events import Events
from exploding_tui.engine.moves import PASS
from exploding_tui.engine.record import Record, Seat
from exploding_tui.match.match import Decision, Match
from exploding_tui.match.thinking import NopeDelay, plans, timed_move
from exploding_tui.narration.characters import in_character

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")
Strategy = Callable[[Record], Move]
"""It chooses a move from the whole record, and so sees every card."""


class BotPlayer:
    """A built-in bot, which decides within a few milliseconds."""

    may_be_slow = False

    def __init__(self, name: str, match: Match, seat: Seat | None = None) -> None:
        """With a seat, it has the habit of that seat's character."""
        self._name = name
        self._bot = in_character(make_bot(name), seat) if seat else make_bot(name)
        self._match = match
        self._seen: Events = ()

    async def decide(self, decision: Decision) -> Move:
        self._seen += self._match.events(decision.seat, since=len(self._seen))
        return await self._think(decision.view, self._match.bot_seed, decision.move_number)

    async def _think(self, view: View, bot_seed: str, number: int) -> Move:
        return ask_bot(self._bot, view, self._seen, bot_seed, number)


class _CustomPlayer(BotPlayer):
    """It is asked even when it can only pass, or its slowness would betray a Nope."""

    may_be_slow = True

    async def _think(self, view: View, bot_seed: str, number: int) -> Move:
        ask = partial(ask_bot, self._bot, view, self._seen, bot_seed, number)
        try:
            with without_input():
                return await in_daemon_thread(ask)
        except BotError as error:
            error.record = self._match.record
            raise


class _SlowPlayer(BotPlayer):
    """It thinks in another process, where it holds up nothing and can be cancelled."""

    may_be_slow = True

    def __init__(
        self, name: str, match: Match, executor: Executor, seat: Seat | None = None
    ) -> None:
        super().__init__(name, match, seat)
        self._executor = executor

    async def _run(self, task: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        try:
            return await self._executor.run(task, *arguments)
        except ExecutorFailed as error:
            raise BotError(f"the process that {self._name} thinks in has failed") from error


class _PlanningPlayer(_SlowPlayer):
    """It is asked even when it can only pass, so that the other process delays every answer."""

    def __init__(self, name: str, match: Match, executor: Executor, seat: Seat) -> None:
        super().__init__(name, match, executor, seat)
        self._delay = NopeDelay()

    async def _think(self, view: View, bot_seed: str, number: int) -> Move:
        move, seconds = await self._run(timed_move, self._bot, view, self._seen, bot_seed, number)
        living = (self._match.seats[seat - 1] for seat in view.alive)
        if any(seat.remote or not seat.bot for seat in living):  # the host's bots read no clock
            await self._delay.after(view, seconds)
        return move


class _SolvingPlayer(_SlowPlayer):
    """Alone, `hard` runs the solver, which can take seconds."""

    async def _think(self, view: View, bot_seed: str, number: int) -> Move:
        return view.legal[0] if len(view.legal) == 1 else await self._solve(view, bot_seed, number)

    async def _solve(self, view: View, bot_seed: str, number: int) -> Move:
        return await self._run(ask_bot, self._bot, view, self._seen, bot_seed, number)


class _StrategyPlayer(_SolvingPlayer):
    def __init__(self, name: str, match: Match, executor: Executor, strategy: Strategy) -> None:
        super().__init__(name, match, executor)
        self._strategy = strategy

    async def _solve(self, view: View, bot_seed: str, number: int) -> Move:
        record = self._match.record
        passes = (PASS,) * (number - 1 - len(record.moves))  # earlier in this Nope round
        return await self._run(self._strategy, replace(record, moves=record.moves + passes))


def built_in_player(name: str, match: Match, executor: Executor, seat: Seat) -> BotPlayer:
    if plans(name, match.rules):
        return _PlanningPlayer(name, match, executor, seat)
    if name in NETWORKS and match.rules.solo:
        return _SolvingPlayer(name, match, executor)
    return BotPlayer(name, match, seat)


def check_bots(seats: Iterable[Seat], named: Collection[str]) -> None:
    """A custom bot is code, so it is loaded only if the command line has named it."""
    for seat in seats:
        if seat.bot and seat.bot not in (*LEVELS, *named):
            raise BotError(
                f"this game has the custom bot {quoted(seat.bot)}: "
                "name it again with `exploding-tui resume --seats`"
            )


def seat_bots(
    match: Match, named: Collection[str], executor: Executor, strategy: Strategy | None = None
) -> dict[int, BotPlayer]:
    def player(name: str, seat: Seat) -> BotPlayer:
        if strategy:
            return _StrategyPlayer(name, match, executor, strategy)
        if name in LEVELS:
            return built_in_player(name, match, executor, seat)
        return _CustomPlayer(name, match)

    check_bots(match.seats, named)
    return {
        number: player(seat.bot, seat) for number, seat in enumerate(match.seats, 1) if seat.bot
    }
