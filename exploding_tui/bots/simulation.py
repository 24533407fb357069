"""Many games between named bots, on several cores."""

import os
import signal
import sys
from collections import Counter, deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import active_children, get_context, parent_process
from threading import Thread

from msgspec import Struct

from exploding_tui.bots.arena import play_rotated
from exploding_tui.bots.custom import kept_from_the_terminal
from exploding_tui.bots.protocol import BotError
from exploding_tui.bots.roster import make_bot
from exploding_tui.engine import Rules

_BATCH = 25
_MOST_JOBS_ON_WINDOWS = 61

Wins = Counter[int | None]
"""Games won by the index of each bot. None counts the solo games that were lost."""


class Contest(Struct, frozen=True):
    rules: Rules
    bots: tuple[str, ...]
    seed: str

    def play(self, games: range) -> Wins:
        with kept_from_the_terminal():
            return Counter(
                play_rotated(self.rules, [make_bot(name) for name in self.bots], self.seed, game)
                for game in games
            )


def available_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def simulate(contest: Contest, games: int, jobs: int) -> Iterator[Wins]:
    """The wins of each batch, in order. A game depends only on the seed and its number."""
    batches = (range(start, min(start + _BATCH, games)) for start in range(0, games, _BATCH))
    jobs = min(jobs, -(-games // _BATCH))
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    if jobs <= 1:
        yield from map(contest.play, batches)
        return
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _set_up_worker)
    running: deque[Future[Wins]] = deque()
    try:
        for batch in batches:
            running.append(_submit_uninterrupted(pool, contest, batch))
            if len(running) > 2 * jobs:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    except BrokenProcessPool as error:
        raise BotError(f"a process died while playing {', '.join(contest.bots)}") from error
    finally:
        if running:
            for worker in active_children():
                worker.terminate()
        pool.shutdown()


def _set_up_worker() -> None:
    if sys.__stderr__:
        os.dup2(2, 1)  # a bot may print as late as the worker's exit

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    Thread(target=watch, daemon=True).start()


def _submit_uninterrupted(
    pool: ProcessPoolExecutor, contest: Contest, games: range
) -> Future[Wins]:
    """A worker started here inherits the blocked signal, so Ctrl+C is left to the parent."""
    if not hasattr(signal, "pthread_sigmask"):
        return pool.submit(contest.play, games)
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        return pool.submit(contest.play, games)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
