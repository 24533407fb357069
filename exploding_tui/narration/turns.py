"""A whole turn in one sentence. Give it events already redacted."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from exploding_tui.common.errors import counted, listed
from exploding_tui.engine import AnyEvent
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import title
from exploding_tui.narration.narrator import Narrator, a_card, a_drawn_card, slot_name


class Deed(NamedTuple):
    verb: str
    rest: str
    matters: bool = False
    """It is kept when the turn is told in brief."""


def goes_on(turn: Sequence[AnyEvent], event: AnyEvent) -> bool:
    """Whether the event belongs to this turn, which opens with a play or a draw."""
    if not isinstance(event, ev.Played | ev.Drew):
        return True
    return not any(isinstance(e, ev.Drew | ev.Skipped | ev.Attacked) for e in turn)


def tell_turn(turn: Sequence[AnyEvent], narrator: Narrator) -> tuple[str, str]:
    """With every play, and in brief."""
    starts = [at for at, event in enumerate(turn) if isinstance(event, ev.Played | ev.Drew)]
    steps = [turn[start:stop] for start, stop in zip(starts, [*starts[1:], None], strict=True)]
    deeds = [deed for step in steps for deed in _deeds(step, narrator)]
    minor = [deed for deed in deeds if not deed.matters]
    brief = deeds
    if len(minor) > 1:
        brief = [Deed("made", counted(len(minor), "play")), *(d for d in deeds if d.matters)]
    who = narrator.subject(turn[0].seat)
    ends = (narrator.tell(event) for event in turn if isinstance(event, ev.Exploded | ev.Won))
    ending = "".join(f" {line}" for line in ends)
    boom = " BOOM!" if isinstance(turn[-1], ev.Exploded) else ending
    return f"{who} {_joined(deeds)}.{ending}", f"{who} {_joined(brief)}.{boom}"


def _joined(deeds: Sequence[Deed]) -> str:
    runs = [(deed, len(list(run))) for deed, run in groupby(deeds)]
    deeds = [deed._replace(rest=deed.rest + _times(count)) for deed, count in runs]
    clauses = [
        f"{verb} {listed(deed.rest for deed in alike)}"
        for verb, alike in groupby(deeds, key=lambda deed: deed.verb)
    ]
    if len(deeds) == 2 or len(clauses) == 1:
        return listed(clauses)
    return f"{', '.join(clauses[:-1])}, then {clauses[-1]}"


def _times(count: int) -> str:
    return {1: "", 2: " twice"}.get(count, f" {count} times")


def _deeds(step: Sequence[AnyEvent], narrator: Narrator) -> Iterator[Deed]:
    match step[0]:
        case ev.Played() as played:
            yield _play(played, step[1:], narrator)
            further_thefts = [event for event in step if isinstance(event, ev.Took)][1:]
            yield from filter(None, (_outcome(event, narrator) for event in further_thefts))
        case ev.Drew() as drew:
            yield from _draw(drew, step[1:])


def _play(played: ev.Played, after: Sequence[AnyEvent], narrator: Narrator) -> Deed:
    """It is told by what came of it, once something has."""
    nopers = [narrator.object(event.seat) for event in after if isinstance(event, ev.Noped)]
    outcomes = (_outcome(event, narrator) for event in after)
    deed = next(filter(None, outcomes), Deed("played", narrator.played(played)))
    if len(nopers) % 2:
        return deed._replace(rest=f"{deed.rest} (Noped by {nopers[-1]})")
    if nopers:
        return deed._replace(rest=f"{deed.rest} (after {len(nopers)} Nopes)")
    return deed


def _outcome(event: AnyEvent, narrator: Narrator) -> Deed | None:
    match event:
        case ev.Took():
            taken = f"{a_card(event.card)} from {narrator.object(event.target)}"
            if event.by == "favor":
                return Deed("got", f"{taken} as a Favor", narrator.is_you(event.target))
            return Deed("stole", taken, narrator.is_you(event.target))
        case ev.Missed() if event.wanted:
            return Deed(
                "asked", f"{narrator.object(event.target)} for {a_card(event.wanted)} in vain"
            )
        case ev.Attacked():
            return Deed("attacked", narrator.object(event.target), matters=True)
        case ev.Spied():
            return Deed(
                "saw", f"{narrator.possessive(event.target)} hand", narrator.is_you(event.target)
            )
        case ev.Peeked() if event.cards:
            return Deed("saw", f"the top ({', '.join(map(title, event.cards))})")
        case ev.Rigged():
            return Deed("put", "every EXPLOSIVE on top", matters=True)
    return None


def _draw(drew: ev.Drew, after: Sequence[AnyEvent]) -> Iterator[Deed]:
    what = a_drawn_card(drew.card)
    verb = "defused" if any(isinstance(event, ev.Defused) for event in after) else "drew"
    yield Deed(verb, what if drew.place == "top" else f"{what} from the bottom", matters=True)
    for event in after:
        match event:
            case ev.Inserted() if event.slot:
                yield Deed("put", f"it back {slot_name(event.slot)}", matters=True)
            case ev.Inserted():
                yield Deed("hid", "it", matters=True)
            case ev.Shuffled():
                yield Deed("shuffled", "it back in", matters=True)
