"""How each day's Daily went: its three puzzles, its run, the streak, and the grid to share."""

from collections.abc import Iterator
from datetime import date
from typing import Literal, NamedTuple

from msgspec import Struct

from exploding_tui.play.game_kind import Exit, GameKind
from exploding_tui.play.streak import DaysPlayed, days_played
from exploding_tui.storage.store import Store

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
TRIES = 3
EXIT = Exit("Daily", "daily")

_PLAYED = "daily-played"
_OLD_PUZZLE, _OLD_SCORE = "daily-puzzle", "daily-score"
"""Before 2.0, a day had one puzzle, and a deal of Tactics that was scored by accuracy."""


class DailyTries(NamedTuple):
    results: tuple[bool, ...] = ()

    @property
    def solved(self) -> bool:
        return True in self.results

    @property
    def are_over(self) -> bool:
        return self.solved or len(self.results) >= TRIES


class RunSoFar(Struct, frozen=True):
    acts: tuple[tuple[bool, ...], ...]
    """Whether each duel was won."""
    state: Literal["going", "won", "lost"]

    @property
    def words(self) -> str:
        act = max(1, len(self.acts))
        return {"going": f"in act {act}", "won": "won", "lost": f"fell in act {act}"}[self.state]


class OldScore(Struct, frozen=True):
    accuracy: int
    survived: bool


class Day(NamedTuple):
    day: date
    puzzles: dict[Level, DailyTries]
    run: RunSoFar | None
    old_puzzle: bool | None
    old_score: OldScore | None

    @property
    def is_begun(self) -> bool:
        return any(tries.results for tries in self.puzzles.values()) or bool(
            self.run and self.run.acts
        )

    @property
    def next_level(self) -> Level | None:
        return next((level for level in LEVELS if not self.puzzles[level].are_over), None)


class OldDailyDeal(GameKind):
    """No more are dealt, but those that are stored still count."""

    counts = True
    history_note = "daily"

    @property
    def title(self) -> str:
        return f"Daily {super().title}"


def results_on(day: date, store: Store) -> Day:
    recall = store.key_values.recall
    return Day(
        day,
        {level: DailyTries(recall(_key(day, level), tuple[bool, ...]) or ()) for level in LEVELS},
        recall(_key(day, "run"), RunSoFar),
        recall(f"{_OLD_PUZZLE}:{day}", bool),
        recall(f"{_OLD_SCORE}:{day}", OldScore),
    )


def note_try(day: date, level: Level, store: Store, solved: bool) -> None:
    """Once the tries are over, any more are practice."""
    if not (tries := results_on(day, store).puzzles[level]).are_over:
        store.key_values.remember(_key(day, level), (*tries.results, solved))
        _note_played(day, store)


def note_run(day: date, store: Store, run: RunSoFar) -> None:
    if run != results_on(day, store).run:
        store.key_values.remember(_key(day, "run"), run)
        if run.acts:
            _note_played(day, store)


def attendance(store: Store, today: date | None = None) -> DaysPlayed:
    """A day is played once a try or a duel is finished, however that went."""
    memory, now = store.key_values, store.now()
    old = dict.fromkeys(store.games.days_finished() | memory.marked(_OLD_PUZZLE), 0)
    offsets = old | memory.recall_group(_PLAYED, int)
    return days_played(offsets, today or now.date(), _minutes_east(store))


def grid(day: date, store: Store, for_a_chat: bool = False) -> list[str]:
    """It says how the day went, and gives no move away. Terminals disagree on emoji's width."""
    won, lost, unused = "🟩🟥⬜" if for_a_chat else "■×·"

    def marks(results: tuple[bool, ...]) -> str:
        return "".join(won if result else lost for result in results)

    def lines() -> Iterator[str]:
        results = results_on(day, store)
        yield f"Exploding Daily {day}, streak {attendance(store, day).streak}"
        for level, tries in results.puzzles.items():
            yield f"{marks(tries.results).ljust(TRIES, unused)} {level}"
        if results.run and results.run.acts:
            yield f"{' '.join(map(marks, results.run.acts))} run, {results.run.words}"
        yield "Can you beat it? exploding-tui puzzle --daily"

    return list(lines())


def _note_played(day: date, store: Store) -> None:
    store.key_values.remember(f"{_PLAYED}:{day}", _minutes_east(store))


def _minutes_east(store: Store) -> int:
    offset = store.now().utcoffset()
    return round(offset.total_seconds() / 60) if offset else 0


def _key(day: date, part: str) -> str:
    return f"daily-{part}:{day}"
