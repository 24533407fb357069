"""Kills real hosts, servers and clients in mid-game, and checks that nothing is lost. Linux only.

python -m tools.drills.kills [--kills 200] [--tables 3] [--seed S]
"""

import argparse
import asyncio
import os
import random
import signal
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from exploding_tui.common.waiting import first_of
from exploding_tui.storage.tables import TableFolder
from tools.drills.commands import (
    PATIENCE,
    Commands,
    check_histories,
    check_nothing_is_lost,
)
from tools.drills.spectator import Spectator
from tools.drills.witness import testimony
from tools.harness.hosting import free_port

VICTIMS = ("client", "client", "client", "server", "server", "host", "host and server")
_NO_STAND_INS = ("--nope-seconds", 0, "--away-seconds", 3600)


class Game:
    """One game of Party, from `host` to each player's history."""

    def __init__(self, commands, folder, names, rng):
        self.killed = Counter()
        self._commands, self._rng = commands, rng
        self._hosts_home = folder / "host"
        self._homes = [folder / name for name in names]
        self._clients = {}

    async def play(self, victims, *rules):
        """It takes from `victims` for as long as the game lasts, and gives the game's record."""
        seats = ",".join("open" for _ in self._homes)
        listen = ("--host", "127.0.0.1", "--port", free_port(), "--ssh-port", "off")
        await self._host("party", *rules, "--seats", seats, *listen, *_NO_STAND_INS)
        self._link, _ = await self._hosting.prints("http://")
        self._clients = {home: await self._commands.join(home, self._link) for home in self._homes}
        self._spectator = Spectator(self._link)
        await first_of(self._kill_until_the_end(victims), self._spectator.watch(), self._rejoin())
        record = check_histories(self._homes)
        check_nothing_is_lost(record, self._seen())
        return record

    async def _kill_until_the_end(self, victims):
        while await self._a_random_moment() and victims:
            victim = victims.pop()
            await (self._kill_a_client() if victim == "client" else self._kill_the_table(victim))
            self.killed[victim] += 1
        await self._until(lambda: self._spectator.over)
        await self._hosting.ending()
        for client in self._clients.values():
            await client.ending()

    async def _rejoin(self):
        """A `join` that starts while the server is down says so and exits. Its user tries again."""
        while True:
            await asyncio.sleep(0.1)
            for home, client in self._clients.items():
                gave_up = client.process.returncode == 2 and len(client.lines) == 1
                if gave_up and self._spectator.connected:
                    self._clients[home] = await self._commands.join(home, self._link)

    async def _a_random_moment(self):
        """Mostly a few events on, and sometimes while the last victim is coming back."""
        spectator, rng = self._spectator, self._rng
        if self.killed and rng.random() < 0.15:
            await asyncio.sleep(rng.uniform(0, 1))
        else:
            wanted = spectator.version + rng.randint(1, 6)
            await self._until(lambda: spectator.over or spectator.version >= wanted)
            await asyncio.sleep(rng.uniform(0, 0.005))
        return not spectator.over

    async def _kill_a_client(self):
        home = self._rng.choice(self._homes)
        self._clients[home].kill()
        await self._clients[home].ending()
        self._clients[home] = await self._commands.join(home, self._link)

    async def _kill_the_table(self, victim):
        await self._hosting.prints("http://")
        host = self._hosting.process.pid
        with suppress(FileNotFoundError, ProcessLookupError):  # the game has just ended
            servers = Path(f"/proc/{host}/task/{host}/children").read_text().split()
            for server in servers if "server" in victim else ():
                os.kill(int(server), signal.SIGKILL)
        if "host" in victim:
            self._hosting.kill()
        await self._hosting.ending()
        await self._until(lambda: not self._spectator.connected)
        # Before the restart, or a player could hide a loss by making the same move again.
        seen, code = self._seen(), self._link.rpartition("/")[2]
        saved = TableFolder(self._hosts_home / "tables" / code).open_game(1).record
        check_nothing_is_lost(saved, seen)
        await self._host("--resume")

    async def _host(self, *arguments):
        self._hosting = await self._commands.start(self._hosts_home, "host", *arguments, "--plain")

    def _seen(self):
        watched = [(None, log) for log in self._spectator.logs]
        return watched + [seen for home in self._homes for seen in testimony(home)]

    async def _until(self, condition):
        assert await self._spectator.waiter.until(condition, PATIENCE), "the table is stuck"

    def last_words(self):
        printed = {"host": self._hosting} | {home.name: c for home, c in self._clients.items()}
        return "".join(f"\n  {name}: {running.lines[-3:]}" for name, running in printed.items())


async def drill(kills, tables, rng):
    victims = rng.choices(VICTIMS, k=kills)
    killed, games = Counter(), Counter()

    async def one_game_after_another():
        while victims and games.total() < kills:
            with TemporaryDirectory() as folder:
                async with Commands() as commands:
                    game = Game(commands, Path(folder), ("Ann", "Bob", "Cy"), rng)
                    try:
                        outcome = f"{len((await game.play(victims)).moves)} moves, all kept"
                        games["passed"] += 1
                    except (AssertionError, TimeoutError) as error:
                        outcome = f"FAILED: {error!r}{game.last_words()}"
                        games["failed"] += 1
            killed.update(game.killed)
            print(f"A game with {game.killed.total()} kills: {outcome}", flush=True)

    start = time.monotonic()
    await asyncio.gather(*(one_game_after_another() for _ in range(tables)))
    print(f"{killed.total()} kills in {time.monotonic() - start:.0f} s: {dict(killed)}")
    print(f"{games['passed']} passed, {games['failed']} failed")
    return games["failed"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--tables", type=int, default=3, help="how many games at once")
    parser.add_argument("--seed", help="chooses the victims, but not the moments")
    given = parser.parse_args()
    raise SystemExit(bool(asyncio.run(drill(given.kills, given.tables, random.Random(given.seed)))))
