"""Inference on a game of peeks and secret insertions, beside one a tenth of the size.

python -m tools.benchmarks.inference

Limits: 20x the cost of the small game, and 100 ms for a key.
"""

import asyncio
import gc
from functools import partial
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from time import perf_counter
from timeit import repeat

from exploding_tui.bots.learned.memory import remembered
from exploding_tui.coach.executor import SubprocessExecutor
from exploding_tui.narration.meter import insights
from exploding_tui.narration.narrator import Narrator
from exploding_tui.narration.story import gist, story
from exploding_tui.storage.folders import Folders
from exploding_tui.storage.store import Store
from exploding_tui.ui.app import ExplodingApp
from exploding_tui.ui.kit.requests import Watch
from tools.harness.games import seen_by
from tools.harness.large_games import peeks_and_plants

KEYS = ["end", "left", "right", "v", "left", "v", "left", "v", "v", "home"]


def best(task):
    return min(repeat(task, number=1, repeat=5))


async def slowest_key(record):
    """From a key's arrival until the screen has been refreshed, with the executor at work."""
    with TemporaryDirectory() as folder:
        store = Store(Folders(Path(folder), Path(folder)))
        app = ExplodingApp(store, SubprocessExecutor(), Watch(record))
        gc.freeze()  # as `launch` does
        async with app.run_test(size=(140, 45)) as pilot:
            await pilot.pause()
            times = []
            for key in KEYS * 2:
                start, painted = perf_counter(), asyncio.Event()
                await app.screen.run_action(app.screen.active_bindings[key].binding.action)
                app.screen.call_after_refresh(painted.set)
                await painted.wait()
                times.append(perf_counter() - start)
            return max(times)


def measure(scale):
    """The mean over a few games, since one small game may have no insertion to follow."""
    games = [measure_game(peeks_and_plants(scale, seed)) for seed in "12345"]
    return {name: mean(game[name] for game in games) for name in games[0]}


def measure_game(record):
    narrator = Narrator(record.names)
    return {
        "story": best(partial(story, record, narrator)),
        "a seat's every moment": best(partial(insights, record, 1)),
        "hard's reading, from nothing": best(partial(remembered, None, *seen_by(record, 1))),
        "History's preview": best(partial(gist, record, narrator)),
        "slowest replay key": asyncio.run(slowest_key(record)),
    }


def main():
    small, large = map(measure, (1, 10))
    for name in small:
        times = " | ".join(f"{size[name] * 1000:,.1f} ms" for size in (small, large))
        ratios = f"{large[name] / small[name]:.1f}x"
        print(f"| {name} | {times} | {ratios} |")


if __name__ == "__main__":
    main()
