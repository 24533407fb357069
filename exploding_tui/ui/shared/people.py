"""What one person at a table can do about the others, and about leaving."""

from collections.abc import Callable, Iterator
from functools import partial

from exploding_tui.protocol import wire
from exploding_tui.protocol.room import RoomState
from exploding_tui.ui.kit.requests import AskToChoose, Offer
from exploding_tui.ui.shared.stay import Stay


def people_menu(room: RoomState, send: Callable[[wire.Command], object]) -> AskToChoose:
    offers = [Offer(label, partial(send, command)) for label, command in _commands(room)]
    watching = f" Watching: {', '.join(room.watchers)}." if room.watchers else ""
    here = f"Seated: {', '.join(room.seated) or 'nobody'}.{watching}"
    return AskToChoose("People", here, (Offer("Go back"), *offers))


def has_people_menu(room: RoomState) -> bool:
    return any(_commands(room))


def leaving_question(stay: Stay, room: RoomState, leave: Callable[[], object]) -> AskToChoose:
    question, verb, outcome = "Leave the table?", "Leave", "The link lets you come back."
    if stay.hosting:
        question, verb = "Close the table for everyone?", "Close it"
        outcome = "`exploding-tui host --resume` reopens it, and so does Host a table."
        if room.games and not room.playing:
            outcome = "That ends the series. `host --resume` reopens only an unfinished table."
    elif room.playing and room.you in room.seated:
        outcome = "A bot takes your seat at once. Join again before the game ends to have it back."
    return AskToChoose(question, outcome, (Offer("Stay", key="n"), Offer(verb, leave, "y")))


def _commands(room: RoomState) -> Iterator[tuple[str, wire.Command]]:
    for claim in room.claims:
        yield f"Give {claim.wanted}'s seat to {claim.asker}", wire.Settle(claim.asker, True)
        yield f"Refuse {claim.asker}", wire.Settle(claim.asker, False)
    if room.you not in room.seated and any(chair.open for chair in room.chairs):
        yield "Take a seat in the next game", wire.Sit()
    others = sorted((p for p in room.people if p.name != room.you), key=lambda p: not p.away)
    players = [person for person in others if person.name in room.seated]
    if room.mine:
        for name in (p.name for p in players if room.playing and not p.stood_in):
            yield f"Let a bot play for {name}", wire.HandToBot(name)
        yield from ((f"Remove {person.name}", wire.Remove(person.name)) for person in others)
    elif room.you not in room.seated:
        for name in (person.name for person in players if not person.bot):
            yield f"I am {name}: ask for my seat", wire.Claim(name)
