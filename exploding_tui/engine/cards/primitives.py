"""The few things that a card can do. They are only data: `engine.effects` carries them out."""

from typing import Literal

from msgspec import Struct

Place = Literal["top", "bottom"]
Pick = Literal["given", "random", "named"]
"""Which card is taken: the one that its owner gives, any one, or the kind that the thief names."""

REORDER_DEPTH = 3


class Draw(Struct, frozen=True):
    """Draw a card, with all that follows a draw."""

    place: Place


class Peek(Struct, frozen=True):
    """See the top of the pile, in secret."""

    depth: int


class Reorder(Struct, frozen=True):
    """Put the top few cards back in an order of the player's secret choice."""


class SwapEnds(Struct, frozen=True):
    """The top and bottom cards change places, unseen."""


class LiftExplosives(Struct, frozen=True):
    """Shuffle the pile, and put every explosive on top."""


class SeeHand(Struct, frozen=True):
    """See the target's hand, in secret."""


class Shuffle(Struct, frozen=True):
    """Put the pile in a random order."""


class Take(Struct, frozen=True):
    """Move a card from the target's hand to the player's."""

    pick: Pick


class EndTurn(Struct, frozen=True):
    """End one turn without drawing."""

    may_bury: bool = False
    """Under the `bury` rule, the top card goes to the bottom."""


class PassTurns(Struct, frozen=True):
    """End all the player's turns. Play goes on from the target, or else from the next seat."""

    attack: int = 0
    """The turns that they owe, on top of any that were owed under attack. With none, they take
    an ordinary turn."""


class TurnRound(Struct, frozen=True):
    """Reverse the order of play."""


Primitive = (
    Draw
    | Peek
    | Reorder
    | SwapEnds
    | LiftExplosives
    | SeeHand
    | Shuffle
    | Take
    | EndTurn
    | PassTurns
    | TurnRound
)
