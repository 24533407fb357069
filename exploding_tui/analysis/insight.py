"""What a seat has worked out at one moment, small enough to send between processes."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.analysis.knowledge import Risk
from exploding_tui.analysis.meter import Meter
from exploding_tui.engine.cards import Card
from exploding_tui.engine.views import View


class Insight(Struct, frozen=True):
    """By default, nothing is worked out."""

    risk: Risk | None = None
    pile: dict[int, Card] = {}
    """The known cards, by position."""
    hands: dict[int, Counter[Card]] = {}
    """The known cards, by seat."""


def insight_of(meter: Meter) -> Insight:
    return Insight(
        meter.risk() if meter.view.phase not in ("insert", "over") else None,
        meter.pile.known(),
        {seat: hand.sure.copy() for seat, hand in meter.hands.items()},
    )


def onlooker(view: View) -> View:
    """A player who is out sees the table as anyone would."""
    return replace(view, seat=None) if view.seat in view.out and not view.rules.solo else view
