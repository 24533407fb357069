"""How a bot puts back the cards that it may reorder."""

from collections.abc import Sequence

from exploding_tui.analysis.outlook import drawer_at
from exploding_tui.engine import AnyEvent, Card, Move, View
from exploding_tui.engine.cards import DEFINITIONS, Cards
from exploding_tui.engine.events import Peeked


def cards_to_order(events: Sequence[AnyEvent]) -> Cards:
    peek = next(event for event in reversed(events) if isinstance(event, Peeked))
    assert peek.cards
    return peek.cards


def threat(card: Card, view: View) -> int:
    """A rank. Doom is harmless until it is face up, and then worse than an explosive."""
    if card == "doom":
        return 2 if view.doom_slot else 0
    return int(card == "explosive")


def safe_order(view: View, events: Sequence[AnyEvent]) -> Move:
    """It keeps danger from this seat's own draws, and looks no further."""
    cards = cards_to_order(events)
    return min(view.legal, key=lambda move: _threats(_shares(move, cards, view)[0], view))


def sly_order(view: View, events: Sequence[AnyEvent]) -> Move:
    """Safe first, then as bad as can be for the next to draw, then the best cards for itself."""
    cards = cards_to_order(events)

    def merit(move: Move) -> tuple[list[int], ...]:
        mine, theirs = _shares(move, cards, view)
        safety = [-rank for rank in _threats(mine, view)]
        return safety, _threats(theirs, view), [DEFINITIONS[card].worth for card in mine]

    return max(view.legal, key=merit)


def _shares(move: Move, cards: Cards, view: View) -> tuple[list[Card], list[Card]]:
    """What this seat would draw, and what its rivals would, if everyone only drew."""
    mine: list[Card] = []
    theirs: list[Card] = []
    for slot, place in enumerate(move.order, 1):
        (mine if drawer_at(view, slot) == view.seat else theirs).append(cards[place - 1])
    return mine, theirs


def _threats(cards: list[Card], view: View) -> list[int]:
    return [threat(card, view) for card in cards]
