"""The server process that `host` starts. It ends with its parent, however that ends."""

import asyncio
import logging
import sys
from pathlib import Path

import filelock
import msgspec

from exploding_tui.common.errors import BadInput, reason
from exploding_tui.common.waiting import Waiter, first_of, in_daemon_thread
from exploding_tui.match.online.club import Club
from exploding_tui.match.online.room import Room
from exploding_tui.net.client.hosting import Listening, Notice, Order
from exploding_tui.net.server.server import Server

_SECONDS_FOR_THE_LAST_SERVER_TO_GO = 5
_SECONDS_FOR_STRAGGLERS = 15
"""Longer than it takes a client to notice a dead connection and dial again."""
_SECONDS_TO_SEE_THE_END = 5
"""A guest by SSH has no screen but ours, and the last explosion is still on it."""


async def _serve(order: Order) -> None:
    parent_gone = asyncio.ensure_future(in_daemon_thread(sys.stdin.read))
    lobby = order.lobby
    server = Server(Path(order.data), lobby.listen, only=lobby.code)
    lobby.listen, club = server.listen, server.club
    await server.start()
    manner, door = order.manner, server.public_door
    door.command = manner.share_command
    if manner.share and manner.by_lines:
        try:
            await first_of(door.open_and_wait(), _until(parent_gone))
        except BadInput as error:
            await server.stop()
            raise BadInput(f"there is no shared link: {error}") from error
    played = len(lobby.winners)  # a game that was saved with its last move ends as it reopens
    room = club.open_table(lobby, is_closing=order.is_over)
    room.share = door.switch
    door.switch(manner.share)
    _report(Listening(club.doors, server.listen.own_address))
    club.sweep()
    if manner.by_lines:
        club.on_notice = lambda text: _report(Notice(text))
    if manner.one_game:
        is_over = await first_of(_end_of_the_game(club, room, played), _until(parent_gone))
    else:
        is_over = await _until(parent_gone)
    if is_over:
        last_words = f"{lobby.winners[-1]} won! The table is closed."
        await asyncio.gather(
            server.guests.see_off(last_words, _SECONDS_TO_SEE_THE_END),
            server.pages.finish_the_stories(_SECONDS_FOR_STRAGGLERS),
        )
    club.close(after_the_last_game=is_over)
    await server.stop()


async def _until(parent_gone: asyncio.Future[str]) -> bool:
    await asyncio.shield(parent_gone)
    return False


async def _end_of_the_game(club: Club, room: Room, played: int) -> bool:
    """A guest who was cut off just then gets a moment to come back for the result."""
    lobby, waiter = room.lobby, Waiter()
    club.on_change = lambda _: waiter.wake()
    await waiter.until(lambda: room.is_closing or lobby.ended or len(lobby.winners) > played)
    room.is_closing = True
    # Having sent it is not enough: a connection can be dead before anyone knows.
    await waiter.until(lambda: lobby.everyone_has_the_result, _SECONDS_FOR_STRAGGLERS)
    _report(f"{lobby.winners[-1]} won!")
    return True


def _report(news: Listening | Notice | str) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(news) + b"\n")
    sys.stdout.buffer.flush()


def _main() -> None:
    if sys.platform == "win32":
        # There, importing it hangs while another thread waits on standard input, as ours will.
        import numpy  # noqa: F401

    logging.getLogger("aiohttp").setLevel(logging.CRITICAL)  # a stranger's bad request is no news
    order = msgspec.json.decode(sys.stdin.readline(), type=Order)
    lock = filelock.FileLock(order.folder / "lock")
    try:
        with lock.acquire(timeout=_SECONDS_FOR_THE_LAST_SERVER_TO_GO):
            asyncio.run(_serve(order.brought_up_to_date()))
    except filelock.Timeout:
        _report("that table is being hosted in another window")
    except BadInput as error:
        _report(str(error))
    except OSError as error:
        _report(f"cannot keep the table in {order.folder}: {reason(error)}")


if __name__ == "__main__":
    _main()
