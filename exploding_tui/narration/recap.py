"""What a person missed while their hand was hidden, in a line or two."""

from collections.abc import Sequence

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
    rest = [f"({len(lines) - len(kept)} more in the log)"] * (len(kept) < len(lines))
    return " ".join([*(lines[at] for at in sorted(kept)), *rest])


def _weight(event: AnyEvent, seat: int | None) -> int:
    match event:
        case ev.Took() if seat in (event.seat, event.target):
            return 3
        case ev.Peeked() | ev.Cancelled() | ev.Missed() if seat == event.seat:
            return 2
        case ev.Attacked() if seat == event.target:
            return 2
        case ev.Exploded() | ev.Inserted() | ev.Shuffled():
            return 1
    return 0
