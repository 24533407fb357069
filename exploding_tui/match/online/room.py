"""An online table with its people connected: arrivals, departures, and a game after another."""

import logging
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from exploding_tui.common.errors import BadInput
from exploding_tui.engine.replay import digest, last_state
from exploding_tui.match.online import seating
from exploding_tui.match.online.dealing import deal
from exploding_tui.match.online.game import Connection, OnlineGame
from exploding_tui.match.online.lobby import NOBODY, Lobby, Member, key_of
from exploding_tui.match.online.ownership import Ownership
from exploding_tui.match.online.portraits import offer_portrait
from exploding_tui.match.online.presence import Absence, Presence
from exploding_tui.match.online.scoring import result_of
from exploding_tui.narration.evening import REACTIONS
from exploding_tui.protocol.evening import Reaction
from exploding_tui.protocol.room import Endpoints, RoomState
from exploding_tui.protocol.wire import Ended, Goodbye, Hello, Reason, Said, TurnedAway
from exploding_tui.storage.tables import TableFolder

_MOST_ENDINGS_AT_ONCE = 100
_CHAT_KEPT = 30
_ANOTHER_WINDOW = "your seat is now open in another window"
_FAULT = "the game has stopped on a fault in the host's program: join again, or open a new table"


class Room:
    def __init__(
        self,
        lobby: Lobby,
        folder: TableFolder,
        doors: Endpoints,
        in_a_club: bool,
        on_change: Callable[["Room"], None],
    ) -> None:
        """Raises BadInput if the game in play cannot be read."""
        catch_up_with_the_files(lobby, folder)
        self.lobby = lobby
        self._presence = Presence(lobby, doors)
        self.connections = self._presence.connections
        self.claims = self._presence.claims
        self.game: OnlineGame | None = None
        self._windows: dict[Member, str] = {}
        self._without_charms: set[Connection] = set()
        self._told: dict[Connection, RoomState] = {}
        self.is_closing = False
        """Its last game is over."""
        self.share: Callable[[bool], None] | None = None
        """Opens or closes a tunnel, at a table whose host may ask for one."""
        self._may_start_itself = lobby.starts_when_full and not lobby.playing
        self._folder = folder
        self._on_change = on_change
        self._chat: deque[Said] = deque(maxlen=_CHAT_KEPT)
        folder.on_failure = lambda problem: self.say(None, problem)
        self.ownership = Ownership(lobby, self._presence, in_a_club, self.changed)
        if lobby.playing:
            self._play(self._open_game(lobby.games))

    @property
    def names_in_play(self) -> list[str]:
        return list(self.game.names) if self.game else []

    def connect(self, hello: Hello, connection: Connection) -> None:
        """Raises TurnedAway."""
        lobby = self.lobby
        if lobby.needs_new_clients and not hello.charms:
            raise TurnedAway("version", "you must upgrade exploding-tui: this table has charms")
        if lobby.playing and not self.game:
            self._play(self._open_game(lobby.games))
        member = lobby.holder_of(hello.token) or self._presence.admit(hello, self.names_in_play)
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
        if not hello.charms:
            self._without_charms.add(connection)
        self.changed(may_start=False)
        for said in self._chat:
            if said.at > hello.heard:
                connection.send(said)
        self._catch_up(member, connection, hello)
        self._start_if_due()

    @property
    def here(self) -> list[Member]:
        return self._presence.here

    @property
    def too_old_for_charms(self) -> list[Member]:
        return [m for m, theirs in self.connections.items() if theirs in self._without_charms]

    def endings_missed_by(self, token: str) -> list[Ended]:
        return missed_endings(self.lobby, self._folder, key_of(token))

    def may_take_it_back(self, member: Member) -> bool:
        lobby = self.lobby
        return member.name != lobby.owner and member.key in (lobby.host_key, lobby.taken_from)

    def may_step_in(self, member: Member) -> bool:
        if not self.ownership.is_open_to(member):
            return False
        return not (self.game and self.game.waits_only_for(self.lobby.seat_of(member)))

    def member_on(self, connection: Connection) -> Member | None:
        return next((m for m, theirs in self.connections.items() if theirs is connection), None)

    def disconnect(self, connection: Connection) -> None:
        self._without_charms.discard(connection)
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
        """The asker's token becomes the player's, and the old one opens no hand.

        The host's old window runs the table, so it stays, and watches in the asker's place.
        """
        lobby, connection, window = self.lobby, self.connections[asker], self._windows[asker]
        stays = self.connections.get(player) if player is lobby.host else None
        old_window = self._windows.get(player, "")
        self._drop(asker)
        if stays:
            self._drop(player)
            self.connections[asker], self._windows[asker] = stays, old_window
        else:
            self.dismiss(player, "displaced", "the owner has moved your seat to another device")
        player.key, asker.key = asker.key, player.key
        if asker is not lobby.host:
            lobby.forget(asker)
            lobby.owner = player.name if lobby.owner == asker.name else lobby.owner
        self.connections[player], self._windows[player] = connection, window
        lobby.welcome_back(player)
        self.changed()
        self.say(None, f"{player.name} is now on another device.")
        for ending in missed_endings(lobby, self._folder, player.key):
            connection.send(ending)
        if self.game:
            self.game.follow(connection, lobby.seat_of(player))
            if stays:
                self.game.follow(stays, None)

    def dismiss(self, member: Member, reason: Reason, message: str) -> None:
        if connection := self._drop(member):
            connection.send(Goodbye(reason, message))

    def say(self, name: str | None, text: str) -> None:
        # A client asks for the chat after a time, so no two lines may share one.
        at = max(time.time(), self._chat[-1].at + 0.001 if self._chat else 0.0)
        self._chat.append(Said(name, text, at))
        for connection in self.connections.values():
            connection.send(self._chat[-1])

    def react(self, member: Member, reaction: Reaction) -> None:
        # It bears the time of the last chat, or a client would not ask for chat that it lacks.
        at = self._chat[-1].at if self._chat else 0.0
        for connection in self.connections.values():
            connection.send(Said(member.name, REACTIONS[reaction][0], at, reaction))

    def set_doors(self, doors: Endpoints) -> None:
        self._presence.doors = doors
        self.changed()

    def start(self) -> None:
        self._may_start_itself = False
        record = deal(self.lobby)
        self.lobby.begin_game(record)
        number = self.lobby.games
        game = OnlineGame(self.lobby, number, self._folder.begin_game(number, record), self)
        self._play(game)
        self.changed()
        for member, connection in self.connections.items():
            game.follow(connection, self.lobby.seat_of(member))

    def changed(self, may_start: bool = True) -> None:
        """Save the lobby, then tell the host and everyone for whom it is news."""
        if not self.lobby.playing:
            seating.fill_open_chairs(self.lobby, self.here)
        self._folder.write(self.lobby)
        self._presence.drop_idle_claims()
        self.ownership.review()
        if self.game:
            self.game.host.attend(self._presence.attendance(self.game.guests, self.game.alive))
        evening = self.lobby.evening
        for member, connection in self.connections.items():
            powers = self.may_step_in(member), self.may_take_it_back(member)
            state = self._presence.state_for(member, evening, *powers)
            if state != self._told.get(connection):
                self._told[connection] = state
                connection.send(state)
        self._on_change(self)
        if may_start:
            self._start_if_due()

    def end(self) -> None:
        self.lobby.ended = True
        self.close("ended", farewell(self.lobby))
        self._on_change(self)

    def missed(self, seat: int) -> None:
        for member in self.lobby.members:
            if self.lobby.seat_of(member) == seat:
                member.stood_in = True
        self.changed()

    def moved(self) -> None:
        self.ownership.saw_progress()

    def close(self, reason: Reason, message: str) -> None:
        self.ownership.stop()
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
        last_ended, followed = len(lobby.winners), hello.game
        endings = {e.game: e for e in self.endings_missed_by(hello.token) if e.game >= followed}
        if 1 <= followed <= last_ended and (game := self._finished_game(followed)):
            game.follow(connection, member.seats.get(followed), hello.since)
            endings[followed] = game.ending_for(member.seats.get(followed))
        wants_the_last = hello.recap and not lobby.playing and last_ended not in endings
        if wants_the_last and (game := self._finished_game(last_ended)):
            ending = game.ending_for(member.seats.get(last_ended))
            if hello.charms or not ending.record.rules.later_rules:
                endings[last_ended] = replace(ending, again=True)
        for number in sorted(endings):
            connection.send(endings[number])
        if self.game:
            since = hello.since if hello.game == lobby.games else 0
            self.game.follow(connection, lobby.seat_of(member), since)

    def _start_if_due(self) -> None:
        if self._may_start_itself and self.lobby.full and not self.is_closing:
            self.start()

    def _open_game(self, number: int) -> OnlineGame:
        return OnlineGame(self.lobby, number, self._folder.open_game(number), self)

    def _finished_game(self, number: int) -> OnlineGame | None:
        """None if its file is gone, or its last moves could not be saved."""
        with suppress(BadInput):
            if (game := self._open_game(number)).over:
                return game
        return None

    def _play(self, game: OnlineGame) -> None:
        def ended(winner: int) -> None:
            ending, self.game = game.ending_for(None), None
            for member, connection in self.connections.items():
                connection.send(replace(ending, seat=self.lobby.seat_of(member)))
            self.lobby.end_game(ending.record, winner)
            seating.take_turns(self.lobby, self.here)
            self.changed()

        def failed(error: Exception) -> None:
            logging.getLogger(__name__).error("a game has stopped", exc_info=error)
            self.game = None
            self.close("ended", _FAULT)
            self._on_change(self)

        self.game = game
        game.host.attend(self._presence.attendance(game.guests, game.alive))
        game.play(ended, failed)


def catch_up_with_the_files(lobby: Lobby, folder: TableFolder) -> None:
    """With the disk full, a game can be saved while the lobby that dealt it is not."""
    for number in range(lobby.games_scored + 1, len(lobby.winners) + 1):  # from before evenings
        with suppress(BadInput):
            if last_state(record := folder.open_game(number).record).over:
                is_unclaimed = lobby.winners[number - 1] == NOBODY
                gone = last_state(record).alive if is_unclaimed else ()
                lobby.results.append(result_of(record, gone))
        lobby.games_scored = number
    while folder.has_game(lobby.games + 1):
        if lobby.playing:
            record = folder.open_game(lobby.games).record
            if winner := last_state(record).winner:
                lobby.end_game(record, winner)
            else:  # its last moves are lost, so nobody can be said to have won
                lobby.winners.append(NOBODY)
        lobby.begin_game(folder.open_game(lobby.games + 1).record)


def missed_endings(lobby: Lobby, folder: TableFolder, key: str) -> list[Ended]:
    endings = []
    for number, seat in sorted(lobby.games_missed_by(key).items())[-_MOST_ENDINGS_AT_ONCE:]:
        with suppress(BadInput):
            game = folder.open_game(number)
            if (last := last_state(game.record)).over:
                record = replace(game.record, digest=digest(last))
                endings.append(Ended(number, record, seat, game.started))
    return endings


def farewell(lobby: Lobby) -> str:
    return f"{lobby.winners[-1]} won, and the host has closed the table"
