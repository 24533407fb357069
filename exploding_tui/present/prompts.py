"""What the table asks of the people at the keyboard."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from exploding_tui.engine import Move
from exploding_tui.engine.cards import Cards
from exploding_tui.present.notes import Headline, Note
from exploding_tui.protocol.table import Ask

Kind = Literal[
    "wait",
    "out",
    "turn",
    "give",
    "nope",
    "claim",
    "glance",
    "choice",
    "slot",
    "order",
    "hide",
    "curtain",
]
"""At a shared keyboard, a claim is the Nope prompt for all, and a glance is one person's."""

NOT_NOW: dict[Kind, str] = {
    "wait": "It is not your turn yet.",
    "give": "The Favor comes first: choose a card to give.",
    "nope": "This play is waiting for your answer: Nope it, or pass.",
    "glance": "This play is waiting for your answer: Nope it, or pass.",
    "claim": "To Nope, choose your name first. You answer in private.",
    "slot": "The explosive must go back first.",
    "order": "The top cards must go back first.",
}
"""Why a card or a draw will not do at each kind of prompt."""


class Caution(Enum):
    """Which committing keys are ignored as a prompt opens."""

    NONE = auto()
    HELD_KEYS = auto()
    ALL_KEYS = auto()


class Option(NamedTuple):
    key: str
    label: str


class Question(NamedTuple):
    """A question on the way to a move. An option leads to the move, another question, or back."""

    headline: Headline
    options: tuple[Option, ...]
    outcomes: "tuple[Move | Question | None, ...]"
    cursor: int = 0


class Prompt(NamedTuple):
    kind: Kind
    headline: Headline
    note: Note | None = None
    options: tuple[Option, ...] = ()
    cursor: int | None = None
    curtain: str = ""
    """If set, the curtain hangs where the hand would be, bearing these words."""
    ask: Ask | None = None
    """The viewer's own open ask, which a hint would be about."""
    caution: Caution = Caution.NONE
    cards: Cards = ()
    """Those that are to be put in order."""
    behind: int | None = None
    """The seat whose hand lifting the curtain would show."""
