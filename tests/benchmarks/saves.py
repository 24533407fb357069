"""Microseconds a save, with 250 games taking turns, beside a bare SQLite update in WAL mode.

python -m tests.benchmarks.saves
"""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from exploding_tui.engine import make_rules
from exploding_tui.engine.moves import DRAW
from exploding_tui.engine.replay import last_state
from exploding_tui.storage.folders import Folders
from exploding_tui.storage.store import Store
from tests.games import dealt

TABLES, MOVES = 250, 60


def microseconds(save):
    rounds = []
    for count in range(1, MOVES + 1):
        start = time.perf_counter()
        for table in range(TABLES):
            save(table, count)
        rounds.append((time.perf_counter() - start) / TABLES * 1e6)
    return median(rounds)


def ours(home):
    record = dealt(make_rules("party"))
    state = last_state(record)
    with Store(Folders(home, home)) as store:
        games = [store.games.begin(record) for _ in range(TABLES)]
        return microseconds(lambda table, count: games[table].save((DRAW,) * count, state))


def baseline(home):
    with closing(sqlite3.connect(home / "bare.db", isolation_level=None)) as bare:
        bare.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; CREATE TABLE t (a)")
        bare.executemany("INSERT INTO t VALUES (?)", [("",)] * TABLES)
        sql = "UPDATE t SET a = ? WHERE rowid = ?"
        return microseconds(lambda table, count: bare.execute(sql, ("draw\n" * count, table + 1)))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        print(
            f"a save: {ours(Path(folder)):.0f} µs; a bare update: {baseline(Path(folder)):.0f} µs"
        )
