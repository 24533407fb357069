"""What happened, and how much of it each seat may know."""

from typing import Literal, assert_never

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.engine.cards import NEVER_HELD, Card, Cards
from exploding_tui.engine.cards.primitives import Pick, Place
from exploding_tui.engine.moves import Move

__all__ = [
    "AnyEvent",
    "Attacked",
    "Cancelled",
    "Defused",
    "Drew",
    "Event",
    "Exploded",
    "Inserted",
    "Missed",
    "Noped",
    "Peeked",
    "Played",
    "Shown",
    "Shuffled",
    "Skipped",
    "Took",
    "TurnedRound",
    "Won",
]


TakenBy = Literal["favor", "pair", "triple"]
TAKEN_BY: dict[Pick, TakenBy] = {"given": "favor", "random": "pair", "named": "triple"}
"""Each way to pick a stolen card goes by the name of the best-known play that picks so."""


class Event(Struct, frozen=True, gc=False, tag=str.lower):
    """Something that `seat` did. A secret field is None for those who may not know it."""

    seat: int


class Shown(Event, frozen=True):
    """A puzzle opens by showing everyone this seat's hand and the top of the pile."""

    hand: Cards | None
    top: Cards


class Drew(Event, frozen=True, omit_defaults=True):
    card: Card | None
    place: Place = "top"


class Defused(Event, frozen=True):
    pass


class Inserted(Event, frozen=True):
    slot: int | None


class Exploded(Event, frozen=True):
    turn_number: int


class Played(Event, frozen=True):
    """The play is announced and its cards are discarded. It may yet be cancelled."""

    move: Move


class Noped(Event, frozen=True):
    count: int
    """How many Nopes now lie on the play."""


class Cancelled(Event, frozen=True):
    move: Move


class Peeked(Event, frozen=True):
    cards: Cards | None


class Skipped(Event, frozen=True):
    buried: bool


class Shuffled(Event, frozen=True):
    after_defuse: bool


class Attacked(Event, frozen=True):
    target: int
    owed: int


class Took(Event, frozen=True):
    target: int
    card: Card | None
    by: TakenBy


class Missed(Event, frozen=True):
    """The target had no card to take, or none of the wanted kind."""

    target: int
    wanted: Card | None


class TurnedRound(Event, frozen=True):
    """The order of play is reversed."""


class Won(Event, frozen=True):
    pass


AnyEvent = (
    Shown
    | Drew
    | Defused
    | Inserted
    | Exploded
    | Played
    | Noped
    | Cancelled
    | Peeked
    | Skipped
    | Shuffled
    | Attacked
    | Took
    | Missed
    | TurnedRound
    | Won
)
"""Every kind of event. In JSON its "type" is the name of its class, in lower case."""

Events = tuple[AnyEvent, ...]


def redact(event: AnyEvent, seat: int | None) -> AnyEvent:
    """The event as this seat may know it. None is a spectator."""
    if seat == event.seat:
        return event
    match event:
        case Drew():
            return event if event.card in NEVER_HELD else Drew(event.seat, None, event.place)
        case Played() | Noped() | Cancelled() | Skipped() | Shuffled() | Attacked() | Missed():
            return event
        case Defused() | Exploded() | Won() | Shown() | TurnedRound():
            return event
        case Peeked():
            return Peeked(event.seat, None)
        case Inserted():
            return Inserted(event.seat, None)
        case Took():
            was_named = event.by == "triple"
            return event if was_named or seat == event.target else replace(event, card=None)
        case _:
            assert_never(event)
