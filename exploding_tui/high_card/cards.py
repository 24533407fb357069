"""The 52 poker cards."""

import re
from collections import Counter

from msgspec import Struct

from exploding_tui.common.errors import BadInput, listed, quoted

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("Spades", "Clubs", "Diamonds", "Hearts")
"""Lowest first, like the ranks."""

_FACE_NAMES = {"J": "Jack", "Q": "Queen", "K": "King", "A": "Ace"}
_SUIT_LETTERS = str.maketrans("♠♣♦♥", "SCDH", "\ufeff\ufe0f")
_MOST_NAMED = 6


class PokerCard(Struct, frozen=True, order=True):
    """Indexes into RANKS and SUITS, so that cards compare by rank and then by suit."""

    rank: int
    suit: int

    def __str__(self) -> str:
        return RANKS[self.rank] + self.suit_name[0]

    @property
    def rank_name(self) -> str:
        return _FACE_NAMES.get(RANKS[self.rank], RANKS[self.rank])

    @property
    def suit_name(self) -> str:
        return SUITS[self.suit]


Deck = tuple[PokerCard, ...]

NEW_DECK: Deck = tuple(
    PokerCard(rank, suit) for suit in reversed(range(len(SUITS))) for rank in range(len(RANKS))
)


def parse_deck(text: str) -> Deck:
    """Read all 52 cards, top first, or name those that are unknown, repeated or missing."""
    by_name = {str(card): card for card in NEW_DECK}
    names = re.findall(r"[^\s,;]+", text.translate(_SUIT_LETTERS).upper())
    for name in names:
        if name not in by_name:
            raise BadInput(
                f"unknown card {quoted(name)} in the deck: "
                "write a rank (2-10, J, Q, K, A) and a suit (H, D, C, S), such as 10H"
            )
    counts = Counter(names)
    faults = {
        "repeats": [name for name in by_name if counts[name] > 1],
        "is missing": [name for name in by_name if not counts[name]],
    }
    if found := [f"{fault} {_some(cards)}" for fault, cards in faults.items() if cards]:
        raise BadInput(f"the deck {listed(found)}: list each of the 52 cards once")
    return tuple(by_name[name] for name in names)


def _some(names: list[str]) -> str:
    if len(names) > _MOST_NAMED:
        names = [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED} more"]
    return listed(names)
