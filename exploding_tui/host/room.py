"""A shared table with its people connected: arrivals, departures, and a game after another."""

import logging
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from exploding_tui.common.errors import BadInput
from exploding_tui.host.lobby import Lobby, Member
from exploding_tui.host.portraits import offer_portrait
from exploding_tui.host.presence import Absence, Presence
from exploding_tui.host.shared_game import Connection, SharedGame
from exploding_tui.protocol.room import Doors, RoomState
from exploding_tui.protocol.wire import Ended, Goodbye, Hello, Reason, Said, TurnedAway
from exploding_tui.storage.tables import TableFolder

GAMES_KEPT = 10
_CHAT_KEPT = 30
_ANOTHER_WINDOW = "your seat is now open in another window"
_FAULT = "the game has stopped on a fault in the host's program: join again, or open a new table"


class Room:
    def __init__(
        self, lobby: Lobby, folder: TableFolder, doors: Doors, on_change: Callable[["Room"], None]
    ) -> None:
        self.lobby = lobby
        self._presence = Presence(lobby, doors)
        self.connections = self._presence.connections
        self.claims = self._presence.claims
        self.game: SharedGame | None = None
        self._windows: dict[Member, str] = {}
        self._told: dict[Connection, RoomState] = {}
        self.is_closing = False
        """Its last game is over."""
        self._may_start_itself = lobby.starts_when_full and not lobby.playing
        self._folder = folder
        self._on_change = on_change
        self._chat: deque[Said] = deque(maxlen=_CHAT_KEPT)
        folder.on_failure = lambda problem: self.say(None, problem)
        if lobby.playing:
            self._play(self._open_game(lobby.games))

    def connect(self, hello: Hello, connection: Connection) -> None:
        """Raises TurnedAway."""
        lobby = self.lobby
        if lobby.playing and not self.game:
            self._play(self._open_game(lobby.games))
        names_in_play = list(self.game.names) if self.game else []
        member = lobby.holder_of(hello.token) or self._presence.admit(hello, names_in_play)
        if hello.window and self._windows.get(member) == hello.window:
            # This hello may be the stale one, so whichever loses must be free to try again.
            self.dismiss(member, "closing", "the connection is lost")
        elif member in self.connections and not hello.displace:
            raise TurnedAway("in_use", _ANOTHER_WINDOW)
        self.dismiss(member, "displaced", _ANOTHER_WINDOW)
        if lobby.only_watches(member) and (namesake := self._presence.namesake(hello)):
            self.claims[member] = namesake
        lobby.welcome_back(member)
        offer_portrait(lobby, member, member.portrait or hello.portrait)
        self.connections[member], self._windows[member] = connection, hello.window
        self.changed(may_start=False)
        for said in self._chat:
            if said.at > hello.heard:
                connection.send(said)
        self._catch_up(member, connection, hello)
        self._start_if_due()

    @property
    def misses_its_owner(self) -> bool:
        """Whether the owner is away while someone is here who could take over."""
        here = {member.name for member in self._presence.here}
        return self.lobby.owner not in here and self.heir() in here

    def heir(self) -> str | None:
        """Who owns the table next: a person with a chair, and present if possible."""
        people = [m for m in self.lobby.members if self.lobby.has_chair(m) and not m.bot]
        people.sort(key=lambda member: member not in self._presence.here)
        return people[0].name if people else None

    def member_on(self, connection: Connection) -> Member | None:
        return next((m for m, theirs in self.connections.items() if theirs is connection), None)

    def disconnect(self, connection: Connection) -> None:
        if member := self.member_on(connection):
            self._drop(member)
            self.changed()

    def mark_away(self, member: Member, why: Absence, away: bool) -> None:
        """Coming back ends a bot's standing in, as connecting again does."""
        reasons = self._presence.absences.setdefault(member, set())
        if away:
            reasons.add(why)
        elif why in reasons:
            reasons.remove(why)
            member.stood_in = member.stood_in and bool(reasons)
        self.changed()

    def move_seat(self, asker: Member, player: Member) -> None:
        """The asker's token becomes the player's, and the old one opens nothing."""
        self.dismiss(player, "displaced", "the owner has moved your seat to another device")
        self._windows[player] = self._windows[asker]
        connection = self.connections[player] = self.connections[asker]
        self._drop(asker)
        self.lobby.forget(asker)
        player.key = asker.key
        self.lobby.welcome_back(player)
        self.changed()
        self.say(None, f"{player.name} is now on another device.")
        if self.game:
            self.game.follow(connection, self.lobby.seat_of(player))

    def dismiss(self, member: Member, reason: Reason, message: str) -> None:
        if connection := self._drop(member):
            connection.send(Goodbye(reason, message))

    def say(self, name: str | None, text: str) -> None:
        # A client asks for the chat after a time, so no two lines may share one.
        at = max(time.time(), self._chat[-1].at + 0.001 if self._chat else 0.0)
        self._chat.append(Said(name, text, at))
        for connection in self.connections.values():
            connection.send(self._chat[-1])

    def start(self) -> None:
        self._may_start_itself = False
        record = self.lobby.deal()
        number = self.lobby.games
        game = SharedGame(self.lobby, number, self._folder.begin_game(number, record), self._missed)
        self._folder.forget_game(number - GAMES_KEPT)
        self.lobby.left_early.pop(number - GAMES_KEPT, None)
        for member in self.lobby.members:
            member.seats.pop(number - GAMES_KEPT, None)
        self._play(game)
        self.changed()
        for member, connection in self.connections.items():
            game.follow(connection, self.lobby.seat_of(member))

    def changed(self, may_start: bool = True) -> None:
        """Save the lobby, then tell the host and everyone for whom it is news."""
        self._folder.write(self.lobby)
        self._presence.drop_idle_claims()
        if self.game:
            self.game.host.attend(self._presence.attendance(self.game.guests))
        for member, connection in self.connections.items():
            if (state := self._presence.state_for(member)) != self._told.get(connection):
                self._told[connection] = state
                connection.send(state)
        self._on_change(self)
        if may_start:
            self._start_if_due()

    def close(self, reason: Reason, message: str) -> None:
        if self.game:
            self.game.stop()
        for member in list(self.connections):
            self.dismiss(member, reason, message)
        self._folder.write(self.lobby)

    def _drop(self, member: Member) -> Connection | None:
        self.claims.pop(member, None)
        self._windows.pop(member, None)
        self._presence.absences.pop(member, None)
        connection = self.connections.pop(member, None)
        if connection:
            self._told.pop(connection, None)
            if self.game:
                self.game.unfollow(connection)
        return connection

    def _catch_up(self, member: Member, connection: Connection, hello: Hello) -> None:
        """The games that ended while they were away, then the one being played."""
        lobby = self.lobby
        last_ended = lobby.games - 1 if lobby.playing else lobby.games
        unheard = {number for number in member.seats if number > member.noted}
        for number in sorted({*unheard, hello.game}):
            if max(1, hello.game) <= number <= last_ended:
                with suppress(BadInput):  # it is too old to have been kept
                    game, seat = self._open_game(number), member.seats.get(number)
                    if number == hello.game:
                        game.follow(connection, seat, hello.since)
                    if game.over:  # or else its last moves could not be saved
                        connection.send(Ended(number, game.record, seat))
        if self.game:
            since = hello.since if hello.game == lobby.games else 0
            self.game.follow(connection, lobby.seat_of(member), since)

    def _start_if_due(self) -> None:
        if self._may_start_itself and self.lobby.full and not self.is_closing:
            self.start()

    def _open_game(self, number: int) -> SharedGame:
        return SharedGame(self.lobby, number, self._folder.open_game(number), self._missed)

    def _play(self, game: SharedGame) -> None:
        def ended(winner: str) -> None:
            record, self.game = game.record, None
            for member, connection in self.connections.items():
                connection.send(Ended(game.number, record, self.lobby.seat_of(member)))
            self.lobby.end_game(winner)
            self.changed()

        def failed(error: Exception) -> None:
            logging.getLogger(__name__).error("a game has stopped", exc_info=error)
            self.game = None
            self.close("ended", _FAULT)
            self._on_change(self)

        self.game = game
        game.host.attend(self._presence.attendance(game.guests))
        game.play(ended, failed)

    def _missed(self, seat: int) -> None:
        for member in self.lobby.members:
            if self.lobby.seat_of(member) == seat:
                member.stood_in = True
        self.changed()
