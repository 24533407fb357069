"""The two ends of the socket between the server and a guest's process."""

import asyncio
import os
import socket
from threading import Event

from exploding_tui.net.guests.config import GuestConfig
from exploding_tui.net.guests.packets import Inbox, pack
from exploding_tui.net.guests.process import LONGEST_BACKLOG, GuestProcess
from tools.harness.terminal import PATIENCE


def test_the_inbox_marks_pauses_joins_packets_and_sees_the_end_on_a_plain_pipe():
    """On Windows it has only a pipe, which cannot be polled."""
    reading, writing = os.pipe()
    ended, packet = Event(), pack(b"\x1b")
    packets = iter(Inbox(reading, ended.set))
    os.write(writing, packet[:3])
    assert next(packets) == b""
    os.write(writing, packet[3:])
    assert next(filter(None, packets)) == packet
    assert next(packets) == b""
    os.close(writing)
    assert ended.wait(PATIENCE)
    os.close(reading)


async def test_a_line_that_falls_far_behind_never_holds_up_the_game_and_gets_a_fresh_picture():
    ours, theirs = socket.socketpair()
    welcome = GuestConfig(via="ssh", code=None)
    process = GuestProcess(*await asyncio.open_connection(sock=ours), welcome)
    reader, writer = await asyncio.open_connection(sock=theirs)
    writer.write(b"greeting\n" + pack(b"old" * 1000) * (LONGEST_BACKLOG // 1000))
    await writer.drain()
    await reader.readuntil(pack({"type": "repaint"}))
    writer.write(pack({"type": "repainting"}) + pack(b"fresh"))
    writer.write_eof()
    assert [output async for output in process.output()] == [b"fresh"]
    writer.close()
    await process.end()
