"""The Daily's puzzles, which are in no other list. Each line of the pool names its own day."""

from datetime import date
from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from exploding_tui.puzzles.bank import BankEntry

POOL_FILE = "daily.jsonl"
DAYS_A_LAP = 366
"""A day without a line of its own takes one of the first so many, however many there are."""


class PoolDay(Struct, frozen=True):
    day: date
    easy: BankEntry
    medium: BankEntry
    hard: BankEntry


@cache
def read_pool() -> list[PoolDay]:
    lines = files(__package__).joinpath(POOL_FILE).read_bytes()
    return msgspec.json.Decoder(PoolDay).decode_lines(lines)


def line_for(day: date, pool: list[PoolDay]) -> PoolDay:
    own = next((line for line in pool if line.day == day), None)
    return own or pool[(day - pool[0].day).days % DAYS_A_LAP]
