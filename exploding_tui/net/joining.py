"""Who a player is at each table that they have joined, and what they keep of its games."""

import getpass
import secrets
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import folded, parse_name
from exploding_tui.net.dialling import dial
from exploding_tui.net.links import Link
from exploding_tui.net.session import GameOver, News, Session
from exploding_tui.protocol.room import RoomState
from exploding_tui.protocol.wire import Hello
from exploding_tui.storage.store import Store


def usual_name(store: Store) -> str:
    """The name in the settings, unless that is "You", which would tell the others nothing."""
    if folded(name := store.settings.values.name) != "you":
        return name
    with suppress(BadInput, KeyError, OSError):
        return parse_name(getpass.getuser().capitalize())
    return "Player"


def hello_for(
    store: Store, link: Link, name: str | None = None, watch: bool = False, bot: str | None = None
) -> Hello:
    """Each name at each link has a token of its own, so one machine can hold several seats."""
    last_name = last_name_at(store, link)
    name = name or last_name or usual_name(store)
    if not (bot or watch or last_name):
        _keep_name(store, link, name)
    role = "watching" if watch else bot or ""
    token = store.key_values.recall(_token_key(link, name, role), str) or secrets.token_urlsafe(24)
    keep_token(store, link, name, token, role)
    return Hello(name=name, token=token, watch=watch, bot=bot)


def last_name_at(store: Store, link: Link) -> str | None:
    return store.key_values.recall(f"name:{_table(link)}", str)


def _keep_name(store: Store, link: Link, name: str) -> None:
    store.key_values.remember(f"name:{_table(link)}", name)


def keep_token(store: Store, link: Link, name: str, token: str, role: str = "") -> None:
    store.key_values.remember(_token_key(link, name, role), token)


def _token_key(link: Link, name: str, role: str) -> str:
    return f"token:{_table(link)}:{role}:{folded(name)}"


def _table(link: Link) -> str:
    """A token is never shown to another server. A guest's process only ever meets its own."""
    return link.code if link.guest_pass else str(link)


def open_session(store: Store, link: Link, hello: Hello) -> Session:
    """Each game that the player sits in goes into their history as it ends.

    A name takes the place of their last one only once it is seated, or a typo would lose the seat.
    """

    def keep(news: News) -> None:
        if isinstance(news, GameOver) and news.seat:
            store.games.keep(news.record, news.seat)
        is_seated = isinstance(news, RoomState) and news.you in news.seated
        if is_seated and not (hello.bot or hello.watch) and last_name_at(store, link) != hello.name:
            _keep_name(store, link, hello.name)

    hello = replace(hello, portrait=store.settings.values.portrait)
    session = Session(partial(dial, link), hello)
    session.listeners.append(keep)
    return session
