"""What a seat's face shows. It reads only what everyone saw, so a face is never a tell."""

from collections.abc import Sequence
from typing import Literal, get_args

from exploding_tui.engine import Event, View
from exploding_tui.engine import events as ev

Mood = Literal["waiting", "playing", "smug", "robbed", "defusing", "exploding", "out", "winning"]
MOODS: tuple[Mood, ...] = get_args(Mood)


def mood_of(seat: int, view: View, events: Sequence[Event]) -> Mood:
    """`events` is the game's log so far."""
    if seat == view.winner:
        return "winning"
    if seat not in view.alive:
        return "exploding" if _smoke_lingers(seat, events) else "out"
    if seat == view.turn and not view.over:
        return "defusing" if view.phase == "insert" else "playing"
    feelings = (_feeling(seat, event) for event in reversed(events))
    return next(filter(None, feelings), "waiting")


def _smoke_lingers(seat: int, events: Sequence[Event]) -> bool:
    """It does until the next card is drawn."""
    last = next((e for e in reversed(events) if isinstance(e, ev.Exploded | ev.Drew)), None)
    return isinstance(last, ev.Exploded) and last.seat == seat


def _feeling(seat: int, event: Event) -> Mood | None:
    """How an event leaves a seat feeling, if it concerns them."""
    if isinstance(event, ev.Took | ev.Spied) and event.target == seat:
        return "robbed"
    if event.seat != seat:
        return None
    if isinstance(event, ev.Defused | ev.Inserted):
        return "defusing"
    if isinstance(event, ev.Noped | ev.Attacked | ev.Rigged):
        return "smug"
    return "waiting" if isinstance(event, ev.Drew | ev.Played) else None
