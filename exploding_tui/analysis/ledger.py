"""Which cards each event takes out of a hand, and puts into one."""

from collections import Counter
from collections.abc import Sequence
from typing import assert_never

from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import NEVER_HELD, Card, Cards
from exploding_tui.engine.moves import cards_laid
from exploding_tui.engine.views import View

Change = tuple[int, Card | None, int]
"""A seat, the card if it is known, and 1 for a gain or -1 for a loss."""


def spent(event: ev.AnyEvent) -> Cards:
    """The cards that go from the hand of the event's seat to the discard pile."""
    match event:
        case ev.Played():
            return cards_laid(event.move, event.wilds)
        case ev.Noped():
            return ("nope",)
        case ev.Defused():
            return ("defuse",)
        case ev.Drew() | ev.Took() | ev.Peeked() | ev.Skipped() | ev.Attacked() | ev.Shuffled():
            return ()
        case ev.Inserted() | ev.Cancelled() | ev.Missed() | ev.TurnedRound():
            return ()
        case ev.Exploded() | ev.Shown() | ev.Won():
            return ()
        case ev.Reordered() | ev.Swapped() | ev.Rigged() | ev.Spied() | ev.DoomSeen():
            return ()
        case ev.Triggered() | ev.Gained() | ev.Added() | ev.Buried() | ev.Glimpsed():
            return ()
        case _:
            assert_never(event)


def first_hands(view: View, events: Sequence[ev.AnyEvent]) -> tuple[list[int], Cards]:
    """Every hand's size and the seat's own cards before the first move, by undoing the events."""
    sizes, own = list(view.hand_sizes), Counter(view.hand)
    for event in events:
        for seat, card, change in _changes(event):
            sizes[seat - 1] -= change
            if seat == view.seat and card:
                own[card] -= change
    return sizes, tuple(own.elements())


def _changes(event: ev.AnyEvent) -> list[Change]:
    match event:
        case ev.Drew():
            return [] if event.card in NEVER_HELD else [(event.seat, event.card, 1)]
        case ev.Played() | ev.Noped() | ev.Defused():
            return [(event.seat, card, -1) for card in spent(event)]
        case ev.Took():
            return [(event.seat, event.card, 1), (event.target, event.card, -1)]
        case ev.Gained():
            return [(event.seat, card, 1) for card in event.cards]
        case ev.Triggered() | ev.Added() | ev.Buried() | ev.Glimpsed():
            return []
        case ev.Peeked() | ev.Skipped() | ev.Attacked() | ev.Shuffled() | ev.Inserted():
            return []
        case ev.Cancelled() | ev.Missed() | ev.TurnedRound():
            return []
        case ev.Exploded() | ev.Shown() | ev.Won():
            return []
        case ev.Reordered() | ev.Swapped() | ev.Rigged() | ev.Spied() | ev.DoomSeen():
            return []
        case _:
            assert_never(event)
