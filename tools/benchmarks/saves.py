"""Microseconds a save, over 25 games of 60 moves, beside other ways of writing.

The ways take turns, so that a busy disk slows them all alike.

python -m tools.benchmarks.saves
"""

import sqlite3
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from exploding_tui.engine import make_rules
from exploding_tui.engine.moves import DRAW
from exploding_tui.engine.replay import last_state
from exploding_tui.storage.documents import write_bytes
from exploding_tui.storage.folders import Folders
from exploding_tui.storage.store import Store
from tools.harness.games import dealt

GAMES, MOVES = 25, 60


def ours(stack, home, synchronous=None):
    record = dealt(make_rules("party"))
    state = last_state(record)
    store = stack.enter_context(Store(Folders(home, home)))
    if synchronous:
        store.database.read(f"PRAGMA synchronous = {synchronous}")
    games = [store.games.begin(record) for _ in range(GAMES)]
    return lambda game, count: games[game].save((DRAW,) * count, state)


def bare_update(stack, path):
    bare = stack.enter_context(closing(sqlite3.connect(path, isolation_level=None)))
    bare.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; CREATE TABLE t (a)")
    bare.executemany("INSERT INTO t VALUES (?)", [("",)] * GAMES)
    sql = "UPDATE t SET a = ? WHERE rowid = ?"
    return lambda game, count: bare.execute(sql, ("draw\n" * count, game + 1))


def whole_file(folder):
    return lambda game, count: write_bytes(folder / str(game), b"draw\n" * count)


def main():
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory()))
        ways = {
            "a save": ours(stack, home / "full"),
            "a save with synchronous=NORMAL": ours(stack, home / "normal", "NORMAL"),
            "a bare update in WAL mode": bare_update(stack, home / "bare.db"),
            "replacing a small file": whole_file(home / "files"),
        }
        times = {name: [] for name in ways}
        for count in range(1, MOVES + 1):
            for name, save in ways.items():
                for game in range(GAMES):
                    start = time.perf_counter()
                    save(game, count)
                    times[name].append((time.perf_counter() - start) * 1e6)
    for name, each in times.items():
        print(f"{name}: median {median(each):.0f} µs, slowest {max(each):.0f} µs")


if __name__ == "__main__":
    main()
