"""The way to a table, for those who know its code."""

from exploding_tui.host.club import Club
from exploding_tui.host.codes import tidy_code
from exploding_tui.host.room import Room
from exploding_tui.net.limits import PerAddress
from exploding_tui.protocol.wire import TurnedAway


class Door:
    def __init__(self, club: Club) -> None:
        self.club = club
        self._wrong_codes = PerAddress(burst=10, rate=1 / 6)

    def code_of(self, typed: str, address: str) -> str:
        """The proper spelling of a table's code. Raises TurnedAway."""
        return self.find(typed, address).lobby.code

    def find(self, code: str, address: str, token: str = "") -> Room:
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
            if not guessing or room.lobby.holder_of(token):
                return room
            self._wrong_codes.spend(address)
        raise TurnedAway("limit", "too many wrong codes from your address: wait a minute")
