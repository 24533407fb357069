"""What the risk meter shows: a seat's knowledge, with an allowance for how its rivals plant."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.analysis.knowledge import Knowledge, Risk
from exploding_tui.analysis.planting import planting_of, setting
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import Card
from exploding_tui.engine.views import View

Levels = Sequence[str | None]
"""Each seat's level, `module:Class`, or habit if it has one that picks slots. None is a person."""


class Meter(Knowledge):
    """It rules out no slot, so what it is certain of is true however a rival plants.

    `narration.meter.meter_for` makes the one for a table, since it knows the characters' habits.
    """

    MOST_LAYOUTS = 4_000  # habits multiply layouts, and a screen waits for this

    def __init__(self, view: View, events: Sequence[ev.AnyEvent], levels: Levels) -> None:
        self._levels = levels
        self._living = view.rules.players
        self._still_owed: dict[int, int] = {}
        self._owed_at_last_draw = 1
        self._hiders: list[int] = []
        super().__init__(view, events)

    def risk(self, position: int = 0) -> Risk:
        return replace(super().risk(position), hider=self._hiders[-1] if self._hiders else None)

    def _learn(self, event: ev.AnyEvent) -> None:
        if isinstance(event, ev.Attacked):
            self._still_owed = {event.target: event.owed}
        elif isinstance(event, ev.Drew | ev.Skipped):
            self._owed_at_last_draw = owed = self._still_owed.get(event.seat, 1)
            self._still_owed = {event.seat: owed - 1} if owed > 1 else {}
        elif isinstance(event, ev.Exploded):
            self._living -= 1
        elif isinstance(event, ev.Shuffled | ev.Rigged):
            self._hiders.clear()
        if isinstance(event, ev.Drew) and event.card == "explosive" and self._hiders:
            self._hiders.pop()  # the newest trap is the likeliest to have been sprung
        super()._learn(event)

    def _secret_insertion(self, seat: int) -> None:
        owed, slots = self._owed_at_last_draw, len(self.pile) + 1
        in_setting = setting(self.view.rules, self._living, owed, slots)
        planting = planting_of(self._levels[seat - 1], in_setting)
        self.pile.insert_secretly(planting.favored(owed, slots))
        self._hiders.append(seat)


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
