"""What a person missed, in a line or two."""

from collections.abc import Sequence
from typing import assert_never

from exploding_tui.common.errors import listed
from exploding_tui.engine import AnyEvent
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import title
from exploding_tui.narration.narrator import Narrator, a_card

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
    return told + _pointer_to_the_log(len(lines) - len(kept))


def since_last_turn(log: Sequence[AnyEvent], seat: int, narrator: Narrator) -> str:
    """What rivals did to this seat since it last played or drew, and then any great news."""
    since: list[AnyEvent] = []
    opening = "So far"
    for event in reversed(log):
        if event.seat == seat and isinstance(event, ev.Drew | ev.Played):
            opening = "Since your last turn"
            break
        if event.seat != seat:
            since.append(event)
    since.reverse()
    robbed_first = sorted(since, key=lambda event: -_weight(event, seat))
    doers: dict[str, dict[str, None]] = {}
    for event in robbed_first:
        if deed := _great_deed(event):
            doers.setdefault(deed, {})[narrator.subject(event.seat)] = None
    lines = [line for event in robbed_first if (line := _news_for(seat, event, narrator))]
    lines += [f"{listed(names)} {deed}." for deed, names in doers.items()]
    kept = lines[:1]
    while len(kept) < len(lines) and len(" ".join(lines[: len(kept) + 1])) <= _ROOM:
        kept.append(lines[len(kept)])
    more = _pointer_to_the_log(len(lines) - len(kept))
    return f"{opening}: {' '.join(kept)}{more}" if kept else ""


def is_aimed_at(seat: int | None, event: AnyEvent) -> bool:
    return isinstance(event, ev.Took | ev.Missed | ev.Spied | ev.Attacked) and event.target == seat


def _pointer_to_the_log(untold: int) -> str:
    return f" ({untold} more in the log)" if untold else ""


def _news_for(seat: int, event: AnyEvent, narrator: Narrator) -> str | None:
    who = narrator.subject(event.seat)
    match event:
        case ev.Attacked() if event.target == seat:
            return f"{who} attacked you."
        case ev.Missed() if event.target == seat and event.wanted:
            return f"{who} demanded {a_card(event.wanted)}, but you had none."
        case ev.Took() | ev.Spied() if event.target == seat:
            return narrator.tell(event)
    return None


def _great_deed(event: AnyEvent) -> str | None:
    match event:
        case ev.Exploded():
            return "exploded"
        case ev.Inserted() if event.card == "explosive":
            return f"hid an {title(event.card)}"
        case ev.Rigged():
            return "rigged the pile"
    return None


def _weight(event: AnyEvent, seat: int | None) -> int:
    match event:
        case ev.Took():
            return 3 if seat in (event.seat, event.target) else 0
        case ev.Peeked() | ev.Cancelled():
            return 2 if seat == event.seat else 0
        case ev.Missed() | ev.Spied():
            return 2 if seat in (event.seat, event.target) else 0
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
        case ev.Gained() | ev.Added():
            return 2
        case ev.Triggered() | ev.Buried() | ev.Glimpsed():
            return 1
        case ev.Shown() | ev.Won():
            return 0
        case _:
            assert_never(event)
