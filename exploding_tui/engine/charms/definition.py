"""What a charm is made of: a change to some plays, or a trigger and an effect."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from exploding_tui.engine.cards import NEEDS_RIVALS, Card, Cards
from exploding_tui.engine.cards.actions import (
    Action,
    EndTurn,
    LiftExplosives,
    Primitive,
    SeeHand,
    Take,
)
from exploding_tui.engine.moves import Verb

Rarity = Literal["common", "uncommon", "rare", "boss"]
"""A boss's charms are never offered as rewards. Some are burdens, which it hands to you."""
Family = Literal["seeing", "running", "attacking", "stealing", "noping", "planting", "gambling"]
Change = Callable[[Verb, Action], Action]
"""A rule that changes what some plays do."""

CueKind = Literal[
    "played",  # its play has resolved
    "stopped",  # its play was cancelled
    "noped",  # it laid the last Nope on a cancelled play
    "drew",  # a card that is not deadly
    "defused",  # and the explosive is back in the pile
    "saw danger",  # its See the Future, or one of its charms, showed it an explosive
    "saw safety",  # the same, but showed none
    "dodged",  # it ended a turn without drawing, and without attacking
    "attacked",
    "was attacked",
    "stole",
    "was robbed",
    "shuffled",
    "buried",
    "turn",  # play has passed to it
    "third turn",  # the game's third, sixth or ninth turn, and so on, has begun with it
]
"""Something that a seat has just done, or that has happened to it."""


class ShowTop(Struct, frozen=True):
    """Everyone sees the top of the pile."""

    depth: int


class Gain(Struct, frozen=True):
    """A new card, which was not in the game, joins the hand."""

    card: Card


class Recover(Struct, frozen=True):
    """Cards go from the discards to the hand: this one, or else those of the play in question."""

    card: Card | None = None

    def cards_from(self, play: Cards) -> Cards:
        return (self.card,) if self.card else play


class AddToPile(Struct, frozen=True):
    """A new card goes to the bottom of the pile. Doom goes there face up."""

    card: Card


class MoreTurns(Struct, frozen=True):
    """The seat whose turn it is owes one more, if it is the one named here."""

    whose: Literal["you", "rival"]


EffectStep = Primitive | ShowTop | Gain | Recover | AddToPile | MoreTurns
"""The cards' primitives, and a few that only charms have."""
Effect = tuple[EffectStep, ...]


class When(Struct, frozen=True):
    cue: CueKind
    who: Literal["you", "rival", "anyone"] = "you"
    verbs: tuple[Verb, ...] = ()
    """For a cue about a play, those that count. Without any, all do."""
    hand_at_most: int | None = None
    pile_at_most: int | None = None


class Charm(Struct, frozen=True, kw_only=True):
    title: str
    text: str
    rarity: Rarity
    family: Family | None = None
    change: Change | None = None
    protects: Cards = ()
    """Its holder's cards that no theft can take."""
    fumbles: bool = False
    """An explosive that its holder defuses is shuffled back in."""
    when: When | None = None
    effect: Effect = ()
    uses: int | None = None
    """How often it can fire in a game. Without a number, it fires once at most for each move."""

    def __post_init__(self) -> None:
        """These are what make every game end."""
        lengthening = Gain | Recover | AddToPile | EndTurn | Take
        if self.uses is None and any(isinstance(step, lengthening) for step in self.effect):
            raise ValueError("a charm that gains cards or ends a turn needs a number of uses")

    @property
    def makes(self) -> Cards:
        """The kinds of card that it can bring into a game."""
        return tuple(step.card for step in self.effect if isinstance(step, Gain | AddToPile))

    @property
    def needs_rivals(self) -> bool:
        social = isinstance(self.when, When) and (
            self.when.who == "rival" or self.when.cue in _CUES_WITH_RIVALS
        )
        acts_on_them = (Take, SeeHand, MoreTurns, LiftExplosives)
        return (
            social
            or self.family in ("attacking", "stealing", "noping")
            or any(isinstance(step, acts_on_them) for step in self.effect)
            or any(card in NEEDS_RIVALS for card in self.makes)
        )


_CUES_WITH_RIVALS = ("stopped", "noped", "attacked", "was attacked", "stole", "was robbed", "turn")
