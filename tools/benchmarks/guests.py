"""Twenty guests of a club, beside the same app in a local terminal. Linux only.

python -m tools.benchmarks.guests

Limits: 35 MiB a guest, 1.5x the local first frame, and a key within 20 ms of the local one.
"""

import asyncio
import time
from compileall import compile_dir
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import aiohttp

import exploding_tui
from tools.benchmarks.interface import LEFT, PRESSES, QUIET, RIGHT, first_frame, settle, time_key
from tools.harness.hosting import serving
from tools.harness.terminal import COMMAND, Terminal

GUESTS = 20
ARRIVALS = 9


class Guest:
    """It speaks as the page does, so the figures leave out only the browser's own drawing."""

    def __init__(self, websocket):
        self.websocket = websocket

    async def sees(self, text):
        async for message in self.websocket:
            if message.type == aiohttp.WSMsgType.BINARY and text in message.data:
                return
        raise SystemExit(f"a guest never saw {text}")

    async def time_key(self, key):
        sent, shown = time.perf_counter(), None
        await self.websocket.send_json(["stdin", key])
        while True:
            try:
                message = await self.websocket.receive(QUIET if shown else 1)
            except TimeoutError:
                return shown
            if message.type == aiohttp.WSMsgType.BINARY:
                shown = time.perf_counter() - sent

    async def idle(self):
        async for _ in self.websocket:
            pass


async def arrive(http, address):
    start = time.perf_counter()
    guest = Guest(await http.ws_connect(f"{address}/ws?width=80&height=24"))
    await guest.sees(b"Quit")
    return guest, time.perf_counter() - start


async def sit_at_party(http, address):
    guest, _ = await arrive(http, address)
    await guest.websocket.send_json(["stdin", "\x1b[B\r"])
    await guest.sees(b"YOUR TURN")
    return guest


def family(pid):
    yield pid
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in children.read_text().split():
            yield from family(child)


def proportional_mib(pid):
    rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
    return int(rollup.partition("\nPss:")[2].split()[0]) / 1024


def local_keys(env):
    with Terminal(COMMAND, "play", "party", env=env) as terminal:
        settle(terminal)
        return [time_key(terminal, key) for key in islice(cycle((RIGHT, LEFT)), PRESSES)]


async def measure(server, env):
    async with aiohttp.ClientSession() as http:
        idling = []
        for _ in range(GUESTS - 1):
            idling.append(asyncio.create_task((await sit_at_party(http, server.address)).idle()))
        frames = []
        for _ in range(ARRIVALS):
            guest, seconds = await arrive(http, server.address)
            await guest.websocket.close()
            frames.append((seconds, await asyncio.to_thread(first_frame, (COMMAND,), env)))
        last = await sit_at_party(http, server.address)
        keys = [await last.time_key(key) for key in islice(cycle((RIGHT, LEFT)), PRESSES)]
        sizes = [proportional_mib(pid) for pid in family(server.pid)]
        local = await asyncio.to_thread(local_keys, env)
    ours, theirs = map(median, zip(*frames, strict=True))
    print(f"{len(sizes) - 2} guests: {max(sizes[2:]):.1f} MiB for the largest, ", end="")
    print(f"{sum(sizes) / GUESTS:.1f} MiB each with the server's share")
    print(f"first frame: {ours * 1000:.0f} ms, local {theirs * 1000:.0f} ms, {ours / theirs:.2f}x")
    guest_p95, local_p95 = (quantiles(filter(None, times), n=20)[-1] for times in (keys, local))
    print(f"a key at p95: {guest_p95 * 1000:.1f} ms, local {local_p95 * 1000:.1f} ms")


def main():
    compile_dir(Path(exploding_tui.__file__).parent, quiet=1)
    with TemporaryDirectory() as home, serving(home=home) as server:
        asyncio.run(measure(server, {"EXPLODING_TUI_HOME": home}))


if __name__ == "__main__":
    main()
