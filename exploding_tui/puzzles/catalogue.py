"""The puzzles: game files with a position, a brief and a lesson, in the order of their names."""

from datetime import date
from functools import cache
from importlib.resources import files

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.engine.cards import Cards, parse_card
from exploding_tui.engine.record import Origin, Record
from exploding_tui.engine.replay import last_state
from exploding_tui.storage.documents import as_list, parse_json
from exploding_tui.storage.game_file import parse_game
from exploding_tui.storage.key_values import KeyValues

SOLVED = "solved"
"""The group of marks, in `KeyValues`, that holds the titles of solved puzzles."""
DAILY_LABEL = "Daily puzzle "
"""The counted attempt at a day's puzzle is labelled with this and the date."""


class Puzzle(Struct, frozen=True):
    id: int
    rating: int
    record: Record
    brief: str
    clue: str
    lesson: str
    """Shown once it is solved."""
    teaches: Cards
    difficulty: str

    @property
    def title(self) -> str:
        return self.record.label

    @property
    def place(self) -> str:
        return f"puzzle {puzzles().index(self) + 1} of {len(puzzles())}"


@cache
def puzzles() -> tuple[Puzzle, ...]:
    entries = sorted(files(__package__).joinpath("data").iterdir(), key=lambda entry: entry.name)
    return tuple(_parse(n, e.read_text(encoding="utf-8")) for n, e in enumerate(entries, 1))


def daily_puzzle(day: date) -> Puzzle:
    middling = [puzzle for puzzle in puzzles() if puzzle.difficulty == "medium"]
    return middling[day.toordinal() % len(middling)]


def day_of(label: str) -> date | None:
    """The day whose counted attempt has this label."""
    is_daily = label.startswith(DAILY_LABEL)
    return date.fromisoformat(label.removeprefix(DAILY_LABEL)) if is_daily else None


def puzzle_of(origin: Origin, label: str) -> Puzzle | None:
    if origin != "puzzle":
        return None
    if day := day_of(label):
        return daily_puzzle(day)
    return next((puzzle for puzzle in puzzles() if puzzle.title == label), None)


def mark_if_solved(progress: KeyValues, record: Record) -> None:
    if record.origin == "puzzle" and last_state(record).winner == 1:
        progress.mark(SOLVED, record.label)


def _parse(number: int, text: str) -> Puzzle:
    document = parse_json(text)
    return Puzzle(
        id=number,
        rating=1000,
        record=replace(parse_game(document), origin="puzzle", bot_seed="puzzle"),
        brief=str(document["brief"]),
        clue=str(document["hint"]),
        lesson=str(document["lesson"]),
        teaches=tuple(map(parse_card, as_list(document["teaches"], "teaches"))),
        difficulty=str(document["difficulty"]),
    )
