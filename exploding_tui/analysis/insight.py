"""What a seat has worked out at one moment, small enough to send between processes."""

from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.analysis.knowledge import Knowledge, Risk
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


def insight_of(knowledge: Knowledge) -> Insight:
    return Insight(
        knowledge.risk() if knowledge.view.phase not in ("insert", "over") else None,
        knowledge.pile.known(),
        {seat: hand.sure.copy() for seat, hand in knowledge.hands.items()},
    )


def onlooker(view: View) -> View:
    """A player who is out sees the table as anyone would."""
    return replace(view, seat=None) if view.seat in view.out and not view.rules.solo else view


def insight_at(playback: Playback, moment: int, seat: int) -> Insight:
    view = onlooker(playback.view(moment, seat))
    return insight_of(Knowledge(view, playback.events(moment, view.seat)))


def insights(record: Record, seat: int) -> list[Insight]:
    """One for each moment of the game, in a single pass."""
    playback, found = Playback(record), []
    knowledge: Knowledge | None = None
    for moment in range(playback.last + 1):
        view = onlooker(playback.view(moment, seat))
        if knowledge and knowledge.view.seat == view.seat:
            knowledge.advance(view, playback.news(moment, view.seat))
        else:
            knowledge = Knowledge(view, playback.events(moment, view.seat))
        found.append(insight_of(knowledge))
    return found
