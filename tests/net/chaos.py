"""Games in bad weather. `python -m tests.net.chaos 2000` plays that many seeds."""

import asyncio
import random
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from exploding_tui.engine.modes import Choices
from exploding_tui.engine.moves import NOPE, PASS
from exploding_tui.engine.replay import replay
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import Clocks
from tests.net.clock import on_fake_clock
from tests.net.party import NAMES, Guest, Party, small_game
from tests.net.wires import Wire
from tools.harness.games import seen_by

_PILE = {"nope": 4, "future": 1, "attack": 2, "favor": 2, "skip": 1, "defuse": 1, "duck": 3}
_PATIENT = Clocks(nope=0, away=3600)


class Reveller(Guest):
    """It plays at random, and is quick with a Nope."""

    def __init__(self, storm, name, **options):
        super().__init__(storm.party, name, **options)
        self._storm = storm
        self.play_on(self._choose)

    async def think(self):
        await asyncio.sleep(self._storm.rng.choice([0, 0, 0.01, 0.3, 2, 5]))

    def _choose(self, ask):
        rng = self._storm.rng
        move = NOPE if NOPE in ask.legal and rng.random() < 0.6 else rng.choice(ask.legal)
        self._storm.chosen.add((ask.seat, ask.id, move))
        return move


class Storm:
    def __init__(self, seed, folder):
        rng = self.rng = random.Random(seed)
        players = rng.randint(2, 4)
        game = small_game(players, deal=2, pile=_PILE, nope=1, defuse=1)
        game = Choices(mode="party", players=players) if seed % 8 == 7 else game
        game = Choices(mode="mayhem", players=players) if seed % 8 == 3 else game
        self._bots = ["normal"] * rng.randint(0, players - 2)
        self._people = players - len(self._bots)
        self._clocks = rng.choice([_PATIENT, _PATIENT, Clocks(), Clocks(1, 3, 5)])
        only = rng.random() < 0.5
        self.party = Party(
            folder, game, self._bots, only, first_seed=str(seed), clocks=self._clocks
        )
        self.chosen, self.tally = set(), Counter()
        self._guests, self._seen = [], []

    async def play(self):
        for name in (*NAMES[: self._people], "Eve"):
            self._guests.append(await self._arrive(name))
        self._guests[0].client.send(wire.Start())
        await asyncio.sleep(0.1)
        self.party.new_wire = lambda: Wire(self._weather, self._delay)
        for line in self.party.wires:
            line.weather, line.delay = self._weather, self._delay
        async with asyncio.timeout(_PATIENT.away - 1):  # so that no stand-in hides a stall
            while not all(guest.results for guest in self._guests):
                await asyncio.sleep(self.rng.expovariate(1 / 8))
                await self._mischief()
                if self.rng.random() < 0.5:
                    await self._progress()
                assert not [guest.error for guest in self._guests if guest.error]
        await asyncio.sleep(1)
        self.party.check_connections()
        self._check()

    async def _progress(self):
        """More mischief could shake a stalled table loose, and so hide the stall."""
        await asyncio.sleep(3)
        before = max(len(guest.log) for guest in self._guests)
        while not any(guest.results or len(guest.log) > before for guest in self._guests):
            await asyncio.sleep(1)

    async def _arrive(self, name):
        guest = Reveller(self, name, watch=name == "Eve")
        guest.name = name
        await asyncio.sleep(0.1)
        return guest

    def _delay(self):
        return self.rng.choice([0.001, 0.01, 0.01, 0.15, 0.15, 1])

    def _weather(self, line, receiver, message):
        luck = self.rng.random()
        if luck < 0.01:
            self.tally["cut"] += 1
            line.cut()
        if luck > 0.95:
            self.tally["repeated"] += 1
            return [message, message]
        return [message]

    async def _mischief(self):
        rng, party = self.rng, self.party
        guest = rng.choice(self._guests)
        what = rng.choice(["drop", "drop", "silence", "client restart", "server restart"])
        if what == "client restart" and (guest.name == "Eve" or guest.results):
            return
        self.tally[what] += 1
        self.tally[f"in {guest.view.phase}"] += 1
        match what:
            case "drop":
                guest.wire.cut()
            case "silence":
                guest.wire.go_silent(rng.uniform(2, 6), rng.uniform(2, 6))
            case "client restart":
                await self._restart(guest)
            case "server restart":
                party.kill()
                await asyncio.sleep(rng.uniform(0, 5))
                party.restart()

    async def _restart(self, guest):
        """A first connection that fails is not retried, so its user runs the command again."""
        at, before = self._guests.index(guest), guest
        self._seen.append((at + 1, guest.log))
        while guest is before or not (guest.room and (guest.update or guest.results)):
            guest.kill()
            guest = await self._arrive(guest.name)
            await asyncio.sleep(5)
        self._guests[at] = guest

    def _check(self):
        record = self.party.saved_game()
        for seat, guest in zip([*range(1, self._people + 1), None], self._guests, strict=True):
            (result,) = guest.results
            assert (result.record.moves, result.seat) == (record.moves, seat)
            assert guest.update is None or (guest.view, guest.log) == seen_by(record, seat)
        for seat, log in self._seen:
            assert log == seen_by(record, seat)[1][: len(log)]
        if self._clocks == _PATIENT:
            self._check_who_moved(record)

    def _check_who_moved(self, record):
        """No bot stood in, so each move is the answer that its own seat gave to that very ask."""
        answers = {(seat, (ask % 1_000_000 - seat) // 10, move) for seat, ask, move in self.chosen}
        states, asked_at = [state for state, _ in replay(record)], 0
        for number, (state, move) in enumerate(zip(states, record.moves, strict=False)):
            if move != PASS and state.to_act <= self._people:
                assert (state.to_act, asked_at, move) in answers
            if move == NOPE:
                self.tally["races"] += sum(a[1:] == (asked_at, NOPE) for a in answers) > 1
            if move != PASS or len(state.waiting) == 1:
                asked_at = number + 1


@on_fake_clock
async def weather(seed):
    """Gives a count of what the game went through."""
    random.seed(seed)  # a client's back-off draws on it
    with TemporaryDirectory() as folder:
        storm = Storm(seed, Path(folder))
        await storm.play()
    return storm.tally


if __name__ == "__main__":
    total = Counter()
    for seed in range(*map(int, sys.argv[1:])):
        try:
            total += weather(seed) + Counter(games=1)
        except (AssertionError, TimeoutError) as error:
            total["failed"] += 1
            print(f"seed {seed}: {error!r}")
    print(", ".join(f"{what}: {count:,}" for what, count in sorted(total.items())))
    sys.exit(bool(total["failed"]))
