"""Who a player is at each table that they have joined, and what they keep of its games."""

import asyncio
import getpass
import secrets
import time
from contextlib import suppress
from functools import partial

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import folded, parse_name
from exploding_tui.match.online.lobby import key_of
from exploding_tui.net.client.dialling import dial, fetch_vouchers
from exploding_tui.net.client.remote import RemoteTable
from exploding_tui.net.client.table_client import GameOver, News, TableClient
from exploding_tui.net.client.vetting import vet_ending
from exploding_tui.net.links import Link, voucher
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import Listing, RoomState
from exploding_tui.protocol.wire import Hello
from exploding_tui.storage.store import Store

_KNOWN = "known table"
_SECONDS_TO_COLLECT = 5


class KnownTable(Struct, frozen=True):
    """How the player was last at a table."""

    listing: Listing
    name: str
    token: str
    watching: bool
    joined: float
    awaits_an_ending: bool = False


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


def returning_hello(store: Store, link: Link) -> Hello | None:
    """To be at the table as before: a player in their seat, and a watcher without one."""
    known = _recall(store, link)
    if known is None:
        return None
    return Hello(name=known.name, token=known.token, watch=known.watching, or_watch=True)


def expect_at(store: Store, link: Link, hello: Hello) -> None:
    """The table's page is to say this hello, without asking for a name."""
    if (known := _recall(store, link)) is None or known.watching != hello.watch:
        listing = Listing(code=link.code, label="", people=())
        known = KnownTable(listing, hello.name, hello.token, hello.watch, time.time())
        store.key_values.remember(f"{_KNOWN}:{_table(link)}", known)


def last_name_at(store: Store, link: Link) -> str | None:
    """A shared table keeps its code when its address changes."""
    names = store.key_values.recall_group("name", str)
    elsewhere = (name for table, name in names.items() if table.endswith(f"/t/{link.code}"))
    return names.get(_table(link)) or next(elsewhere, None)


def keep_token(store: Store, link: Link, name: str, token: str, role: str = "") -> None:
    store.key_values.remember(_token_key(link, name, role), token)


def known_tables(store: Store, club: Link) -> list[KnownTable]:
    """Those on the same server as this link, with the one joined last first."""
    tables = store.key_values.marked(_KNOWN)
    links = (club._replace(code=table.rpartition("/")[2]) for table in tables)
    known = filter(None, (_recall(store, link) for link in set(links) if _table(link) in tables))
    return sorted(known, key=lambda table: -table.joined)


def forget_table(store: Store, link: Link) -> None:
    store.key_values.forget(f"{_KNOWN}:{_table(link)}")


async def collect_endings(store: Store, club: Link) -> None:
    """Put into the history each game on this server that has ended since the player left it."""
    for known in known_tables(store, club):
        if known.awaits_an_ending:
            with suppress(BadInput, TimeoutError, msgspec.MsgspecError):
                async with asyncio.timeout(_SECONDS_TO_COLLECT):
                    await _collect(store, club._replace(code=known.listing.code), known)


def open_client(store: Store, link: Link, hello: Hello) -> TableClient:
    """Each game that the player sits in goes into their history as it ends."""
    hello = replace(hello, portrait=store.settings.values.portrait)
    client = TableClient(partial(dial, link), hello)
    keeper = Keeper(link, hello)

    async def with_a_known_token(hello: Hello) -> Hello:
        if token := await _token_from_another_address(store, link, hello):
            keep_token(store, link, hello.name, token, _role(hello))
            keeper.hello = hello = replace(hello, token=token)
        return hello

    client.before_the_first_hello = with_a_known_token
    client.listeners.append(partial(keeper.hear, store))
    return client


async def _token_from_another_address(store: Store, link: Link, hello: Hello) -> str | None:
    """A tunnel's address changes. The token is used only if the table there can vouch for it."""
    ending = f"/t/{link.code}:{_role(hello)}:{folded(hello.name)}"
    stored = store.key_values.recall_group("token", str).items()
    tokens = [token for key, token in stored if key.endswith(ending) and token != hello.token]
    vouchers = await fetch_vouchers(link) if tokens else []
    known = (t for t in (hello.token, *tokens) if voucher(key_of(t), link.address) in vouchers)
    return next(known, None)


def _role(hello: Hello) -> str:
    return "watching" if hello.watch else hello.bot or ""


class Keeper:
    """It stores what a session hears that must outlast it."""

    def __init__(self, link: Link, hello: Hello) -> None:
        self._link, self.hello = link, hello
        self._joined = time.time()
        self._known: KnownTable | None = None
        self._seated_as = ""

    def hear(self, store: Store, news: News) -> None:
        known = self._known
        match news:
            case RoomState() if not self.hello.bot:
                self._note_the_room(store, news)
            case RemoteTable() if known and news.info.mine:
                self._remember(store, replace(known, awaits_an_ending=True))
            case GameOver() if news.seat and not news.again:
                store.games.keep(news.record, news.seat, news.started)
                if known:
                    self._remember(store, replace(known, awaits_an_ending=False))

    def _note_the_room(self, store: Store, room: RoomState) -> None:
        """A name takes the place of their last only once it is seated, or a typo would lose it."""
        is_seated, token = room.has_a_seat, self.hello.token
        if is_seated and room.you != self._seated_as:
            self._seated_as = room.you
            keep_token(store, self._link, room.you, token)
            _keep_name(store, self._link, room.you)
        watching = not (is_seated or room.asking_for)
        earlier = _recall(store, self._link) if watching and not self._known else None
        if earlier and not earlier.watching and earlier.token != token:
            return  # it is the way back to a seat, and to a game that was left
        awaits = bool(self._known and self._known.awaits_an_ending)
        listing = Listing(code=room.code, label=room.label, people=room.seated)
        name = room.asking_for or room.you
        self._remember(store, KnownTable(listing, name, token, watching, self._joined, awaits))

    def _remember(self, store: Store, known: KnownTable) -> None:
        if known != self._known:
            self._known = known
            store.key_values.remember(f"{_KNOWN}:{_table(self._link)}", known)


async def _collect(store: Store, link: Link, known: KnownTable) -> None:
    async with dial(link) as channel:
        await channel.send(msgspec.json.encode(wire.Collect(token=known.token)))
        while text := await channel.receive():
            match msgspec.json.decode(text, type=wire.Ended | wire.Goodbye):
                case wire.Ended(seat=int(seat)) as ended:
                    store.games.keep(vet_ending(ended, None), seat, ended.started)
                case wire.Goodbye(reason="left"):
                    done = replace(known, awaits_an_ending=False)
                    store.key_values.remember(f"{_KNOWN}:{_table(link)}", done)
                case wire.Goodbye(reason="unknown" | "ended"):
                    forget_table(store, link)


def _recall(store: Store, link: Link) -> KnownTable | None:
    return store.key_values.recall(f"{_KNOWN}:{_table(link)}", KnownTable)


def _keep_name(store: Store, link: Link, name: str) -> None:
    store.key_values.remember(f"name:{_table(link)}", name)


def _token_key(link: Link, name: str, role: str) -> str:
    return f"token:{_table(link)}:{role}:{folded(name)}"


def _table(link: Link) -> str:
    """A token is never shown to another server. A guest's process only ever meets its own."""
    return link.code if link.guest_pass else str(link)
