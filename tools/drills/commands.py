"""The real command in processes of its own, and what it leaves in a player's history."""

import asyncio
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from exploding_tui.common.waiting import Waiter
from exploding_tui.engine.events import redact
from exploding_tui.engine.replay import is_finished, replay
from exploding_tui.storage.folders import Folders
from exploding_tui.storage.store import Store
from tools.drills import witness

CHECKOUT = Path(__file__).parents[2]
PATIENCE = 45


class Commands:
    """Whatever is still running at the end is killed."""

    def __init__(self):
        self._started = []

    async def start(self, home, *arguments, under=()):
        process = await asyncio.create_subprocess_exec(
            *(*under, sys.executable, "-m", "exploding_tui", *map(str, arguments)),
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            cwd=CHECKOUT,
            env=os.environ | {"EXPLODING_TUI_HOME": str(home), "PYTHONUNBUFFERED": "1"},
        )
        self._started.append(Running(process))
        return self._started[-1]

    async def join(self, home, link, under=()):
        """The player is named after their folder."""
        arguments = ("join", link, "--name", home.name, "--bot", witness.NAME)
        return await self.start(home, *arguments, under=under)

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for running in self._started:
            running.kill()
            await running.ending()


class Running:
    def __init__(self, process):
        self.process = process
        self.lines = []
        self._times = []
        self._waiter = Waiter()
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        async for line in self.process.stdout:
            self.lines.append(line.decode().rstrip())
            self._times.append(time.monotonic())
            self._waiter.wake()

    async def prints(self, words):
        """The first line that has them, and when it came."""

        def found():
            printed = zip(self.lines, self._times, strict=True)
            return next(((line, at) for line, at in printed if words in line), None)

        assert await self._waiter.until(found, PATIENCE), f"no {words!r} in {self.lines[-5:]}"
        return found()

    def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()

    async def ending(self, seconds=PATIENCE):
        """Its exit status."""
        await asyncio.wait_for(asyncio.shield(self._reading), seconds)
        assert not any("Traceback" in line for line in self.lines), "\n".join(self.lines)
        return await self.process.wait()


def history(home):
    with Store(Folders(home, home)) as store:
        return [store.games.open(game.id).record for game in store.games.all()]


def check_nothing_is_lost(record, seen):
    """Each of `seen` is a seat, or None for a spectator, and the events that it was shown."""
    happened = [event for _, events in replay(record) for event in events]
    for seat, events in seen:
        kept = [redact(event, seat) for event in happened[: len(events)]]
        assert kept == list(events), f"seat {seat} saw {len(events)} events, not all of them kept"


def check_histories(homes):
    """Each holds one finished game, the same one, from the seat that its player always had."""
    records = []
    for home in homes:
        games = history(home)
        assert len(games) == 1, f"{home.name}'s history has {len(games)} games"
        record, seen = games[0], witness.testimony(home)
        assert is_finished(record)
        (seat,) = (number for number, seat in enumerate(record.seats, 1) if seat.name == home.name)
        assert {number for number, _ in seen} == {seat}, f"{home.name} changed seats"
        check_nothing_is_lost(record, seen)
        records.append(record)
    assert len({(record.seed, record.moves) for record in records}) == 1
    return records[0]
