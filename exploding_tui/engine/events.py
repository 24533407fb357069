"""What happened, and how much of it each seat may know."""

from typing import Literal, assert_never

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.engine.cards import NEVER_HELD, Card, Cards
from exploding_tui.engine.cards.actions import Pick, Place
from exploding_tui.engine.moves import Move

__all__ = [
    "Added",
    "AnyEvent",
    "Attacked",
    "Buried",
    "Cancelled",
    "Defused",
    "DoomSeen",
    "Drew",
    "Event",
    "Exploded",
    "Gained",
    "Glimpsed",
    "Inserted",
    "Missed",
    "Noped",
    "Peeked",
    "Played",
    "Reordered",
    "Rigged",
    "Shown",
    "Shuffled",
    "Skipped",
    "Spied",
    "Swapped",
    "Took",
    "Triggered",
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
    """Everyone sees this seat's hand or the top of the pile, as a puzzle opens or by a charm."""

    hand: Cards | None
    top: Cards


class Drew(Event, frozen=True, omit_defaults=True):
    card: Card | None
    place: Place = "top"


class Defused(Event, frozen=True):
    pass


class Inserted(Event, frozen=True, omit_defaults=True):
    slot: int | None
    card: Card = "explosive"
    """Doom goes back face up, so its slot is no secret."""


class Exploded(Event, frozen=True, omit_defaults=True):
    turn_number: int
    by: Card = "explosive"


class Played(Event, frozen=True, omit_defaults=True):
    """The play is announced and its cards are discarded. It may yet be cancelled."""

    move: Move
    wilds: Cards = ()
    """The jokers that stood in for missing cards."""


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


class Reordered(Event, frozen=True):
    order: tuple[int, ...] | None
    """The old places of the top cards, in their new order."""


class Swapped(Event, frozen=True):
    """The top and bottom cards changed places."""


class Rigged(Event, frozen=True):
    """The pile was shuffled, and every explosive put on top."""


class Spied(Event, frozen=True):
    target: int
    hand: Cards | None


class DoomSeen(Event, frozen=True):
    """Where face-up Doom lies, after anything but a draw has moved the pile."""

    slot: int


class Triggered(Event, frozen=True):
    """One of this seat's charms has fired. The events of its effect follow."""

    charm: str


class Gained(Event, frozen=True):
    """Cards joined the hand, in full view: new ones, or else from the discards."""

    cards: Cards
    new: bool


class Added(Event, frozen=True):
    """A new card went to the bottom of the pile. Doom lies there face up."""

    card: Card


class Buried(Event, frozen=True):
    """The top card went to the bottom, unseen, and no turn ended."""


class Glimpsed(Event, frozen=True):
    """What a charm gives away, by firing or not: whether a peek showed any explosive."""

    depth: int
    explosive: bool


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
    | Reordered
    | Swapped
    | Rigged
    | Spied
    | DoomSeen
    | Triggered
    | Gained
    | Added
    | Buried
    | Glimpsed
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
        case Triggered() | Gained() | Added() | Buried() | Glimpsed():
            return event
        case Swapped() | Rigged() | DoomSeen():
            return event
        case Reordered():
            return Reordered(event.seat, None)
        case Spied():
            return Spied(event.seat, event.target, None)
        case Peeked():
            return Peeked(event.seat, None)
        case Inserted():
            return event if event.card == "doom" else Inserted(event.seat, None)
        case Took():
            was_named = event.by == "triple"
            return event if was_named or seat == event.target else replace(event, card=None)
        case _:
            assert_never(event)
