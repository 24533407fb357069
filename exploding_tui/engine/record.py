"""All that it takes to play a game again."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.engine.moves import Move
from exploding_tui.engine.rules import REVISION, Rules
from exploding_tui.engine.setup import Position

Origin = Literal["random", "daily", "chosen", "practice", "puzzle", "campaign"]
"""Where the deal came from. Only the first two count in the statistics."""


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str
    bot: str | None = None
    """A level or `module:Class`. None is a person."""
    you: bool = False
    """The person whose statistics these are."""
    remote: bool = False
    """Played from another machine."""


class Record(Struct, frozen=True, kw_only=True):
    rules: Rules
    seed: str
    seats: tuple[Seat, ...]
    label: str
    """The mode, or the name of a custom game or puzzle."""
    engine: int = REVISION
    """The revision that wrote it. It selects nothing: the same `rules` always play the same."""
    origin: Origin = "practice"
    bot_seed: str = ""
    position: Position | None = None
    moves: tuple[Move, ...] = ()
    stood_in: tuple[int, ...] = ()
    """The numbers, from 1, of the moves that a stand-in bot or a clock made for a person."""
    digest: str | None = None
    """Of the last state."""

    def up_to(self, moment: int) -> Self:
        """The game as it was after so many moves."""
        moves = self.moves[:moment]
        stood_in = tuple(number for number in self.stood_in if 1 <= number <= len(moves))
        return replace(self, moves=moves, stood_in=stood_in, digest=None)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def people(self) -> tuple[int, ...]:
        """Those at this keyboard."""
        seats = enumerate(self.seats, 1)
        return tuple(number for number, seat in seats if not seat.bot and not seat.remote)
