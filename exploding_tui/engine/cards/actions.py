"""What a play does: a few primitives, which `engine.effects` carries out, and their traits."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal, TypeVar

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

    buries: bool = False
    """The top card goes to the bottom."""


class PassTurns(Struct, frozen=True):
    """End all the player's turns. Play goes on from the target, or else from the next seat."""

    attack: int = 0
    """The turns that they owe, on top of any that were owed under attack. With none, they take
    an ordinary turn."""


class TurnRound(Struct, frozen=True):
    """Reverse the order of play."""


class Bury(Struct, frozen=True):
    """The top card goes to the bottom, unseen."""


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
    | Bury
)


Target = Literal["nobody", "rival", "holder"]
"""A rival is any other living player, and a holder is a rival who holds a card."""

Kind = TypeVar("Kind", bound=Primitive)


class Action(Struct, frozen=True, dict=True):
    """Primitives, carried out in order. The traits are read off them, so the two cannot differ."""

    effect: tuple[Primitive, ...]
    target: Target = "nobody"
    can_be_noped: bool = True

    def __post_init__(self) -> None:
        if any(map(_hands_over, self.effect[:-1])):
            raise ValueError("a primitive that ends the turn or asks for a choice must come last")
        if (self.pick or self.spies) and self.target == "nobody":
            raise ValueError("an action that takes or sees a rival's cards needs a target")

    @cached_property
    def ends_one_turn(self) -> bool:
        return bool(self._all(EndTurn))

    @cached_property
    def ends_all_turns(self) -> bool:
        return bool(self._all(PassTurns))

    @cached_property
    def escapes(self) -> bool:
        """Whether it ends a turn without a draw."""
        return self.ends_one_turn or self.ends_all_turns

    @cached_property
    def attack(self) -> int:
        return sum(step.attack for step in self._all(PassTurns))

    @cached_property
    def buries(self) -> bool:
        return bool(self._all(Bury)) or any(step.buries for step in self._all(EndTurn))

    @cached_property
    def peek_depth(self) -> int:
        return max((step.depth for step in self._all(Peek)), default=0)

    @cached_property
    def shuffles(self) -> bool:
        return bool(self._all(Shuffle))

    @cached_property
    def reorders(self) -> bool:
        return bool(self._all(Reorder))

    @cached_property
    def swaps(self) -> bool:
        return len(self._all(SwapEnds)) % 2 == 1

    @cached_property
    def rigs(self) -> bool:
        return bool(self._all(LiftExplosives))

    @cached_property
    def spies(self) -> bool:
        return bool(self._all(SeeHand))

    @cached_property
    def digs(self) -> bool:
        return Draw("bottom") in self.effect

    @cached_property
    def turns_round(self) -> bool:
        return len(self._all(TurnRound)) % 2 == 1

    @cached_property
    def pick(self) -> Pick | None:
        """How it steals, if it does."""
        return next((step.pick for step in self._all(Take)), None)

    @property
    def needs_rivals(self) -> bool:
        return self.target != "nobody" or self.ends_all_turns or self.turns_round or self.rigs

    def _all(self, kind: type[Kind]) -> Sequence[Kind]:
        return [step for step in self.effect if isinstance(step, kind)]


def _hands_over(step: Primitive) -> bool:
    return isinstance(step, Draw | EndTurn | PassTurns | Reorder) or step == Take("given")
