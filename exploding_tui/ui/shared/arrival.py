"""From the menu to a lobby: the questions on the way."""

from collections.abc import Callable
from functools import partial

from exploding_tui.common.errors import counted
from exploding_tui.common.text import parse_name
from exploding_tui.engine.modes import Choices
from exploding_tui.host.lobby import Lobby
from exploding_tui.net import hosting
from exploding_tui.net.club_client import ClubClient
from exploding_tui.net.joining import hello_for, last_name_at, usual_name
from exploding_tui.net.links import Link, is_bare_address, parse_address, parse_link
from exploding_tui.storage.store import Store
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.requests import Offer
from exploding_tui.ui.shared.stay import Invitation

_LAST_LINK = "last link"

Post = Callable[[requests.AskForText | requests.AskToChoose | requests.VisitClub], object]


def ask_to_host(store: Store, post: Post, enter: Callable[[Lobby], None]) -> None:
    def open_a_new_one() -> None:
        enter(hosting.new_lobby(store, Choices(mode="party")))

    last = hosting.last_unfinished(store)
    if last is None or (len(last.members) < 2 and not last.playing):
        open_a_new_one()
        return
    who = ", ".join(member.name for member in last.members)
    stage = f"in game {last.games}" if last.playing else f"after {counted(last.games, 'game')}"
    offers = (
        Offer("Reopen it, at the same link", partial(enter, last), "r"),
        Offer("Open a new table", open_a_new_one, "n"),
    )
    post(
        requests.AskToChoose("Your last table is unfinished.", f"It closed {stage}: {who}.", offers)
    )


def ask_to_join(store: Store, post: Post, enter: Callable[[Invitation], object]) -> None:
    remembered = store.key_values

    def take_link(text: str) -> None:
        text = text.strip().removeprefix("exploding-tui join")
        if is_bare_address(text):
            post(requests.VisitClub(ClubClient(parse_address(text, "a link"))))
            return
        link = parse_link(text)
        remembered.remember(_LAST_LINK, str(link))
        name = last_name_at(store, link) or usual_name(store)
        post(requests.AskForText("What do the others call you?", name, partial(take_name, link)))

    def take_name(link: Link, text: str) -> None:
        enter(Invitation(link, hello_for(store, link, parse_name(text))))

    last = remembered.recall(_LAST_LINK, str) or ""
    post(requests.AskForText("Paste or type the link on the host's screen.", last, take_link))
