"""Everything in which one kind of game differs from another."""

from collections.abc import Callable
from typing import ClassVar, Literal, NamedTuple

from exploding_tui.coach.consulting import Reply
from exploding_tui.common.errors import printable
from exploding_tui.engine import Move
from exploding_tui.engine.record import Record
from exploding_tui.match import lineup
from exploding_tui.narration.listing import display_label
from exploding_tui.protocol.table import TableInfo
from exploding_tui.storage.games import SavedGame
from exploding_tui.storage.store import Store


class Exit(NamedTuple):
    """Where leaving a screen leads, and what the key for it is called."""

    label: str
    place: Literal["menu", "daily", "puzzles", "campaign"]


class Heading(NamedTuple):
    name: str
    detail: str


class GameKind:
    """These answers are those of an ordinary game. Each kind overrides the ones that differ."""

    counts: ClassVar[bool] = False
    """In the statistics."""
    is_coached: ClassVar[bool] = True
    """Its mistakes count among the lessons that the player misses."""
    history_note: ClassVar[str] = ""
    """It follows the game's name in the history, in brackets."""

    place = ""
    """Where it stands among its fellows, such as "puzzle 3 of 12"."""
    brief = ""
    """The task, if it is not the usual goal of the rules."""
    introduction = ""
    """A further line with which the plain interface opens."""
    open_hands = False
    """The rivals' cards are known from the start, so they are given room."""
    why_no_hints = ""
    """Empty if it has hints."""
    clue = ""
    """It is given in place of the coach's advice."""
    cost_of_giving_up = ""
    """A warning for whoever deletes it unfinished."""
    why_secret = ""
    """If its hidden cards may never be shown before it is over, the reason."""
    table_exit = Exit("Menu", "menu")
    result_exit = Exit("Menu", "menu")
    result_screen: Literal["story", "puzzle", "campaign"] = "story"

    def __init__(self, label: str) -> None:
        self.label = label

    @classmethod
    def labelled(cls, label: str) -> "GameKind":
        """Kinds that share an origin are told apart here."""
        return cls(label)

    @property
    def title(self) -> str:
        return display_label(self.label)

    def begin(self, store: Store, record: Record) -> SavedGame:
        """The game to play, which may be one that was left unfinished."""
        return store.games.begin(record)

    def rival_strategy(self) -> Callable[[Record], Move] | None:
        """It runs in the coach's process. Without one, each rival plays as its seat's bot."""
        return None

    def loss_check(self) -> Callable[[Record], bool] | None:
        """It runs in the coach's process after each move. True ends the game there, as lost."""
        return None

    def ready_hint(self, info: TableInfo, hints_on: bool) -> Reply | None:
        """What is said in place of the coach's advice, if anything is."""
        if self.why_no_hints:
            return Reply(self.why_no_hints, helps=False)
        if not info.hints:
            return Reply("The table's owner has switched hints off.", helps=False)
        if not hints_on:
            return Reply("Hints are switched off in the settings.", helps=False)
        return Reply(f"Hint: {self.clue}") if self.clue else None

    def reveal(self, store: Store, game_id: int) -> bool:
        """Its hidden cards are about to be shown before it is over. False forbids that."""
        return store.games.make_practice(game_id)

    def note_result(self, store: Store, record: Record) -> None:
        """Called once: when its last move is saved, or when it is deleted unfinished."""

    def result_heading(self, record: Record) -> Heading:
        return Heading(self.title, "" if record.position else f"seed {printable(record.seed)}")

    def ending_lines(self, store: Store, record: Record) -> list[str]:
        """What the plain interface prints in place of the story and the review, if anything."""
        return []

    def offers_another_try(self, store: Store, record: Record) -> bool:
        """Whether the plain interface asks to play it again."""
        return False

    def rematch(self, record: Record) -> Record | None:
        return lineup.rematch(record)

    def rematch_label(self, record: Record) -> str:
        return "Again" if record.rules.solo else "Rematch"
