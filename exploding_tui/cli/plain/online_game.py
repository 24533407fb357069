"""A game or an evening at an online table, by lines."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import click
from msgspec.structs import replace

from exploding_tui.bots.protocol import Bot
from exploding_tui.cli.plain import online_keyboard
from exploding_tui.cli.plain.bot_client import BotClient
from exploding_tui.cli.plain.client import Left, LineClient, PlainClient
from exploding_tui.cli.plain.local_game import tell_the_ending
from exploding_tui.coach.executor import SubprocessExecutor
from exploding_tui.common.errors import sentence
from exploding_tui.common.waiting import Waiter, first_of
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.record import Record
from exploding_tui.narration.characters import character_name
from exploding_tui.narration.evening import bet_in_words, evening_in_lines, text_to_share
from exploding_tui.narration.room import claim_is_pending, room_news, who_is_here
from exploding_tui.net.client.hosting import HostedTable
from exploding_tui.net.client.joining import hello_for, open_client
from exploding_tui.net.client.remote import RemoteTable, Replaced
from exploding_tui.net.client.table_client import BackOnline, GameOver, News, Offline, TableClient
from exploding_tui.net.links import Link
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import RoomState
from exploding_tui.protocol.table import Viewer
from exploding_tui.storage.store import Store

OnClient = Callable[[TableClient], object]
Ending = tuple[Record, Viewer]


def host_plain(store: Store, table: HostedTable, hello: wire.Hello, stays: bool) -> None:
    try:
        _play_as_person(store, open_client(store, table.own_link, hello), True, stays)
    except (Left, KeyboardInterrupt):
        click.echo("The table is closed. `exploding-tui host --resume` opens it again.")
    else:
        table.next_news()


def join_plain(
    store: Store,
    link: Link,
    hello: wire.Hello,
    on_client: OnClient = lambda _: None,
    stays: bool = False,
) -> None:
    """`on_client` is called inside the event loop."""
    try:
        _play_as_person(store, open_client(store, link, hello), False, stays, on_client)
    except (Left, KeyboardInterrupt):
        click.echo("You left the table.")


def join_as_bot(
    store: Store, link: Link, name: str | None, level: str, bot: Bot, stays: bool
) -> None:
    """Without a name, each copy on this machine takes a seat of its own."""
    in_use: list[str] = []
    while True:
        called = name or character_name(level, in_use)
        hello = replace(hello_for(store, link, called, bot=level), displace=name is not None)
        client = open_client(store, link, hello)
        try:
            with suppress(KeyboardInterrupt):
                playing = _play_online(
                    client, lambda table: BotClient(table, level, bot), lambda: stays
                )
                if ending := asyncio.run(playing):
                    tell_the_ending(*ending, is_a_bot=True)
            return
        except wire.TurnedAway as refusal:
            if refusal.reason != "in_use" or client.room:
                raise
            in_use.append(called)


def _play_as_person(
    store: Store,
    client: TableClient,
    hosting: bool,
    stays: bool,
    on_client: OnClient = lambda _: None,
) -> None:
    async def play() -> Ending | None:
        on_client(client)
        keyboard, executor = (
            online_keyboard.OnlineKeyboard(client, store, stays),
            SubprocessExecutor(),
        )

        def line_client(table: RemoteTable) -> LineClient:
            return PlainClient(table, keyboard, store.settings.values, executor)

        try:
            return await _play_online(
                client, line_client, lambda: keyboard.stays, keyboard, hosting
            )
        finally:
            await executor.close()

    if ending := asyncio.run(play()):
        tell_the_ending(*ending)  # its review is too slow for the event loop


async def _play_online(
    client: TableClient,
    client_for: Callable[[RemoteTable], LineClient],
    stays: Callable[[], bool],
    keyboard: online_keyboard.OnlineKeyboard | None = None,
    hosting: bool = False,
) -> Ending | None:
    """Gives the last ending. A guest who goes says so, and a bot takes their seat at once."""
    client.listeners.append(announcer := _Announcer(typing=keyboard is not None))
    running = asyncio.create_task(client.run())
    typing = [keyboard.listen()] if keyboard else []

    ending = None

    async def game() -> None:
        nonlocal ending
        number = 0
        while True:
            number, ending = await _next_game(client, client_for, after=number)
            if not stays():
                return
            await asyncio.to_thread(tell_the_ending, *ending, is_a_bot=keyboard is None)
            ending = None
            announcer.tell_the_standings()

    async def connection() -> None:
        await asyncio.shield(running)

    try:
        await first_of(game(), connection(), *typing)
    except wire.TurnedAway as refusal:
        if not (refusal.reason == "ended" and stays() and client.room and client.room.winners):
            raise
        click.echo(sentence(refusal))
    finally:
        if not hosting:
            await client.leave()
        running.cancel()
    return ending


async def _next_game(
    client: TableClient, client_for: Callable[[RemoteTable], LineClient], after: int
) -> tuple[int, Ending]:
    """With its number."""
    waiter, over = Waiter(), list[GameOver]()

    def hear(news: News) -> None:
        is_between_games = client.room and not client.room.playing
        if isinstance(news, GameOver) and news.game > after and is_between_games:
            over.append(news)  # it ended while this player was away
        waiter.wake()

    def new_table() -> RemoteTable | None:
        return client.table if client.table and client.table.game > after else None

    client.listeners.append(hear)
    try:
        while True:
            await waiter.until(lambda: over or ((table := new_table()) and table.ready))
            if not (table := new_table()):
                return over[-1].game, (over[-1].record, over[-1].seat)
            with suppress(Replaced):
                return table.game, (await client_for(table).play(), table.info.you)
    finally:
        client.listeners.remove(hear)


class _Announcer:
    def __init__(self, typing: bool) -> None:
        self._typing = typing
        self._room: RoomState | None = None

    def __call__(self, news: News) -> None:
        match news:
            case RoomState():
                self._tell_room(news)
            case wire.Said(reaction=str()):
                click.echo(f"{news.name} reacts: {news.text}")
            case wire.Said():
                click.echo(f"{news.name} says: {news.text}" if news.name else news.text)
            case wire.Refused():
                click.echo(sentence(news.message))
            case Offline():
                click.echo(f"{sentence(news.why)} Trying again until the table is back.")
            case BackOnline():
                click.echo("Connected again.")

    def tell_the_standings(self) -> None:
        if self._room and self._room.evening.played:
            click.echo("\n".join(evening_in_lines(self._room.evening)))
            if self._room.evening.is_over and self._typing:
                click.echo(f"To paste into a chat:\n{text_to_share(self._room.evening)}")

    def _tell_room(self, room: RoomState) -> None:
        before, self._room = self._room, room
        lines = list(room_news(before, room) if before else self._greeting(room))
        me, was = room.person(room.you), before and before.person(room.you)
        if self._typing and me and me.stood_in and not (was and was.stood_in):
            lines.append("Type back to play again.")
        if self._typing and room.may_step_in and not (before and before.may_step_in):
            lines.append(online_keyboard.STEPPING_IN)
        if self._typing and before and room.mine and not before.mine:
            lines.append(online_keyboard.OWNERS_HELP)
        if self._typing and room.offer and not (before and before.offer == room.offer):
            lines += (f"draft {name}: {CHARMS[name].text}" for name in room.offer)
        if room.bets and not (before and before.bets == room.bets):
            lines.append(bet_in_words(room.bets[-1]))
        for claim in room.claims:
            if not (before and claim in before.claims):
                asker = claim.asker
                lines.append(
                    f"{asker} asks for {claim.wanted}'s seat. Type agree {asker} or refuse {asker}."
                )
        if lines:
            click.echo("\n".join(lines))

    def _greeting(self, room: RoomState) -> list[str]:
        role = "sit" if room.you in room.seated else "watch"
        lines = [f"You {role} as {room.you}. {who_is_here(room)}"]
        if room.asking_for:
            lines.append(claim_is_pending(room.asking_for))
        if room.you in room.waiting:
            lines.append("You are in the queue for a seat.")
        if room.deal_chosen:
            lines.append("The host chose the seed of this deal.")
        if self._typing:
            lines.append(
                f"{online_keyboard.HELP} {online_keyboard.OWNERS_HELP}"
                if room.mine
                else online_keyboard.HELP
            )
        return lines
