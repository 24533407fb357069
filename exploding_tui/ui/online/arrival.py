"""From the menu to a lobby: the questions on the way."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from exploding_tui.common.text import parse_name
from exploding_tui.engine.modes import Choices
from exploding_tui.match.online.lobby import Lobby
from exploding_tui.net.client import hosting
from exploding_tui.net.client.club_client import ClubClient
from exploding_tui.net.client.joining import hello_for, last_name_at, usual_name
from exploding_tui.net.links import Link, is_bare_address, parse_address, parse_link
from exploding_tui.storage.store import Store
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.requests import Offer
from exploding_tui.ui.online.people import Post
from exploding_tui.ui.online.state import Invitation

_LAST_LINK = "last link"


def ask_to_host(store: Store, post: Post, enter: Callable[[Lobby], None]) -> None:
    def open_a_new_one() -> None:
        enter(hosting.new_lobby(store, Choices(mode="party")))

    unfinished, damaged = hosting.saved_tables(store)
    tables = [table for table in unfinished if len(table.members) > 1 or table.games]
    for why in damaged.values():
        post(requests.Warn(f"a table cannot be reopened: {why}"))
    if not tables:
        open_a_new_one()
        return
    offers = [
        Offer(f"Reopen: {hosting.describe_table(table)}", partial(enter, table), key)
        for table, key in zip(tables, "r23456789", strict=False)
    ]
    offers.insert(1, Offer("Open a new table", open_a_new_one, "n"))
    about = "A table reopens at the same link, with its score."
    post(requests.AskToChoose("You have an unfinished table.", about, offers))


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
        enter(Invitation(link, replace(hello_for(store, link, parse_name(text)), or_watch=True)))

    last = remembered.recall(_LAST_LINK, str) or ""
    post(requests.AskForText("Paste or type the link on the host's screen.", last, take_link))
