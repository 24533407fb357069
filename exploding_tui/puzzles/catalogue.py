"""Every puzzle: first the lessons, which are game files with a position, and then the bank."""

from functools import cache
from importlib.resources import files

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.common.errors import listed
from exploding_tui.engine.cards import Cards, parse_card
from exploding_tui.engine.record import Record
from exploding_tui.puzzles.bank import BankEntry, read_bank
from exploding_tui.puzzles.ideas import IDEAS
from exploding_tui.storage.documents import as_list, parse_json
from exploding_tui.storage.game_file import parse_game

BANDS = {"easy": 0, "medium": 1000, "hard": 1300, "devious": 1600, "fiendish": 1900}
"""The lowest rating of each."""


def band_of(rating: int) -> str:
    return [band for band, lowest in BANDS.items() if lowest <= rating][-1]


class Puzzle(Struct, frozen=True):
    id: int
    """0 for one of the Daily's."""
    rating: int
    record: Record
    brief: str
    clue: str
    lesson: str
    """Shown once it is solved."""
    teaches: Cards
    """For a puzzle of the bank, the cards in the player's hand."""
    idea: str = ""
    """A key of `IDEAS`. A lesson has none."""

    @property
    def title(self) -> str:
        return self.record.label

    @property
    def difficulty(self) -> str:
        return band_of(self.rating)

    @property
    def is_lesson(self) -> bool:
        return 0 < self.id <= len(lessons())

    @property
    def place(self) -> str:
        return f"puzzle {self.id}" + (f" of {len(lessons())}" if self.is_lesson else "")


@cache
def lessons() -> tuple[Puzzle, ...]:
    entries = sorted(files(__package__).joinpath("data").iterdir(), key=lambda entry: entry.name)
    return tuple(_lesson(n, e.read_text(encoding="utf-8")) for n, e in enumerate(entries, 1))


@cache
def bank() -> tuple[Puzzle, ...]:
    return tuple(from_entry(n, entry) for n, entry in enumerate(read_bank(), len(lessons()) + 1))


def puzzles() -> tuple[Puzzle, ...]:
    """In the order of their IDs, which count from 1."""
    return lessons() + bank()


def titled(title: str) -> Puzzle | None:
    return next((puzzle for puzzle in puzzles() if puzzle.title == title), None)


def _lesson(number: int, text: str) -> Puzzle:
    document = parse_json(text)
    return Puzzle(
        id=number,
        rating=int(str(document["rating"])),
        record=replace(parse_game(document), origin="puzzle", bot_seed="puzzle"),
        brief=str(document["brief"]),
        clue=str(document["hint"]),
        lesson=str(document["lesson"]),
        teaches=tuple(map(parse_card, as_list(document["teaches"], "teaches"))),
    )


def from_entry(number: int, entry: BankEntry) -> Puzzle:
    record, idea = entry.layout.record(entry.title), IDEAS[entry.idea]
    rivals = record.names[1:]
    goal = f"Outlast {listed(rivals)}" if rivals else "Draw every safe card"
    return Puzzle(
        id=number,
        rating=entry.rating,
        record=record,
        brief=f"{goal}. Every card is shown, and only one first move wins.",
        clue=idea.clue,
        lesson=idea.lesson,
        teaches=tuple(dict.fromkeys(entry.layout.hands[0])),
        idea=entry.idea,
    )
