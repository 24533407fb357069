"""The server's speed and memory on loopback, beside a bare aiohttp relay. Linux only.

python -m tools.benchmarks.network [speed] [crowd] [memory]

Limits: at least 0.3x the relay's moves a second; for the crowd, 50 ms at p99 and 250 MiB; memory
that stays flat.
"""

import asyncio
import gc
import json
import resource
import sys
import time
from collections import Counter
from contextlib import asynccontextmanager
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import aiohttp

from exploding_tui.common.waiting import first_of
from tools.benchmarks.network_players import Players, RelayedPlayers

BUSY_TABLES, ROUNDS, SECONDS_A_ROUND = 16, 7, 1.0
CROWDED_TABLES, CROWDED_SECONDS = 250, 40
FINISHED_TABLES, AT_ONCE = 10_000, 10


class Server:
    def __init__(self, process, http):
        self._process, self._http = process, http
        self._one_at_a_time = asyncio.Lock()
        self._address = None
        self._tables = 0

    async def order(self, *words):
        async with self._one_at_a_time:
            self._process.stdin.write(json.dumps(words).encode() + b"\n")
            return json.loads(await self._process.stdout.readline())

    async def serve(self, *words):
        self._address = await self.order(*words)

    async def table(self, mode="party", count=4):
        self._tables += 1
        link = f"{self._address}/t/{await self.order('open_table', mode, count)}"
        players = await Players.connect(self._http, link, count, self._tables)
        await players.sit_down()
        return players

    async def tables(self, count):
        """Games of every age, so that some end and are dealt again while the clock runs."""
        tables = []

        async def fill():
            for number in range(count):
                tables.append(await self.table())
                for _ in range(number * 7 % 60):
                    await tables[-1].move()

        async def keep_alive():
            while True:
                await asyncio.sleep(1)
                for table in tables:
                    await table.show_signs_of_life()

        await first_of(fill(), keep_alive())
        return tables

    async def relayed_table(self):
        self._tables += 1
        return await RelayedPlayers.connect(self._http, f"{self._address}/t/{self._tables}", 4)


@asynccontextmanager
async def server(*what):
    with TemporaryDirectory() as folder:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tools.benchmarks.network_servers", folder),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
        )
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
            try:
                started = Server(process, http)
                await started.serve(*what)
                yield started
            finally:
                process.kill()
                await process.wait()


async def typical_update():
    """The one nearest to the mean size, over 1,000 moves."""
    async with server("serve_tables") as ours:
        players, updates = await ours.table(), []
        for _ in range(1000):
            await players.move()
            updates.append(players.last_update)
    mean = sum(map(len, updates)) / len(updates)
    return min(updates, key=lambda update: abs(len(update) - mean))


def totals(tables):
    return sum((table.counts for table in tables), Counter())


async def flat_out(serving, tables):
    """Moves a second, and the server's CPU microseconds a move."""

    async def play(table):
        while time.perf_counter() < start + SECONDS_A_ROUND:
            await table.move()

    cpu, before = (await serving.order("usage"))["cpu"], totals(tables)["moves"]
    start = time.perf_counter()
    await asyncio.gather(*map(play, tables))
    seconds, moves = time.perf_counter() - start, totals(tables)["moves"] - before
    return moves / seconds, ((await serving.order("usage"))["cpu"] - cpu) / moves * 1e6


async def speed():
    update = await typical_update()
    async with server("serve_tables") as ours, server("serve_a_bare_relay", update) as bare:
        relays = [await bare.relayed_table() for _ in range(BUSY_TABLES)]
        games = await ours.tables(BUSY_TABLES)
        rounds = [
            (*await flat_out(ours, games), *await flat_out(bare, relays)) for _ in range(ROUNDS)
        ]
    rate, cpu, bare_rate, bare_cpu = map(median, zip(*rounds, strict=True))
    print(f"Moves a second: {rate:,.0f}; bare {bare_rate:,.0f}; {rate / bare_rate:.2f}× (≥ 0.3×)")
    print(f"Server CPU a move: {cpu:.0f} µs; bare {bare_cpu:.0f} µs; {cpu / bare_cpu:.1f}×")
    counts = totals(games)
    each = {name: count / counts["moves"] for name, count in counts.items()}
    print(
        f"A move is {each['answers']:.2f} messages in and {each['messages']:.2f} out, of "
        f"{counts['bytes'] / counts['messages']:.0f} bytes; bare 1 and 4, of {len(update)}. "
        f"{each['rounds passed']:.0%} of moves are Nope rounds that everyone passes."
    )


async def a_move_a_second(name, serving, tables):
    rng, delays = Random(0), []

    async def play(table, offset):
        for second in range(CROWDED_SECONDS):
            await asyncio.sleep(start + offset + second - time.perf_counter())
            delays.append(1000 * await table.move())

    cpu, start = (await serving.order("usage"))["cpu"], time.perf_counter()
    await asyncio.gather(*(play(table, rng.random()) for table in tables))
    seconds, usage = time.perf_counter() - start, await serving.order("usage")
    print(
        f"{name}: {len(delays) / seconds:.0f} moves a second reach all four in "
        f"{median(delays):.1f} ms, p99 {quantiles(delays, n=100)[-1]:.1f} ms (≤ 50), worst "
        f"{max(delays):.0f} ms; peak {usage['peak_mib']:.0f} MiB (< 250); "
        f"{(usage['cpu'] - cpu) / seconds:.0%} of a core"
    )


async def crowd():
    async with server("serve_tables") as ours:
        tables = await ours.tables(CROWDED_TABLES)
        await a_move_a_second(f"{CROWDED_TABLES} tables", ours, tables)
    async with server("serve_a_bare_relay", await typical_update()) as bare:
        tables = [await bare.relayed_table() for _ in range(CROWDED_TABLES)]
        await a_move_a_second("Bare relay", bare, tables)


async def memory():
    async def finish_tables(numbers):
        for number in numbers:
            table = await (ours.table("roulette", 2) if number % 50 else ours.table())
            while not table.over:
                await table.move()
            await table.leave()

    async with server("serve_tables") as ours:
        for done in range(1000, FINISHED_TABLES + 1, 1000):
            numbers = iter(range(1000))
            await asyncio.gather(*(finish_tables(numbers) for _ in range(AT_ONCE)))
            usage = await ours.order("usage")
            print(
                f"After {done:,} finished tables: {usage['mib']:.1f} MiB, "
                f"{usage['objects']:,} objects, {usage['tables']} tables in memory",
                flush=True,
            )


if __name__ == "__main__":
    sections = {"speed": speed, "crowd": crowd, "memory": memory}
    if set(sys.argv[1:]) - set(sections):
        sys.exit(__doc__)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.set_threshold(100_000)  # or the clients' pauses would be counted as the server's
    for name in sys.argv[1:] or sections:
        asyncio.run(sections[name]())
