"""A shared table with its people connected: arrivals, departures, and a game after another."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from exploding_tui.common.errors import BadInput
from exploding_tui.host.lineup import label_of
from exploding_tui.host.lobby import Lobby, Member
from exploding_tui.host.shared import Attendance
from exploding_tui.host.shared_game import Connection, SharedGame
from exploding_tui.protocol.room import Doors, Person, RoomState, SeatClaim
from exploding_tui.protocol.wire import Ended, Goodbye, Hello, Reason, Said, TurnedAway
from exploding_tui.storage.tables import TableFolder

GAMES_KEPT = 10
_CHAT_KEPT = 30


class Room:
    def __init__(
        self, lobby: Lobby, folder: TableFolder, doors: Doors, on_change: Callable[["Room"], None]
    ) -> None:
        self.lobby = lobby
        self.connections: dict[Member, Connection] = {}
        self.claims: dict[Member, Member] = {}
        """For each asker, the player whose seat they want."""
        self.game: SharedGame | None = None
        self._windows: dict[Member, str] = {}
        self._may_start_itself = lobby.starts_when_full and not lobby.playing
        self._folder = folder
        self._doors = doors
        self._on_change = on_change
        self._chat: deque[Said] = deque(maxlen=_CHAT_KEPT)
        folder.on_failure = lambda problem: self.say(None, problem)
        if lobby.playing:
            self._play(self._open_game(lobby.games))

    def connect(self, hello: Hello, connection: Connection) -> None:
        """Raises TurnedAway."""
        member = self.lobby.holder_of(hello.token) or self._admit(hello)
        if member in self.connections:
            if not hello.displace and self._windows.get(member) != hello.window:
                raise TurnedAway("in_use", "your seat is now open in another window")
            self.dismiss(member, "displaced", "your seat is now open in another window")
        if member.left and not self.lobby.has_chair(member) and not self.lobby.full:
            self.lobby.sit(member)
        member.left = member.stood_in = False
        self.connections[member], self._windows[member] = connection, hello.window
        self.changed(may_start=False)
        for said in self._chat:
            if said.at > hello.heard:
                connection.send(said)
        self._catch_up(member, connection, hello)
        self._start_if_due()

    def member_on(self, connection: Connection) -> Member | None:
        return next((m for m, theirs in self.connections.items() if theirs is connection), None)

    def disconnect(self, connection: Connection) -> None:
        if member := self.member_on(connection):
            self._drop(member)
            self.changed()

    def move_seat(self, asker: Member, player: Member) -> None:
        """The asker's token becomes the player's, and the old one opens nothing."""
        self.dismiss(player, "displaced", "the owner has moved your seat to another device")
        self._windows[player] = self._windows[asker]
        connection = self.connections[player] = self.connections[asker]
        self._drop(asker)
        self.lobby.forget(asker)
        player.key, player.stood_in, player.left = asker.key, False, False
        self.changed()
        self.say(None, f"{player.name} is now on another device.")
        if self.game:
            self.game.follow(connection, self.lobby.seat_of(player))

    def dismiss(self, member: Member, reason: Reason, message: str) -> None:
        if connection := self._drop(member):
            connection.send(Goodbye(reason, message))

    def say(self, name: str | None, text: str) -> None:
        self._chat.append(Said(name, text, time.time()))
        for connection in self.connections.values():
            connection.send(self._chat[-1])

    def start(self) -> None:
        self._may_start_itself = False
        record = self.lobby.deal()
        number = self.lobby.games
        game = SharedGame(self.lobby, number, self._folder.begin_game(number, record), self._missed)
        self._folder.forget_game(number - GAMES_KEPT)
        for member in self.lobby.members:
            member.seats.pop(number - GAMES_KEPT, None)
        self._play(game)
        self.changed()
        for member, connection in self.connections.items():
            game.follow(connection, self.lobby.seat_of(member))

    def changed(self, may_start: bool = True) -> None:
        """Save the lobby, then tell the host and everyone here."""
        self._folder.write(self.lobby)
        if self.game:
            self.game.host.attend(self._attendance(self.game))
        for member, connection in self.connections.items():
            connection.send(self._state_for(member))
        self._on_change(self)
        if may_start:
            self._start_if_due()

    def close(self, reason: Reason, message: str) -> None:
        if self.game:
            self.game.stop()
        for member in list(self.connections):
            self.dismiss(member, reason, message)
        self._folder.write(self.lobby)

    def _admit(self, hello: Hello) -> Member:
        """A name alone never opens a hand: its bearer watches, and the owner is asked."""
        lobby, namesake = self.lobby, None
        for member in list(lobby.members):
            if member not in self.connections and self._only_watches(member) and not lobby.locked:
                lobby.forget(member)
        with suppress(BadInput):
            namesake = lobby.named(hello.name)
        if namesake and (hello.watch or hello.bot or self._only_watches(namesake)):
            namesake = None
        if namesake in self.connections and not lobby.full and not lobby.playing:
            namesake = None  # two people who share a name
        bots = list(self.game.names) if self.game else []
        member = lobby.admit(hello, bots, watching=hello.watch or namesake is not None)
        if namesake:
            self.claims[member] = namesake
        return member

    def _only_watches(self, member: Member) -> bool:
        lobby = self.lobby
        return not (lobby.has_chair(member) or lobby.seat_of(member) or member.name == lobby.owner)

    def _drop(self, member: Member) -> Connection | None:
        self.claims.pop(member, None)
        self._windows.pop(member, None)
        connection = self.connections.pop(member, None)
        if connection and self.game:
            self.game.unfollow(connection)
        return connection

    def _catch_up(self, member: Member, connection: Connection, hello: Hello) -> None:
        """The games that ended while they were away, then the one being played."""
        lobby = self.lobby
        last_ended = lobby.games - 1 if lobby.playing else lobby.games
        for number in sorted({*member.seats, hello.game}):
            if max(1, hello.game) <= number <= last_ended:
                with suppress(BadInput):  # it is too old to have been kept
                    game, seat = self._open_game(number), member.seats.get(number)
                    if number == hello.game:
                        game.follow(connection, seat, hello.since)
                    connection.send(Ended(number, game.record, seat))
        if self.game:
            since = hello.since if hello.game == lobby.games else 0
            self.game.follow(connection, lobby.seat_of(member), since)

    def _start_if_due(self) -> None:
        if self._may_start_itself and self.lobby.full:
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

        self.game = game
        game.host.attend(self._attendance(game))
        game.play(ended)

    def _missed(self, seat: int) -> None:
        for member in self.lobby.members:
            if self.lobby.seat_of(member) == seat:
                member.stood_in = True
        self.changed()

    def _attendance(self, game: SharedGame) -> Attendance:
        staying = [member for member in self.lobby.members if not member.left]
        players = {seat: m for m in staying if (seat := self.lobby.seat_of(m))}
        people = [member for member in players.values() if not member.bot] or players.values()
        return Attendance(
            away=[seat for seat, member in players.items() if member not in self.connections],
            stood_in=[s for s in game.guests if s not in players or players[s].stood_in],
            deserted=bool(people) and not any(member in self.connections for member in people),
        )

    def _state_for(self, you: Member) -> RoomState:
        lobby = self.lobby
        shown = [m for m in lobby.members if m in self.connections or not self._only_watches(m)]
        claims = self.claims.items() if you.name == lobby.owner else ()
        return RoomState(
            code=lobby.code,
            doors=self._doors,
            you=you.name,
            owner=lobby.owner,
            people=tuple(
                Person(m.name, m.bot, m not in self.connections, m.stood_in or m.left)
                for m in shown
            ),
            chairs=tuple(lobby.chairs),
            label=label_of(lobby.rules, lobby.label),
            choices=lobby.choices,
            rules=lobby.rules,
            clocks=lobby.clocks,
            hints=lobby.hints,
            locked=lobby.locked,
            listed=lobby.listed,
            deal_chosen=lobby.first_seed is not None and not lobby.winners,
            games=lobby.games,
            playing=lobby.playing,
            winners=tuple(lobby.winners),
            asking_for=self.claims[you].name if you in self.claims else None,
            claims=tuple(SeatClaim(asker.name, wanted.name) for asker, wanted in claims),
        )
