"""What one person at a table can do about the others, and about leaving."""

from collections.abc import Callable, Iterator
from functools import partial

from textual.message import Message

from exploding_tui.common.text import parse_name
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import RoomState
from exploding_tui.ui.kit.requests import AskForText, AskToChoose, ChangeSetting, Offer
from exploding_tui.ui.online.state import OnlineState

Send = Callable[[wire.Command], object]
Post = Callable[[Message], object]


def people_menu(room: RoomState, send: Send, post: Post) -> AskToChoose:
    watching = f" Watching: {', '.join(room.watchers)}." if room.watchers else ""
    here = f"Seated: {', '.join(room.seated) or 'nobody'}.{watching}"
    return AskToChoose("People", here, (Offer("Go back"), *_offers(room, send, post)))


def has_people_menu(room: RoomState) -> bool:
    return any(_offers(room, lambda _: None, lambda _: None))


def leaving_question(
    online: OnlineState, room: RoomState, leave: Callable[[], object]
) -> AskToChoose:
    def end_the_series() -> None:
        online.ends_the_series = True
        leave()

    question, verb, outcome = "Leave the table?", "Leave", "The link lets you come back."
    if online.hosting:
        question, verb = "Close the table for everyone?", "Close it for now"
        outcome = "`exploding-tui host --resume` reopens it, and so does Host a table."
    elif room.playing and room.you in room.seated:
        outcome = "A bot takes your seat at once. Join again before the game ends to have it back."
    offers = [Offer("Stay", key="n"), Offer(verb, leave, "y")]
    if room.may_end_the_series:
        offers.append(Offer("End the series for good, for everyone", end_the_series, "e"))
    return AskToChoose(question, outcome, offers)


def _offers(room: RoomState, send: Send, post: Post) -> Iterator[Offer]:
    for label, command in _commands(room):
        yield Offer(label, partial(send, command))
    if room.mine:
        for name in (p.name for p in room.people if p.name not in (room.you, room.host)):
            yield Offer(f"Remove {name}…", partial(post, _removal_question(name, send)))
    if room.you not in room.players:

        def rename(text: str) -> None:
            send(wire.Rename(name := parse_name(text)))
            post(ChangeSetting("name", name))

        question = AskForText("What do the others call you?", room.you, rename)
        yield Offer("Change my name…", partial(post, question))


def _removal_question(name: str, send: Send) -> AskToChoose:
    outcome = "They lose their seat, and cannot come back unless you let them, under People."
    offers = Offer("No", key="n"), Offer("Remove them", partial(send, wire.Remove(name)), "y")
    return AskToChoose(f"Remove {name}?", outcome, offers)


def _commands(room: RoomState) -> Iterator[tuple[str, wire.Command]]:
    for claim in room.claims:
        yield f"Give {claim.wanted}'s seat to {claim.asker}", wire.Settle(claim.asker, True)
        yield f"Refuse {claim.asker}", wire.Settle(claim.asker, False)
    if room.you not in room.seated and any(chair.open for chair in room.chairs):
        yield "Take a seat in the next game", wire.Sit()
    others = sorted((p for p in room.people if p.name != room.you), key=lambda p: not p.away)
    players = [person for person in others if person.name in room.seated]
    if room.playing and room.may_deal:
        for name in (p.name for p in others if p.name in room.players and not p.stood_in):
            yield f"Let a bot play for {name}", wire.HandToBot(name)
    if room.may_take_over:
        yield "Take over as the table's owner", wire.TakeOver()
    if room.mine:
        yield (
            f"{'Unlock' if room.locked else 'Lock'} the table",
            wire.SetOptions(locked=not room.locked),
        )
        yield from ((f"Let {name} back in", wire.Readmit(name)) for name in room.removed)
    elif room.you not in room.seated:
        for name in (person.name for person in players if not person.bot):
            yield f"I am {name}: ask for my seat", wire.Claim(name)
