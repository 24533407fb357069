"""What a person missed while their hand was hidden, in a line or two."""

from collections.abc import Sequence
from typing import assert_never

from exploding_tui.engine import AnyEvent
from exploding_tui.engine import events as ev
from exploding_tui.narration.narrator import Narrator

_ROOM = 105


def recap(missed: Sequence[AnyEvent], narrator: Narrator) -> str:
    """What matters most to the listener, then the latest of the rest, in the order it happened."""
    lines = {at: line for at, event in enumerate(missed) if (line := narrator.tell(event))}
    kept: list[int] = []
    for at in sorted(lines, key=lambda at: (_weight(missed[at], narrator.you), at), reverse=True):
        if kept and sum(len(lines[each]) + 1 for each in (*kept, at)) > _ROOM:
            break
        kept.append(at)
    told = " ".join(lines[at] for at in sorted(kept))
    untold = len(lines) - len(kept)
    return f"{told} ({untold} more in the log)" if untold else told


def _weight(event: AnyEvent, seat: int | None) -> int:
    match event:
        case ev.Took():
            return 3 if seat in (event.seat, event.target) else 0
        case ev.Peeked() | ev.Cancelled() | ev.Missed() | ev.Spied():
            return 2 if seat == event.seat else 0
        case ev.Attacked():
            return 2 if seat == event.target else 0
        case ev.Exploded() | ev.Inserted() | ev.Shuffled() | ev.TurnedRound():
            return 1
        case ev.Rigged():
            return 2
        case ev.Reordered() | ev.Swapped() | ev.DoomSeen():
            return 1
        case ev.Drew() | ev.Defused() | ev.Played() | ev.Noped() | ev.Skipped():
            return 0
        case ev.Shown() | ev.Won():
            return 0
        case _:
            assert_never(event)
