"""Seeing to it that an owner who is away or idle holds nobody up."""

import asyncio
from collections.abc import Callable

from exploding_tui.match.online.lobby import Lobby, Member
from exploding_tui.match.online.presence import Presence

FAIR_WAIT = 60.0
"""Seconds. It is not one of the table's clocks, since the owner sets those."""


class Ownership:
    def __init__(
        self, lobby: Lobby, presence: Presence, in_a_club: bool, on_change: Callable[[], None]
    ) -> None:
        self._lobby, self._presence, self._in_a_club = lobby, presence, in_a_club
        self._on_change = on_change
        self._loop = asyncio.get_running_loop()
        self._stands_still = False
        self._progress_at = self._loop.time()
        self._situation: object = None
        self._stillness: asyncio.TimerHandle | None = None
        self._succession: asyncio.TimerHandle | None = None

    def is_open_to(self, member: Member) -> bool:
        """Whether the table has stood still for so long that this person may act for its owner."""
        return self._stands_still and member.name != self._lobby.owner and member in self._heirs()

    def heir(self) -> Member | None:
        """Who owns the table next: someone present if possible, and the host before a guest."""
        lobby, here = self._lobby, self._presence.here
        others = [member for member in self._heirs() if member.name != lobby.owner]
        return min(others, key=lambda m: (m not in here, m is not lobby.host), default=None)

    def saw_progress(self) -> None:
        self._progress_at = self._loop.time()
        self._stillness = self._stillness or self._loop.call_later(FAIR_WAIT, self._look)
        if self._stands_still:
            self._stands_still = False
            self._on_change()

    def review(self) -> None:
        """After any change at the table. Someone sitting down gives the owner a fresh wait."""
        lobby, here = self._lobby, self._presence.here
        chairs = () if lobby.playing else tuple(lobby.chairs)
        situation = chairs, lobby.owner, lobby.games, lobby.playing, bool(here)
        if situation != self._situation:
            self._situation, self._stands_still = situation, False
            self.saw_progress()
        if all(member.name != lobby.owner for member in here) and self.heir() in here:
            self._succession = self._succession or self._loop.call_later(FAIR_WAIT, self._succeed)
        elif self._succession:
            self._succession.cancel()
            self._succession = None

    def stop(self) -> None:
        for timer in filter(None, (self._stillness, self._succession)):
            timer.cancel()
        self._stillness = self._succession = self._situation = None

    def _heirs(self) -> list[Member]:
        """Where all were invited, watchers count once no player is left to. A club's never do."""
        lobby, here = self._lobby, self._presence.here
        people = [member for member in lobby.members if not (member.bot or member.left)]
        players = [member for member in people if lobby.has_a_seat(member) or member is lobby.host]
        in_the_game = [m for m in players if lobby.seat_of(m) or m is lobby.host]
        if any(member in here and member.name != lobby.owner for member in in_the_game):
            return in_the_game
        if self._in_a_club or lobby.owner is None or any(member in here for member in players):
            return players
        return [*players, *(member for member in people if member in here)]

    def _look(self) -> None:
        due = self._progress_at + FAIR_WAIT
        if due > self._loop.time() + 0.001:
            self._stillness = self._loop.call_at(due, self._look)
        else:
            self._stillness, self._stands_still = None, True
            self._on_change()

    def _succeed(self) -> None:
        self._succession = None
        if heir := self.heir():
            self._lobby.owner = heir.name
            self._on_change()
