"""One window at a table: its own client of the table, and what its messages do."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Coroutine
from functools import partial
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from exploding_tui.coach.executor import Executor
from exploding_tui.common.errors import BadInput, sentence
from exploding_tui.common.text import parse_chat, parse_name
from exploding_tui.common.waiting import Waiter, first_of
from exploding_tui.engine.events import Events
from exploding_tui.match.online.lobby import key_of
from exploding_tui.net.client.hearing import Hearing
from exploding_tui.net.client.joining import Keeper
from exploding_tui.net.client.remote import RemoteTable
from exploding_tui.net.client.table_client import Dial, GameOver, News, TableClient
from exploding_tui.net.links import Link
from exploding_tui.net.web.table import messages
from exploding_tui.net.web.table.belongings import Belongings, Remembered, change_setting
from exploding_tui.net.web.table.game import PageGame, Seen
from exploding_tui.play.ladder import records
from exploding_tui.present.hindsight import Hindsight
from exploding_tui.present.lobby.settings import GameChoices
from exploding_tui.present.transcript import ChatLine
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import RoomState
from exploding_tui.storage.statistics import Tally
from exploding_tui.storage.store import Store


class Caller(NamedTuple):
    identity: str | None
    seen: Seen = Seen()
    is_television: bool = False


class Coaches(NamedTuple):
    """All of a server's pages share them. A hint never waits behind a review."""

    hints: Executor
    reviews: Executor


class Visit(Hearing):
    def __init__(
        self, guest: Caller, code: str, dial: Dial, belongings: Belongings, coaches: Coaches
    ) -> None:
        super().__init__()
        self.guest = guest
        self.remembered: Remembered | None = None
        self.games = GameChoices(lambda: self.remembered.games if self.remembered else {})
        self.game: PageGame | None = None
        self.hindsight: Hindsight | None = None
        self.shows_the_ending = self.is_looking_back = False
        self.panel = messages.OpenPanel("")
        self.records: dict[str, Tally] | None = None
        self.notices: list[str] = []
        self.events: list[tuple[PageGame, Events]] = []
        """The window takes these, and the notices, as it shows them."""
        self.waiter = Waiter()
        """Woken whenever there may be something new to show."""
        self._link = Link("", code, guest_pass="page")
        self._dial, self._belongings, self._coaches = dial, belongings, coaches
        self._name = ""
        self._client: TableClient | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def asks_for_a_name(self) -> bool:
        return bool(self.remembered and not (self.remembered.hello or self._name))

    async def run(self) -> None:
        """Until the guest leaves. Raises TurnedAway."""
        try:
            hello = await self._hello()
            self._client = TableClient(self._dial, hello, notes_endings=False)
            self._client.listeners += [self._hear, partial(self._keep, Keeper(self._link, hello))]
            await first_of(self._client.run(), self._until_the_table_closes())
        finally:
            for task in self._tasks:
                task.cancel()

    def set_away(self, away: bool) -> None:
        if self._client:
            self._client.set_away(away)

    def take(self, message: messages.FromPage) -> None:
        try:
            if not self.guest.is_television:
                self._obey(message)
        except BadInput as error:
            self.notices.append(sentence(error))
        self.waiter.wake()

    def _obey(self, message: messages.FromPage) -> None:
        match message:
            case messages.SitDown():
                self._name = self._name or parse_name(message.name)
            case messages.Chat():
                self._send(wire.Say(parse_chat(message.text, wire.LONGEST_CHAT)))
            case messages.TakeName():
                self._send(wire.Rename(parse_name(message.name)))
            case messages.OpenPanel():
                self.panel = message
                if message.panel == "rivals" and self.records is None:
                    self.records = {}
                    self._begin(self._recall_the_records())
            case messages.ShowEnding():
                self.shows_the_ending = message.is_shown
            case messages.Command():
                self._send(message.command)
            case messages.Act() if self.game and self.game.has_begun:
                self._act(self.game, message)
            case messages.Act() | messages.Ping():
                pass
            case _:
                assert_never(message)

    def _act(self, game: PageGame, act: messages.Act) -> None:
        if act.verb != "hint":
            game.act(act)
        elif self.room and self.room.hints:
            self._begin(game.advise(self._coaches.hints))
        else:
            raise BadInput("hints are off at this table")

    def _send(self, command: wire.Command) -> None:
        if not (self._client and self._client.send(command)):
            raise BadInput("there is no connection to the table")

    async def _hello(self) -> wire.Hello:
        if self.guest.is_television:
            # The same for each of its sockets, or a locked table would not let it back.
            token = key_of(f"television of {self.guest.identity or secrets.token_hex()}")
            return wire.Hello(name="TV", token=token, watch=True, bot="television", recap=True)
        identity = self.guest.identity
        self.remembered = await self._belongings.recall(identity, self._link)
        self.waiter.wake()
        if (hello := self.remembered.hello) is None:
            await self.waiter.until(lambda: self._name)
            hello = await self._belongings.hello(identity, self._link, self._name)
        self._store(partial(self._belongings.note_table, self._link.code))
        return replace(hello, recap=True, portrait=self.remembered.settings.portrait)

    async def _recall_the_records(self) -> None:
        self.records = await self._belongings.use(self.guest.identity, records)
        self.waiter.wake()

    async def _until_the_table_closes(self) -> None:
        """The page tries again by itself, and its next socket may reach a new server."""
        await self.waiter.until(lambda: self.offline)
        raise wire.TurnedAway("closing", "the host has gone")

    def _hear(self, news: News) -> None:
        before, lines = self.room, self.hear(news)
        if isinstance(news, wire.Refused):
            self.notices.append(sentence(news.message))
        elif isinstance(news, RemoteTable):
            self._follow(news)
        elif isinstance(news, GameOver):
            self._look_back(news)
        elif isinstance(news, RoomState) and before:
            self._keep_what_they_chose(before, news)
        if self.game and self.game.has_begun:
            for speaker, text in lines:
                if speaker:
                    self.game.viewpoint.add_to_chat(ChatLine(speaker, text))
                else:
                    self.game.viewpoint.add_to_log(text)
        self.waiter.wake()

    def _follow(self, table: RemoteTable) -> None:
        def changed(events: Events) -> None:
            self.events.append((game, events))
            self.waiter.wake()

        async def play() -> None:
            await game.play()
            if self.game is game:
                self.game = None
                self.waiter.wake()

        settings = (self.remembered or Remembered()).settings
        game = self.game = PageGame(table, settings, self.guest.seen, changed)
        self.shows_the_ending = False
        if self.panel.panel != "chat":
            self.panel = messages.OpenPanel("")
        self._begin(play())

    def _look_back(self, game: GameOver) -> None:
        async def work_out() -> None:
            await hindsight.work_out(game.seat)
            self.is_looking_back = self.is_looking_back and self.hindsight is not hindsight
            self.waiter.wake()

        if self.room and game.game >= self.room.games:
            hindsight = self.hindsight = Hindsight(
                game.record, self._coaches.reviews, self.waiter.wake
            )
            self.shows_the_ending = self.is_looking_back = True
            self.records = None
            self._begin(work_out())

    def _keep_what_they_chose(self, before: RoomState, after: RoomState) -> None:
        was, now = before.person(before.you), after.person(after.you)
        if was and now and was.portrait != now.portrait and self.panel.panel == "face":
            self._store(partial(change_setting, "portrait", now.portrait or ""))
        elif before.you != after.you and not before.asking_for:
            self._store(partial(change_setting, "name", after.you))

    def _keep(self, keeper: Keeper, news: News) -> None:
        """The table goes on offering an ending until it is in the guest's history."""

        async def note(game: int, storing: asyncio.Future[list[str]] | None) -> None:
            if storing is None or not await storing:
                self._send(wire.Noted(game))

        if isinstance(news, RoomState | RemoteTable | GameOver):
            storing = self._store(partial(keeper.hear, news=news))
            if isinstance(news, GameOver) and not news.again:
                self._begin(note(news.game, storing))

    def _store(self, job: Callable[[Store], None]) -> asyncio.Future[list[str]] | None:
        """It comes to what went wrong, which the guest is told."""

        def run(store: Store) -> list[str]:
            store.take_notices()
            job(store)
            return store.take_notices()

        def tell(storing: asyncio.Future[list[str]]) -> None:
            if not storing.cancelled():
                error = storing.exception()
                self.notices += [sentence(error)] if error else storing.result()
                self.waiter.wake()

        if self.guest.identity is None or self.guest.is_television:
            return None
        storing = self._belongings.use(self.guest.identity, run)
        storing.add_done_callback(tell)
        return storing

    def _begin(self, job: Coroutine[object, object, None]) -> None:
        def ended(task: asyncio.Task[None]) -> None:
            self._tasks.remove(task)
            error = None if task.cancelled() else task.exception()
            if error and not isinstance(error, BadInput):
                logging.getLogger(__name__).error("a page has failed", exc_info=error)

        self._tasks.add(task := asyncio.create_task(job))
        task.add_done_callback(ended)
