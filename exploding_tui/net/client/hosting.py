"""Starting and stopping the server of one table, from the host's own client."""

import secrets
import subprocess
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.common.errors import BadInput, counted, printable
from exploding_tui.common.processes import python_process
from exploding_tui.common.text import folded
from exploding_tui.engine.modes import Choices
from exploding_tui.match.online.codes import new_code
from exploding_tui.match.online.lobby import Lobby, Member, key_of, online_rules, with_company
from exploding_tui.match.online.room import catch_up_with_the_files
from exploding_tui.net.client.joining import usual_name
from exploding_tui.net.links import Link
from exploding_tui.net.sharing.services import disclosure, service_for
from exploding_tui.protocol.evening import USUAL_GOAL
from exploding_tui.protocol.room import Chair, Endpoints
from exploding_tui.protocol.wire import Hello
from exploding_tui.storage.store import Store
from exploding_tui.storage.tables import TABLES, TableFolder, table_folders

_SECONDS_TO_STOP = 10
_DISCLOSED = "told of tunnel"


class Manner(Struct, frozen=True):
    """How a table is run this time. None of it is saved."""

    one_game: bool = False
    by_lines: bool = False
    share: bool = False
    share_command: str = ""


class Order(Struct, frozen=True):
    data: str
    lobby: Lobby
    manner: Manner
    is_over: bool = False
    """That game has ended, and only its result is left to hand out."""

    @property
    def folder(self) -> Path:
        return Path(self.data, TABLES, self.lobby.code)

    def brought_up_to_date(self) -> "Order":
        """A server that was on its way out may have saved the table since it was read."""
        saved = TableFolder(self.folder).read(Lobby)
        is_series = not self.manner.one_game or bool(
            saved and (saved.is_series or not saved.starts_when_full)
        )
        lobby = replace(saved or self.lobby, listen=self.lobby.listen, is_series=is_series)
        lobby.starts_when_full, lobby.host_key = self.manner.one_game, self.lobby.host_key
        if host := lobby.host:
            lobby.owner = host.name
        over = lobby.has_played_its_one_game and not lobby.playing
        return replace(self, lobby=lobby, is_over=over)


class Listening(Struct, frozen=True, tag=True):
    doors: Endpoints
    own_address: str


class Notice(Struct, frozen=True, tag=True):
    """Something that only the host can mend."""

    text: str


class HostedTable:
    """Starting takes a moment and blocks, as does `stop`."""

    def __init__(self, store: Store, lobby: Lobby, manner: Manner) -> None:
        self._process = python_process("exploding_tui.net.server.table_process", own_session=True)
        assert self._process.stdin
        order = Order(str(store.tables.parent), lobby, manner)
        self._process.stdin.write(msgspec.json.encode(order) + b"\n")
        self._process.stdin.flush()
        opened = self.next_news()
        if not isinstance(opened, Listening):
            self.stop()
            raise BadInput(opened or "the table's server could not be started")
        self.link = Link(opened.doors.addresses[0], lobby.code)
        """For the guests."""
        self.own_link = Link(opened.own_address, lobby.code)

    def next_news(
        self, on_notice: Callable[[str], None] = lambda _: None
    ) -> Listening | str | None:
        """None once the server has ended."""
        assert self._process.stdout
        for line in self._process.stdout:
            news: Listening | Notice | str = msgspec.json.decode(
                line, type=Listening | Notice | str
            )
            if not isinstance(news, Notice):
                return news
            on_notice(news.text)
        return None

    def stop(self) -> None:
        """To the server this is no different from being killed, so it never ends a series."""
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_STOP)
        with self._process:
            self._process.kill()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


def new_lobby(
    store: Store, choices: Choices, chairs: list[Chair] | None = None, only_serves: bool = False
) -> Lobby:
    """Without chairs, the host sits first and the rest are open.

    A host who has no chair watches, unless it `only_serves`: then the first guest is the owner.
    """
    choices = with_company(choices)
    players, name = online_rules(choices).players, usual_name(store)
    chairs = chairs or [Chair(name), *[Chair()] * (players - 1)]
    chairs = [Chair(name) if folded(chair.person or "") == "you" else chair for chair in chairs]
    pace = store.settings.values.pace
    lobby = Lobby(code=new_code(), choices=choices, chairs=chairs, pace=pace, goal=USUAL_GOAL)
    seated = next((chair.person for chair in chairs if chair.person), None)
    if seated or not only_serves:
        _make_owner(store, lobby, seated or name)
    return lobby


def _make_owner(store: Store, lobby: Lobby, name: str) -> None:
    token = secrets.token_urlsafe(24)
    store.key_values.remember(f"host:{lobby.code}", (name, token))
    lobby.members.append(Member(name, key_of(token)))
    lobby.owner, lobby.host_key = name, key_of(token)


def owners_hello(store: Store, lobby: Lobby) -> Hello | None:
    """None if the host only serves this table."""
    known = store.key_values.recall(f"host:{lobby.code}", tuple[str, str])
    return Hello(name=known[0], token=known[1], watch=True) if known else None


def disclosure_due(store: Store, share_command: str = "") -> str:
    """Who will carry a shared table's traffic, unless this user has been told."""
    service = service_for(share_command)
    return "" if service.carrier in store.key_values.marked(_DISCLOSED) else disclosure(service)


def note_the_disclosure(store: Store, share_command: str = "") -> None:
    store.key_values.mark(_DISCLOSED, service_for(share_command).carrier)


def watchers_hello(store: Store) -> Hello:
    return Hello(name=usual_name(store), token=secrets.token_urlsafe(24), watch=True)


class SavedTables(NamedTuple):
    unfinished: list[Lobby]
    """The one used last comes first."""
    damaged: dict[str, str]
    """By code, what is wrong with each that cannot be opened."""


def saved_tables(store: Store) -> SavedTables:
    found = SavedTables([], {})
    for folder in table_folders(store.tables):
        try:
            if (lobby := folder.read(Lobby)) and lobby.unfinished:
                catch_up_with_the_files(lobby, folder)
                if lobby.playing:
                    folder.open_game(lobby.games)
                online_rules(lobby.choices)
                if not lobby.host_key and (hello := owners_hello(store, lobby)):
                    lobby.host_key = key_of(hello.token)  # the first tables did not store it
                found.unfinished.append(lobby)
        except BadInput as error:
            found.damaged[printable(folder.path.name)] = str(error)
    return found


def describe_table(lobby: Lobby) -> str:
    who = ", ".join(member.name for member in lobby.members) or "nobody"
    stage = f"in game {lobby.games}" if lobby.playing else f"after {counted(lobby.games, 'game')}"
    return f"{who}, {stage if lobby.games else 'before any game'}"
