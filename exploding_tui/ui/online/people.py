"""The questions that a table asks: about the others, a charm, sharing, and leaving."""

from collections.abc import Callable, Iterator
from functools import partial

from textual.message import Message

from exploding_tui.common.text import parse_name
from exploding_tui.engine.charms import CHARMS
from exploding_tui.net.client.hosting import disclosure_due, note_the_disclosure
from exploding_tui.present.lobby.people import (
    END_THE_SERIES,
    REMOVAL,
    cost_of_leaving,
    people_commands,
    removable,
    who_sits_and_watches,
)
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import RoomState
from exploding_tui.storage.store import Store
from exploding_tui.ui.kit.requests import AskForText, AskToChoose, ChangeSetting, Offer
from exploding_tui.ui.online.state import OnlineState

Send = Callable[[wire.Command], object]
Post = Callable[[Message], object]


def people_menu(room: RoomState, send: Send, post: Post) -> AskToChoose:
    here = who_sits_and_watches(room)
    return AskToChoose("People", here, (Offer("Go back"), *_offers(room, send, post)))


def has_people_menu(room: RoomState) -> bool:
    return any(_offers(room, lambda _: None, lambda _: None))


def leaving_question(
    online: OnlineState, room: RoomState, leave: Callable[[], object]
) -> AskToChoose:
    def end_the_series() -> None:
        online.ends_the_series = True
        leave()

    question, verb, outcome = "Leave the table?", "Leave", cost_of_leaving(room)
    if online.hosting:
        question, verb = "Close the table for everyone?", "Close it for now"
        outcome = "`exploding-tui host --resume` reopens it, and so does Host a table."
    offers = [Offer("Stay", key="n"), Offer(verb, leave, "y")]
    if room.may_end_the_series:
        offers.append(Offer(END_THE_SERIES, end_the_series, "e"))
    return AskToChoose(question, outcome, offers)


def _offers(room: RoomState, send: Send, post: Post) -> Iterator[Offer]:
    for label, command in people_commands(room):
        yield Offer(label, partial(send, command))
    for name in removable(room):
        yield Offer(f"Remove {name}…", partial(post, _removal_question(name, send)))
    if room.you not in room.players:

        def rename(text: str) -> None:
            send(wire.Rename(name := parse_name(text)))
            post(ChangeSetting("name", name))

        question = AskForText("What do the others call you?", room.you, rename)
        yield Offer("Change my name…", partial(post, question))


def _removal_question(name: str, send: Send) -> AskToChoose:
    offers = Offer("No", key="n"), Offer("Remove them", partial(send, wire.Remove(name)), "y")
    return AskToChoose(f"Remove {name}?", REMOVAL, offers)


def charm_question(room: RoomState, send: Send) -> AskToChoose:
    about = "\n".join(f"{CHARMS[name].title}: {CHARMS[name].text}" for name in room.offer)
    offers = [
        Offer(CHARMS[name].title, partial(send, wire.DraftCharm(name)), str(number))
        for number, name in enumerate(room.offer, 1)
    ]
    return AskToChoose("Draft a charm for the next game", about, offers)


def sharing_question(store: Store, room: RoomState, send: Send) -> AskToChoose | None:
    """None if they have been told already, and so need not be asked."""

    def share() -> None:
        note_the_disclosure(store)
        send(wire.Share())

    if room.doors.sharing != "off":
        offers = Offer("No", key="n"), Offer("Stop sharing", partial(send, wire.Share(False)), "y")
        return AskToChoose("Stop sharing?", "Guests in other homes will be cut off.", offers)
    if words := disclosure_due(store):
        offers = Offer("No", key="n"), Offer("Share it", share, "y")
        return AskToChoose("Get a link that works from any home?", words, offers)
    return None
