"""What a seat has worked out at one moment, small enough to send between processes."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.analysis.knowledge import Risk
from exploding_tui.analysis.meter import Meter
from exploding_tui.engine.cards import Card
from exploding_tui.engine.playback import Playback
from exploding_tui.engine.record import Record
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


def insight_at(playback: Playback, moment: int, seat: int) -> Insight:
    view = onlooker(playback.view(moment, seat))
    return insight_of(_meter(playback, moment, view))


def insights(record: Record, seat: int) -> list[Insight]:
    """One for each moment of the game, in a single pass."""
    playback, found = Playback(record), []
    meter: Meter | None = None
    for moment in range(playback.last + 1):
        view = onlooker(playback.view(moment, seat))
        if meter and meter.view.seat == view.seat:
            meter.advance(view, playback.news(moment, view.seat))
        else:
            meter = _meter(playback, moment, view)
        found.append(insight_of(meter))
    return found


def _meter(playback: Playback, moment: int, view: View) -> Meter:
    return Meter(view, playback.events(moment, view.seat), [seat.bot for seat in playback.seats])
