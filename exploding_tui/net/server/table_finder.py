"""The way to a table, for those who know its code."""

from exploding_tui.match.online.club import Club
from exploding_tui.match.online.codes import tidy_code
from exploding_tui.match.online.room import Room
from exploding_tui.net.server.limits import PerAddress
from exploding_tui.net.server.sockets import Connections
from exploding_tui.protocol.wire import TurnedAway


class TableFinder:
    def __init__(self, club: Club, connections: Connections | None = None) -> None:
        self.club = club
        self.connections = connections or Connections()
        self._wrong_codes = PerAddress(burst=10, rate=1 / 6)

    def code_of(self, typed: str, address: str, known: bool = False) -> str:
        """The proper spelling of a table's code. Raises TurnedAway.

        A guest who is `known` at that table passes, whatever others at their address have typed.
        """
        return self.find(typed, address, known=known).lobby.code

    def find(self, code: str, address: str, token: str = "", known: bool = False) -> Room:
        """Raises TurnedAway. An address that is guessing learns nothing, even from a right code."""
        guessing = self._wrong_codes.used_up(address)
        try:
            room = self.club.find(tidy_code(code))
        except TurnedAway as refusal:
            if refusal.reason == "unknown":
                self._wrong_codes.spend(address)
            if not guessing:
                raise
        else:
            if not guessing or known or room.lobby.holder_of(token):
                return room
            self._wrong_codes.spend(address)
        raise TurnedAway("limit", "too many wrong codes from your address: wait a minute")
