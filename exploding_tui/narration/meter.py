"""The meter of a table, made from its seats. Whatever shows a risk gets it here, so all agree."""

from collections.abc import Iterable, Sequence

from exploding_tui.analysis.meter import Insight, Meter, insight_of, onlooker
from exploding_tui.engine import AnyEvent, View
from exploding_tui.engine.record import Record, Seat
from exploding_tui.engine.replay import Playback
from exploding_tui.narration.characters import planting_styles
from exploding_tui.protocol.table import SeatInfo


def meter_for(
    seats: Iterable[Seat | SeatInfo],
    view: View,
    events: Sequence[AnyEvent],
    earlier: Meter | None = None,
) -> Meter:
    """It is quick when the `earlier` meter is of this game and seat, and the same either way."""
    if earlier and earlier.catch_up(view, events):
        return earlier
    return Meter(view, events, planting_styles(seats))


def insight_at(playback: Playback, moment: int, seat: int) -> Insight:
    view = onlooker(playback.view(moment, seat))
    return insight_of(meter_for(playback.seats, view, playback.events(moment, view.seat)))


def insights(record: Record, seat: int) -> list[Insight]:
    """One for each moment of the game, in a single pass."""
    playback, found = Playback(record), []
    meter: Meter | None = None
    for moment in range(playback.last + 1):
        view = onlooker(playback.view(moment, seat))
        if meter and meter.view.seat == view.seat:
            meter.advance(view, playback.news(moment, view.seat))
        else:
            meter = meter_for(record.seats, view, playback.events(moment, view.seat))
        found.append(insight_of(meter))
    return found
