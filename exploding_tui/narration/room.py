"""Comings and goings at an online table, in words."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from exploding_tui.common.errors import counted
from exploding_tui.narration.charms import own_rules_in_words
from exploding_tui.narration.listing import display_label
from exploding_tui.protocol.room import Listing, Person, RoomState


def room_news(before: RoomState, after: RoomState) -> Iterator[str]:
    if renaming := _renaming(before, after):
        yield renaming
        return
    for person in after.people:
        if line := _change(before.person(person.name), person, before, after):
            yield line
    yield from (f"{p.name} has gone." for p in before.people if not after.person(p.name))
    if after.owner and after.owner != before.owner:
        yield "You now own the table." if after.mine else f"{after.owner} now owns the table."
    if after.may_step_in and not before.may_step_in:
        yield "The table has stood still for a minute."
    if after.rules.seat != before.rules.seat:
        yield " ".join(own_rules_in_words(after.rules)) or "No seat has rules of its own now."
    if after.locked != before.locked:
        yield f"The table is {'locked' if after.locked else 'unlocked'}."
    if after.hints != before.hints:
        yield f"Hints are {'on' if after.hints else 'off'} for everyone."


def series_score(room: RoomState) -> str:
    wins = Counter(dict.fromkeys(room.seated, 0))
    wins.update(room.winners)
    return " · ".join(f"{name} {count}" for name, count in wins.most_common())


def describe_listing(listing: Listing) -> str:
    room = f"{counted(listing.open_seats, 'seat')} open" if listing.open_seats else "full"
    people = ", ".join(listing.people) or "bots"
    state = "playing" if listing.playing else "waiting"
    return f"{display_label(listing.label)} with {people}: {state}, {room}"


def who_is_here(room: RoomState) -> str:
    seats = ", ".join(chair.person or chair.bot or "open" for chair in room.chairs)
    watching = f" Watching: {', '.join(room.watchers)}." if room.watchers else ""
    return " ".join((f"The table: {seats}.{watching}", *own_rules_in_words(room.rules)))


def _renaming(before: RoomState, after: RoomState) -> str | None:
    """Someone who has kept their place in the list, and their face, under another name."""
    pairs = zip(before.people, after.people, strict=False)
    match [(was, now) for was, now in pairs if was != now]:
        case [(was, now)] if len(before.people) == len(after.people):
            if replace(was, name=now.name) == now:
                return f"{was.name} is now called {now.name}."
    return None


def _change(was: Person | None, now: Person, before: RoomState, after: RoomState) -> str | None:
    name, seated = now.name, now.name in after.seated
    if was is None:
        return (
            None if name == after.you else f"{name} {'has sat down' if seated else 'is watching'}."
        )
    if now.stood_in and not was.stood_in:
        whom = "you" if name == after.you else name
        left = name in before.seated and not seated
        return f"{name} has left, and a bot plays on." if left else f"A bot is playing for {whom}."
    if name == after.you:
        return None
    if now.away and not was.away:
        return f"{name} is away."
    if (after.playing and was.stood_in and not now.stood_in) or (was.away and not now.away):
        return f"{name} is back."
    return f"{name} has sat down." if seated and name not in before.seated else None


def claim_is_pending(player: str) -> str:
    return f"The owner is being asked to give you {player}'s seat."
