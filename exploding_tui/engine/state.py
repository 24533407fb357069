"""The whole truth about a game at one moment."""

from typing import Literal, Protocol

from msgspec import Struct

from exploding_tui.engine.cards import Card, Cards
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.moves import Move
from exploding_tui.engine.order import Direction
from exploding_tui.engine.rules import Rules

Phase = Literal["turn", "nope", "give", "insert", "order", "over"]
Hands = tuple[Cards, ...]
Fired = tuple[tuple[int, str], ...]
"""A seat and a charm, for each time that one with a number of uses has fired."""

DEALING_ROLLS = 2


class State(Struct, frozen=True, gc=False, kw_only=True):
    """Seats count from 1, the pile is written top first, and each hand is sorted by name."""

    rules: Rules
    seed: str
    rolls: int
    """How often the seed has been used."""
    pile: Cards
    hands: Hands
    discard: Cards = ()
    alive: tuple[int, ...]
    out: tuple[int, ...] = ()
    """In the order that they fell."""
    phase: Phase = "turn"
    to_act: int = 1
    """The seat that must move. In a Nope round or a favor, it is not the one whose turn it is."""
    turn: int = 1
    turn_number: int = 1
    owed: int = 1
    attacked: bool = False
    play: Move | None = None
    """The play that waits for a Nope round to end."""
    nopes: int = 0
    waiting: tuple[int, ...] = ()
    """The seats still to answer in this Nope round, `to_act` first."""
    winner: int | None = None
    direction: Direction = 1
    to_insert: Card = "explosive"
    """What goes back into the pile, in the `insert` phase."""
    doom_up: bool = False
    """Doom lies face up in the pile."""
    fixed_rolls: tuple[Cards, ...] = ()
    """How the first rolls after the deal come out, if a position says so."""
    fired: Fired = ()
    made: Cards = ()
    """The cards that charms have brought into the game."""

    @property
    def doom_slot(self) -> int | None:
        return self.pile.index("doom") + 1 if self.doom_up else None

    @property
    def over(self) -> bool:
        return self.phase == "over"


class _HasFired(Protocol):
    @property
    def fired(self) -> Fired: ...


def uses_left(game: _HasFired, seat: int, charm: str) -> int | None:
    """Of a state or a view. None if the charm has no number of uses."""
    uses = CHARMS[charm].uses
    return None if uses is None else uses - game.fired.count((seat, charm))


def takeable(state: State, seat: int) -> Cards:
    """The hand as a theft finds it."""
    hand, protected = state.hands[seat - 1], state.rules.protected(seat)
    return tuple([card for card in hand if card not in protected]) if protected else hand


def add_cards(hands: Hands, seat: int, cards: Cards) -> Hands:
    changed = list(hands)
    changed[seat - 1] = tuple(sorted(hands[seat - 1] + cards))
    return tuple(changed)


def remove_cards(hands: Hands, seat: int, cards: Cards) -> Hands:
    changed, hand = list(hands), list(hands[seat - 1])
    for card in cards:
        hand.remove(card)
    changed[seat - 1] = tuple(hand)
    return tuple(changed)
