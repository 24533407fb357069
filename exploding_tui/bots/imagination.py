"""Whole games that a seat can imagine, with what each player in them would know."""

from collections.abc import Sequence
from random import Random

from exploding_tui.analysis.meter import Meter
from exploding_tui.analysis.sampler import Sampler
from exploding_tui.bots.playout import Sights
from exploding_tui.engine import AnyEvent, State
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards.actions import Peek
from exploding_tui.engine.charms import CHARMS


class Imagination:
    def __init__(self, meter: Meter, events: Sequence[AnyEvent]) -> None:
        self._sampler = Sampler(meter)
        self._sights, self._planters = _sights_after(meter, events)

    def game(self, rng: Random) -> tuple[State, Sights]:
        state, sights = self._sampler.sample(rng), self._sights.copy()
        for seat in self._planters:  # whoever hid an explosive knows where it is
            sights.known[seat] |= 1 << state.pile.index("explosive")
        return state, sights


def _sights_after(meter: Meter, events: Sequence[AnyEvent]) -> tuple[Sights, set[int]]:
    """What each seat has seen of the pile, and the rivals who know where they hid an explosive."""
    view = meter.view
    sights, planters = Sights([0] * (view.rules.players + 1)), set[int]()
    size = view.pile_size - sum(map(_growth, events))
    depth = 0
    for event in events:
        match event:
            case ev.Played():
                depth = view.rules.action(event.seat, event.move.verb).peek_depth
            case ev.Triggered():
                effect = CHARMS[event.charm].effect
                depth = max((step.depth for step in effect if isinstance(step, Peek)), default=0)
            case ev.Peeked(cards=None):
                sights.known[event.seat] |= (1 << min(depth, size)) - 1
            case ev.Inserted(slot=None):
                planters = {event.seat}
            case ev.Drew(card="explosive") | ev.Shuffled() | ev.Rigged():
                planters = set()
        size = sights.follow((event,), size)
        if isinstance(event, ev.Inserted) and event.slot is None:
            sights.known[event.seat] = 0
    sights.known[view.seat or 0] = sum(1 << at for at in meter.pile.known())
    return sights, planters


def _growth(event: AnyEvent) -> int:
    """How many cards it adds to the pile."""
    goes_back = isinstance(event, ev.Shuffled) and event.after_defuse
    return (goes_back or isinstance(event, ev.Inserted | ev.Added)) - isinstance(event, ev.Drew)
