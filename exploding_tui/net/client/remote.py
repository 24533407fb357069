"""A table whose host is on another machine."""

import asyncio
from collections.abc import AsyncGenerator, Callable

from msgspec.structs import replace

from exploding_tui.common.errors import BadInput
from exploding_tui.engine import IllegalMove, Move
from exploding_tui.engine.events import Events
from exploding_tui.engine.refusals import why_illegal
from exploding_tui.net.client.vetting import BadMessage, UpdateVetter
from exploding_tui.protocol.table import Finished, Remark, Stale, TableInfo, Update
from exploding_tui.protocol.wire import Answer, Command, Hurry


class Replaced(BadInput):
    """The client has another table now: a new game, or the same one from another seat."""


class RemoteTable:
    """A `TableClient` feeds it. To the screen, a lost connection is only a pause."""

    def __init__(self, game: int, info: TableInfo, send: Callable[[Command], bool]) -> None:
        self.game = game
        self.info = info
        self._send = send
        self._vetter = UpdateVetter(info)
        self._events: Events = ()
        self._remarks: tuple[Remark, ...] = ()
        self._latest: Update | None = None
        self._last_answer: Answer | None = None
        self._answer_may_be_lost = False
        self._ending: Finished | Replaced | None = None
        self._inboxes: list[asyncio.Queue[Update | Finished | Replaced]] = []

    @property
    def version(self) -> int:
        return len(self._events)

    @property
    def ready(self) -> bool:
        """Whether `updates` has something to give at once."""
        return self._latest is not None

    async def updates(self, since: int = 0) -> AsyncGenerator[Update | Finished, None]:
        inbox: asyncio.Queue[Update | Finished | Replaced] = asyncio.Queue()
        if self._latest:
            remarks = tuple(remark for remark in self._remarks if remark.after >= since)
            inbox.put_nowait(replace(self._latest, events=self._events[since:], remarks=remarks))
        if self._ending:
            inbox.put_nowait(self._ending)
        self._inboxes.append(inbox)
        try:
            while isinstance(message := await inbox.get(), Update):
                yield message
            if isinstance(message, Replaced):
                raise message
            yield message
        finally:
            self._inboxes.remove(inbox)

    async def answer(self, ask_id: int, move: Move) -> None:
        latest, answered = self._latest, self._last_answer and self._last_answer.ask
        if not (latest and latest.ask and latest.ask.id == ask_id) or answered == ask_id:
            raise Stale("that question is no longer open")
        if move not in latest.ask.legal:
            raise IllegalMove(why_illegal(latest.view, move))
        self._last_answer = Answer(ask_id, move)
        if not self._send(self._last_answer):
            self._pass_on(replace(latest, events=(), remarks=(), ask=None))

    def hurry(self, to_the_end: bool = False) -> None:
        if to_the_end:
            self._send(Hurry(to_the_end))

    def pause(self, paused: bool) -> None:
        """Others are playing too."""

    def reconnected(self) -> None:
        self._answer_may_be_lost = True

    def take(self, update: Update) -> None:
        """Events that it already has are dropped. Raises BadMessage."""
        known = self.version
        fresh = update.version - known
        if self._ending or not 0 <= fresh <= len(update.events):
            raise BadMessage("the host's moves came out of order")
        events = update.events[len(update.events) - fresh :]
        remarks = tuple(remark for remark in update.remarks if remark.after >= known)
        update = replace(update, events=events, remarks=remarks)
        self._vetter.vet(update, self._events + events)
        self._events += events
        self._remarks += remarks
        self._pass_on(self._without_what_is_answered(update))

    def end(self, ending: Finished | Replaced) -> None:
        if self._ending is None:
            self._ending = ending
            for inbox in self._inboxes:
                inbox.put_nowait(ending)

    def _without_what_is_answered(self, update: Update) -> Update:
        """An answer names its ask, so sending it twice is safe."""
        answer = self._last_answer
        if not (answer and update.ask and update.ask.id == answer.ask):
            return update
        if self._answer_may_be_lost:
            self._answer_may_be_lost = False
            self._send(answer)
        return replace(update, ask=None)

    def _pass_on(self, update: Update) -> None:
        self._latest = update
        for inbox in self._inboxes:
            inbox.put_nowait(update)
