"""Face-up Doom, whose slot everyone always knows."""

from exploding_tui.engine import events as ev
from exploding_tui.engine.turns import Step


def in_plain_sight(step: Step) -> Step:
    """Say where Doom lies, if this step may have moved it."""
    state, events = step
    movers = [event.seat for event in events if _rearranges(event)]
    if movers and state.doom_slot:
        return state, (*events, ev.DoomSeen(movers[0], state.doom_slot))
    return step


def _rearranges(event: ev.AnyEvent) -> bool:
    if isinstance(event, ev.Skipped):
        return event.buried
    return isinstance(event, ev.Shuffled | ev.Inserted | ev.Reordered | ev.Swapped | ev.Rigged)
