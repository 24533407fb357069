"""The host of a table that several machines share. Nobody can stall it."""

import asyncio
from collections.abc import Callable, Collection, Mapping, Sequence
from math import inf
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from exploding_tui.analysis.outlook import could_be_noped, victim_of_play
from exploding_tui.bots.roster import DEFAULT_LEVEL
from exploding_tui.coach.executor import SubprocessExecutor
from exploding_tui.engine import Move
from exploding_tui.engine.moves import NOPE, PASS
from exploding_tui.match.bot_players import BotPlayer, built_in_player
from exploding_tui.match.host import Host
from exploding_tui.match.match import Decision, Match
from exploding_tui.match.pace import Pacer
from exploding_tui.protocol.room import Clocks
from exploding_tui.protocol.table import Ask
from exploding_tui.storage.tables import HostedGame


class Attendance(NamedTuple):
    away: Collection[int] = ()
    stood_in: Collection[int] = ()
    deserted: bool = False
    """Every person is away, so the table waits and no clock runs."""


class Listener(Protocol):
    def missed(self, seat: int) -> None:
        """The seat has been waited for long enough, and a bot is to stand in."""

    def moved(self) -> None: ...


class OnlineHost(Host):
    def __init__(
        self,
        match: Match,
        file: HostedGame,
        pacer: Pacer,
        first_ask_id: int,
        clocks: Callable[[], Clocks],
        listener: Listener,
    ) -> None:
        self._executor = SubprocessExecutor()  # it starts no process until a bot needs one
        bots = {
            number: built_in_player(seat.bot, match, self._executor, seat)
            for number, seat in enumerate(match.seats, 1)
            if seat.bot and not seat.remote
        }
        super().__init__(match, bots, pacer, first_ask_id)
        self._clocks = clocks
        self._file = file
        self._listener = listener
        self._now = asyncio.get_running_loop().time
        self._attendance = Attendance()
        self._stand_ins: dict[int, BotPlayer] = {}
        self._asked_at = 0.0
        self._missed_since: dict[int, float] = {}

    async def run(self) -> None:
        try:
            await super().run()
        finally:
            await self._executor.close()

    @property
    def only_bots_are_left(self) -> bool:
        return all(map(self._bot_plays, self._match.view(None).alive))

    def attend(self, attendance: Attendance) -> None:
        if self._attendance.deserted:
            self._asked_at, self._missed_since = self._now(), {}
        self._missed_since = {s: t for s, t in self._missed_since.items() if s in attendance.away}
        self._attendance = attendance
        self._waiter.wake()

    async def _decide(self, decisions: Sequence[Decision]) -> list[Move]:
        if self._attendance.deserted:
            self.publish()
            await self._waiter.until(lambda: not self._attendance.deserted)
        first = decisions[0]
        if first.view.phase == "nope":
            return await self._nope_round(decisions)
        if not self._bot_plays(first.seat):
            await self._collect([first], {first.seat: self._clocks().turn})
        answer = self._answers.get(first.seat)
        return [answer or await self._bots_move(self._bot_for(first.seat), first)]

    async def _make(self, moves: Sequence[Move], unanswered: Sequence[Decision]) -> None:
        """A pass that nobody answered for is the table's doing only if a Nope was possible."""
        first = self._match.moves_made + 1
        stood_in = [
            number - first
            for seat, view, number in unanswered
            if number - first < len(moves) and seat not in self._bots and view.legal != (PASS,)
        ]
        step = self._match.step(moves)
        await self._file.save(moves, stood_in)
        self._match.advance(step, stood_in)
        self._listener.moved()

    async def _nope_round(self, decisions: Sequence[Decision]) -> list[Move]:
        """Everyone is asked at once, and the first Nope wins. The seats before it have passed."""
        view, seats = decisions[0].view, [decision.seat for decision in decisions]
        if not could_be_noped(view):
            return [PASS] * len(seats)
        guests = [decision for decision in decisions if not self._bot_plays(decision.seat)]
        objector = await self._first_bot_to_object([d for d in decisions if d not in guests])
        seconds, victim = self._clocks().nope, victim_of_play(view)
        allowed = {seat: 2 * seconds if seat == victim else seconds for seat, _, _ in guests}
        bots_pause = self._pacer.seconds_after(()) if objector else None
        await self._collect(guests, allowed, bots_pause)
        noper = next((seat for seat, move in self._answers.items() if move == NOPE), objector)
        return [PASS] * len(seats) if noper is None else [*[PASS] * seats.index(noper), NOPE]

    async def _first_bot_to_object(self, decisions: Sequence[Decision]) -> int | None:
        """All are asked, or the time that it takes would tell the guests that one objects."""
        bots = [(self._bot_for(decision.seat), decision) for decision in decisions]
        if any(bot.may_be_slow for bot, _ in bots):
            self.publish()
        objectors = [each.seat for bot, each in bots if await bot.decide(each) == NOPE]
        return objectors[0] if objectors else None

    async def _collect(
        self,
        decisions: Sequence[Decision],
        allowed: Mapping[int, float],
        lasts: float | None = None,
    ) -> None:
        """Until each has answered or run out of time, or one Nopes. Or for just `lasts` seconds."""
        self._ask(decisions)
        self._asked_at = self._now()
        for seat, seconds in allowed.items():
            ask, view = self._questions[seat]
            self._questions[seat] = replace(ask, seconds=seconds or None), view
        while NOPE not in self._answers.values():
            deadline = self._withdraw_the_overdue()
            if lasts is not None and not self._attendance.deserted:
                deadline = min(deadline, self._asked_at + lasts)
            if deadline <= self._now() or (lasts is None and not self._questions):
                return
            self.publish()
            await self._waiter.woken(None if deadline == inf else deadline - self._now())

    def _withdraw_the_overdue(self) -> float:
        """Gives the time at which the next ask will be."""
        now, soonest = self._now(), inf
        for ask, _ in list(self._questions.values()):
            seat, deadline = ask.seat, self._asked_at + (ask.seconds or inf)
            if self._attendance.deserted:
                break
            if seat in self._attendance.away and not self._bot_plays(seat):
                given_up = self._missed_since.setdefault(seat, now) + self._clocks().away_limit
                deadline = min(deadline, given_up)
                if given_up <= now:
                    self._listener.missed(seat)
            if deadline <= now or self._bot_plays(seat):
                del self._questions[seat]
            else:
                soonest = min(soonest, deadline)
        return soonest

    def _as_sent(self, ask: Ask) -> Ask:
        if ask.seconds is None:
            return ask
        return replace(ask, seconds=max(0.0, round(self._asked_at + ask.seconds - self._now(), 1)))

    def _anyone_plays(self, alive: Collection[int]) -> bool:
        return False  # other tables share this event loop, so a bot always gives it back

    def _bot_plays(self, seat: int) -> bool:
        return seat in self._bots or seat in self._attendance.stood_in

    def _bot_for(self, seat: int) -> BotPlayer:
        if seat not in self._bots and seat not in self._stand_ins:
            self._stand_ins[seat] = BotPlayer(DEFAULT_LEVEL, self._match)
        return self._bots.get(seat) or self._stand_ins[seat]
