"""The generated puzzles, as `tools/puzzles` writes them: one a line, in the order of their IDs."""

from collections.abc import Iterable
from importlib.resources import files

import msgspec
from msgspec import Struct

from exploding_tui.engine import Rules
from exploding_tui.engine.cards import Cards
from exploding_tui.engine.record import Record, Seat
from exploding_tui.engine.setup import Position
from exploding_tui.engine.state import Hands

_SEATS = (Seat("You", you=True), Seat("Mira", "hard"), Seat("Kato", "hard"))
_ALONE = Rules(players=1, after_defuse="insert", skip="bury")
_RULES = (
    _ALONE,
    *(Rules(players=n, after_defuse="insert", skip="pass", combos=True) for n in (2, 3)),
)


class PuzzleCards(Struct, frozen=True):
    pile: Cards
    hands: Hands

    def record(self, label: str = "") -> Record:
        players = len(self.hands)
        return Record(
            rules=_RULES[players - 1],
            seed="puzzle",
            seats=_SEATS[:players],
            label=label,
            origin="puzzle",
            bot_seed="puzzle",
            position=Position(self.pile, self.hands, show_top=len(self.pile), show_hands=True),
        )


BANK_FILE = "bank.jsonl"


class BankEntry(Struct, frozen=True):
    title: str
    rating: int
    idea: str
    """A key of `IDEAS`."""
    layout: PuzzleCards


def read_bank() -> list[BankEntry]:
    lines = files(__package__).joinpath(BANK_FILE).read_bytes()
    return msgspec.json.Decoder(BankEntry).decode_lines(lines)


def dump_bank(entries: Iterable[BankEntry]) -> bytes:
    return msgspec.json.Encoder().encode_lines(entries)
