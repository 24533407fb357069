"""python -m tools.puzzles.daily"""

from collections.abc import Hashable, Iterator
from datetime import date, timedelta
from itertools import count
from pathlib import Path

import click
import msgspec
from msgspec.structs import replace

from exploding_tui.play.daily import LEVELS
from exploding_tui.puzzles import catalogue
from exploding_tui.puzzles.bank import BankEntry, PuzzleCards
from exploding_tui.puzzles.daily_pool import DAYS_A_LAP, POOL_FILE, PoolDay, read_pool
from exploding_tui.puzzles.study import Study
from tools.puzzles.candidates import candidate
from tools.puzzles.ideas import ideas_of
from tools.puzzles.standard import canonical, key_move
from tools.puzzles.titles import titles

_EFFORTS = {"easy": 0, "medium": 5_000, "hard": 16_000}
"""How long a climb goes on, by the level that is wanted. Whatever it finds is kept."""
_LEVEL_OF = {"easy": "easy", "medium": "medium", "hard": "hard", "devious": "hard"}


def new_days(first: date, pool: list[PoolDay], work: Path) -> Iterator[PoolDay]:
    """Without end. No position is one that the game already has."""
    positions = filter(None, (puzzle.record.position for puzzle in catalogue.puzzles()))
    seen: set[Hashable] = {canonical(PuzzleCards(p.pile, p.hands)) for p in positions}
    seen |= {canonical(getattr(line, level).layout) for line in pool for level in LEVELS}
    spare: dict[str, list[BankEntry]] = {level: [] for level in LEVELS}
    climbs, names = count(), titles(f"daily {first}")
    for day in (first + timedelta(days) for days in count()):
        for level in reversed(LEVELS):
            while not spare[level]:
                layout = candidate(f"daily {first}", next(climbs), work, _EFFORTS[level])
                if layout and canonical(layout) not in seen and (entry := _entry(layout)):
                    seen.add(canonical(layout))
                    spare.get(_LEVEL_OF.get(catalogue.band_of(entry.rating), ""), []).append(entry)
        yield PoolDay(day, *(replace(spare[level].pop(0), title=next(names)) for level in LEVELS))


def _entry(layout: PuzzleCards) -> BankEntry | None:
    study = Study(layout.record())
    if not key_move(layout.record(), study):
        return None
    return BankEntry("", study.rating(), ideas_of(study)[0], layout)


@click.command(context_settings={"show_default": True})
@click.option("--days", type=click.IntRange(min=1), default=DAYS_A_LAP)
@click.option("--work", type=click.Path(file_okay=False, path_type=Path), default=".puzzles")
def extend(days: int, work: Path) -> None:
    """Add days to the Daily's pool. A day that has begun, anywhere on earth, never changes."""
    pool = read_pool()
    first = max(pool[-1].day, date.today() + timedelta(1)) + timedelta(1) if pool else date.today()
    with click.progressbar(new_days(first, pool, work), days, label="Climbing") as found:
        lines = [line for _, line in zip(range(days), found, strict=False)]
    with Path(catalogue.__file__).with_name(POOL_FILE).open("ab") as file:
        file.write(msgspec.json.Encoder().encode_lines(lines))


if __name__ == "__main__":
    extend()
