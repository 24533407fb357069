"""How each player of a finished game fared, turn by turn."""

from itertools import pairwise
from typing import Literal, NamedTuple, assert_never

from exploding_tui.engine import AnyEvent
from exploding_tui.engine import events as ev
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import replay

Ending = Literal["drew", "dodged", "defused", "exploded"]


class Standing(NamedTuple):
    name: str
    turns: dict[int, Ending]
    """How each of the player's turns ended, by its number."""


def standings(record: Record) -> tuple[Standing, ...]:
    """The winner first, then the others from the last to fall."""
    steps = list(replay(record))
    players = [Standing(name, {}) for name in record.names]
    for (before, _), (_, events) in pairwise(steps):
        for event in events:
            if ending := _ending(event):
                players[event.seat - 1].turns[before.turn_number] = ending
    last = steps[-1][0]
    return tuple(players[seat - 1] for seat in (*last.alive, *reversed(last.out)))


def _ending(event: AnyEvent) -> Ending | None:
    match event:
        case ev.Drew():
            return "drew"
        case ev.Skipped() | ev.Attacked():
            return "dodged"
        case ev.Defused():
            return "defused"
        case ev.Exploded():
            return "exploded"
        case ev.Played() | ev.Noped() | ev.Cancelled() | ev.Peeked() | ev.Shuffled():
            return None
        case ev.Inserted() | ev.Took() | ev.Missed() | ev.TurnedRound() | ev.Shown() | ev.Won():
            return None
        case ev.Triggered() | ev.Gained() | ev.Added() | ev.Buried() | ev.Glimpsed():
            return None
        case ev.Reordered() | ev.Swapped() | ev.Rigged() | ev.Spied() | ev.DoomSeen():
            return None
        case _:
            assert_never(event)
