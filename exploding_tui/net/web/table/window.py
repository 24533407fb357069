"""The socket between a visit and its page. Only what has changed is sent."""

from collections.abc import Iterator
from contextlib import suppress

import msgspec

from exploding_tui.common.errors import BadInput, sentence
from exploding_tui.common.waiting import first_of
from exploding_tui.narration.evening import REACTIONS
from exploding_tui.net.channel import Channel
from exploding_tui.net.client.timed import Deadline
from exploding_tui.net.server import limits
from exploding_tui.net.web.table import messages
from exploding_tui.net.web.table.moments import moment_for
from exploding_tui.net.web.table.parts import Renderer
from exploding_tui.net.web.table.visit import Visit
from exploding_tui.protocol.wire import TurnedAway

_decode = msgspec.json.Decoder(messages.FromPage).decode
_MOST_SPOKEN = 5


class Window:
    def __init__(self, visit: Visit, channel: Channel, renderer: Renderer) -> None:
        self._visit, self._channel, self._renderer = visit, channel, renderer
        self._shown: dict[str, object] = {}
        self._deadline: Deadline | None = None
        self._spoken: tuple[object, int] = (None, 0)
        channel.on_quiet = visit.set_away

    async def run(self) -> None:
        reason, words = "quit", "You have left the table."
        try:
            await first_of(self._visit.run(), self._read(), self._show_each_change())
        except BadInput as error:
            reason = error.reason if isinstance(error, TurnedAway) else "malformed"
            words = sentence(error)
        if reason == "ended":
            await self._show()
        await self._send("ended", {"reason": reason, "message": words})

    async def _read(self) -> None:
        allowance = limits.for_commands()
        while (text := await self._channel.receive()) is not None:
            if not allowance.spend():
                raise TurnedAway("limit", "too many messages at once")
            with suppress(msgspec.MsgspecError, UnicodeError, RecursionError):
                if isinstance(message := _decode(text), messages.Ping):
                    await self._send("pong", message.mark)
                else:
                    self._visit.take(message)

    async def _show_each_change(self) -> None:
        """A page that reads slowly is sent fewer states, so nothing piles up for it."""
        while True:
            if not await self._show():
                await self._visit.waiter.woken()

    async def _show(self) -> bool:
        """Whether there was anything to send."""
        if changes := dict(self._changes()):
            await self._send("show", changes)
        return bool(changes)

    def _changes(self) -> Iterator[tuple[str, object]]:
        visit = self._visit
        if (parts := self._renderer.parts(visit)) is not None:
            if changed := {name: p for name, p in parts.items() if self._shown.get(name) != p}:
                self._shown |= changed
                yield "parts", changed
            yield from self._clock()
            yield from self._speech()
        events, visit.events = visit.events, []
        found = [m for game, news in events for e in news if (m := moment_for(e, game.viewpoint))]
        if found:
            yield "moments", [self._renderer.moment(moment) for moment in found[-2:]]
        reactions, visit.reactions = visit.reactions, {}
        if reactions:
            shown = ((name, *REACTIONS[reaction]) for name, reaction in reactions.items())
            yield "reactions", list(shown)
        if visit.notices:
            notice, visit.notices = visit.notices[-1], []
            yield "notice", notice

    def _clock(self) -> Iterator[tuple[str, object]]:
        game, room = self._visit.game, self._visit.room
        deadline = game.deadline(room.clocks) if game and room else None
        if deadline != self._deadline:
            self._deadline = deadline
            yield "clock", deadline and {"left": deadline.seconds_left, "of": deadline.allowed}

    def _speech(self) -> Iterator[tuple[str, object]]:
        """The lines that are new, for a screen reader."""
        visit, (source, count) = self._visit, self._spoken
        if visit.game:
            lines = visit.game.viewpoint.scene.log.lines
            new, self._spoken = (
                lines[count if source is visit.game else 0 :],
                (visit.game, len(lines)),
            )
        else:
            fresh = visit.lines_heard - count if source is None else 0
            new = tuple(map(str, list(visit.lines)[-fresh:])) if fresh else ()
            self._spoken = None, visit.lines_heard
        if new:
            yield "speech", new[-_MOST_SPOKEN:]

    async def _send(self, kind: str, content: object) -> None:
        await self._channel.send(msgspec.json.encode([kind, content]))
