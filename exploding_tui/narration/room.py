"""Comings and goings at an online table, in words."""

from collections.abc import Iterator

from msgspec.structs import replace

from exploding_tui.common.errors import counted
from exploding_tui.narration.charms import own_rules_in_words
from exploding_tui.narration.evening import goal_in_brief
from exploding_tui.narration.listing import display_label
from exploding_tui.protocol.evening import House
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
    if after.evening.goal != before.evening.goal:
        yield f"The evening: {goal_in_brief(after.evening.goal)}."
    if after.house != before.house:
        yield house_in_words(after.house) or "There are no house rules now."
    yield from _sharing_news(before, after)
    if after.locked != before.locked:
        yield f"The table is {'locked' if after.locked else 'unlocked'}."
    if after.hints != before.hints:
        yield f"Hints are {'on' if after.hints else 'off'} for everyone."


def house_in_words(house: House) -> str:
    quick = "Quick games, with a small pile." if house.quick else ""
    charms = {"dealt": "Everyone is dealt a charm.", "drafted": "Everyone drafts a charm."}
    return f"{quick} {charms.get(house.charms, '')}".strip()


def _sharing_news(before: RoomState, after: RoomState) -> Iterator[str]:
    was, now = before.doors.sharing, after.doors.sharing
    if now == "on" and after.links[0] != before.links[0]:
        yield f"The link is now {after.links[0]}"
    elif now == "starting" != was:
        yield "The shared link is lost. Getting another…" if was == "on" else "Getting a link…"
    elif now == "off" and was == "on":
        yield "The table is no longer shared."


def describe_listing(listing: Listing) -> str:
    room = f"{counted(listing.open_seats, 'seat')} open" if listing.open_seats else "full"
    people = ", ".join(listing.people) or "bots"
    state = "playing" if listing.playing else "waiting"
    return f"{display_label(listing.label)} with {people}: {state}, {room}"


def who_is_here(room: RoomState) -> str:
    seats = ", ".join(chair.person or chair.bot or "open" for chair in room.chairs)
    sentences = f"The table: {seats}.", who_has_no_seat(room), house_in_words(room.house)
    return " ".join(filter(None, (*sentences, *own_rules_in_words(room.rules))))


def who_has_no_seat(room: RoomState) -> str:
    watching = [name for name in room.watchers if name not in room.waiting]
    groups = {"Waiting": room.waiting, "Watching": watching}
    return " ".join(f"{label}: {', '.join(names)}." for label, names in groups.items() if names)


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
        arrival = "is waiting for a seat" if name in after.waiting else "is watching"
        return None if name == after.you else f"{name} {'has sat down' if seated else arrival}."
    if now.stood_in and not was.stood_in:
        whom = "you" if name == after.you else name
        left = name in before.seated and not seated
        return f"{name} has left, and a bot plays on." if left else f"A bot is playing for {whom}."
    if name in after.waiting and name in before.seated:
        return f"{'You sit' if name == after.you else f'{name} sits'} out the next game."
    if name == after.you:
        return "You have a seat now." if seated and name in before.waiting else None
    if now.away and not was.away:
        return f"{name} is away."
    if (after.playing and was.stood_in and not now.stood_in) or (was.away and not now.away):
        return f"{name} is back."
    return f"{name} has sat down." if seated and name not in before.seated else None


def claim_is_pending(player: str) -> str:
    return f"The owner is being asked to give you {player}'s seat."
