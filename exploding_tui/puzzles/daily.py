"""The puzzle of the day, and the first attempt at it, which is the only one that counts."""

from datetime import date
from typing import Literal

from msgspec.structs import replace

from exploding_tui.engine.record import Record
from exploding_tui.puzzles.catalogue import DAILY_LABEL, daily_puzzle
from exploding_tui.storage.key_values import KeyValues

Outcome = Literal["untried", "solved", "failed"]

_OUTCOMES = "daily-puzzle"


def daily_outcome(day: date, memory: KeyValues) -> Outcome:
    solved = memory.recall(f"{_OUTCOMES}:{day}", bool)
    return "untried" if solved is None else "solved" if solved else "failed"


def daily_puzzle_days(memory: KeyValues) -> set[str]:
    """The ISO dates whose puzzle was solved or failed."""
    return memory.marked(_OUTCOMES)


def daily_puzzle_record(day: date, memory: KeyValues) -> Record:
    """The counted attempt, which has no hints. After that, it is a puzzle like any other."""
    record = daily_puzzle(day).record
    counts = daily_outcome(day, memory) == "untried"
    return replace(record, label=f"{DAILY_LABEL}{day}") if counts else record


def note_daily(day: date, memory: KeyValues, solved: bool) -> None:
    if daily_outcome(day, memory) == "untried":
        memory.remember(f"{_OUTCOMES}:{day}", solved)
