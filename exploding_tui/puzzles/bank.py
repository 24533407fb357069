"""The generated puzzles, as `tools/puzzles` writes them: one a line, in the order of their IDs."""

from collections.abc import Iterable
from importlib.resources import files

import msgspec
from msgspec import Struct

from exploding_tui.puzzles.layout import PuzzleCards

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
