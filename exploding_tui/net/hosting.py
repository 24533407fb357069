"""Starting and stopping the server of one table, from the host's own client."""

import secrets
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.common.errors import BadInput
from exploding_tui.common.processes import python_process
from exploding_tui.common.text import folded
from exploding_tui.engine.modes import Choices
from exploding_tui.host.codes import new_code
from exploding_tui.host.lobby import Lobby, Member, key_of, shared_rules, with_company
from exploding_tui.net.joining import usual_name
from exploding_tui.net.links import Link
from exploding_tui.protocol.room import Chair, Doors
from exploding_tui.protocol.wire import Hello
from exploding_tui.storage.store import Store
from exploding_tui.storage.tables import TABLES, TableFolder, table_folders

_SECONDS_TO_STOP = 10


class Order(Struct, frozen=True):
    data: str
    lobby: Lobby
    one_game: bool
    is_over: bool = False
    """That game has ended, and only its result is left to hand out."""

    @property
    def folder(self) -> Path:
        return Path(self.data, TABLES, self.lobby.code)

    def brought_up_to_date(self) -> "Order":
        """A server that was on its way out may have saved the table since it was read."""
        saved = TableFolder(self.folder).read(Lobby) or self.lobby
        over = self.one_game and saved.has_played_its_one_game and not saved.playing
        lobby = replace(saved, listen=self.lobby.listen, starts_when_full=self.one_game)
        return replace(self, lobby=lobby, is_over=over)


class Opened(Struct, frozen=True):
    doors: Doors
    own_address: str


class HostedTable:
    """Starting takes a moment and blocks, as does `stop`."""

    def __init__(self, store: Store, lobby: Lobby, one_game: bool = False) -> None:
        self._process = python_process("exploding_tui.net.table_process", own_session=True)
        assert self._process.stdin
        order = Order(str(store.tables.parent), lobby, one_game)
        self._process.stdin.write(msgspec.json.encode(order) + b"\n")
        self._process.stdin.flush()
        opened = self.next_news()
        if not isinstance(opened, Opened):
            self.stop()
            raise BadInput(opened or "the table's server could not be started")
        self.link = Link(opened.doors.addresses[0], lobby.code)
        """For the guests."""
        self.own_link = Link(opened.own_address, lobby.code)

    def next_news(self) -> Opened | str | None:
        """None once the server has ended."""
        assert self._process.stdout
        line = self._process.stdout.readline()
        return msgspec.json.decode(line, type=Opened | str) if line else None

    def stop(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as orders:
            orders.write(b"stop")  # a host that is killed closes the pipe too, but without a word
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
    players, name = shared_rules(choices).players, usual_name(store)
    chairs = chairs or [Chair(name), *[Chair()] * (players - 1)]
    chairs = [Chair(name) if folded(chair.person or "") == "you" else chair for chair in chairs]
    pace = store.settings.values.pace
    lobby = Lobby(code=new_code(), choices=choices, chairs=chairs, pace=pace)
    seated = next((chair.person for chair in chairs if chair.person), None)
    if seated or not only_serves:
        _make_owner(store, lobby, seated or name)
    return lobby


def _make_owner(store: Store, lobby: Lobby, name: str) -> None:
    token = secrets.token_urlsafe(24)
    store.key_values.remember(f"host:{lobby.code}", (name, token))
    lobby.members.append(Member(name, key_of(token)))
    lobby.owner = name


def owners_hello(store: Store, lobby: Lobby) -> Hello | None:
    """None if the host only serves this table."""
    known = store.key_values.recall(f"host:{lobby.code}", tuple[str, str])
    return Hello(name=known[0], token=known[1], watch=True) if known else None


def watchers_hello(store: Store) -> Hello:
    return Hello(name=usual_name(store), token=secrets.token_urlsafe(24), watch=True)


def last_unfinished(store: Store) -> Lobby | None:
    for folder in table_folders(store.tables):
        with suppress(BadInput):
            lobby = folder.read(Lobby)
            if lobby and lobby.unfinished:
                return lobby
    return None
