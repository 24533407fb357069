"""Many games between named bots, on several cores."""

import os
import signal
import sys
from collections import Counter, deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from multiprocessing import active_children, get_context, parent_process
from threading import Thread
from typing import TypeVar

from msgspec import Struct

from exploding_tui.bots.arena import GameResult, rotated_game
from exploding_tui.bots.protocol import BotError, kept_from_the_terminal
from exploding_tui.bots.roster import make_bot
from exploding_tui.engine import Rules

_BATCH = 25
_MOST_JOBS_ON_WINDOWS = 61

Result = TypeVar("Result")
Wins = Counter[int | None]
"""Games won by the index of each bot. None counts the solo games that were lost."""


class Contest(Struct, frozen=True):
    rules: Rules
    bots: tuple[str, ...]
    seed: str

    def play(self, games: range) -> Wins:
        with kept_from_the_terminal():
            return Counter(self._game(game).winner for game in games)

    def record(self, games: range) -> list[GameResult]:
        with kept_from_the_terminal():
            return [self._game(game) for game in games]

    def _game(self, game: int) -> GameResult:
        return rotated_game(self.rules, [make_bot(name) for name in self.bots], self.seed, game)


def available_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def simulate(contest: Contest, games: int, jobs: int) -> Generator[Wins, None, None]:
    """The wins of each batch, in order. A game depends only on the seed and its number."""
    return in_batches(contest.bots, contest.play, games, jobs)


def outcomes(contest: Contest, games: int, jobs: int) -> Generator[GameResult, None, None]:
    """The same games one by one, with their moves."""
    with closing(in_batches(contest.bots, contest.record, games, jobs)) as batches:
        for batch in batches:
            yield from batch


def in_batches(
    bots: Sequence[str], play: Callable[[range], Result], games: int, jobs: int, size: int = _BATCH
) -> Generator[Result, None, None]:
    """What `play` gives for each range of games, in order. The bots are named if one crashes."""
    batches = (range(start, min(start + size, games)) for start in range(0, games, size))
    jobs = min(jobs, -(-games // size))
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    if jobs <= 1:
        yield from map(play, batches)
        return
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _set_up_worker)
    running: deque[Future[Result]] = deque()
    try:
        for batch in batches:
            running.append(_submit_uninterrupted(pool, play, batch))
            if len(running) > 2 * jobs:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    except BrokenProcessPool as error:
        raise BotError(f"a process died while playing {', '.join(bots)}") from error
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
    pool: ProcessPoolExecutor, play: Callable[[range], Result], games: range
) -> Future[Result]:
    """A worker started here inherits the blocked signal, so Ctrl+C is left to the parent."""
    if not hasattr(signal, "pthread_sigmask"):
        return pool.submit(play, games)
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        return pool.submit(play, games)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
