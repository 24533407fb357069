"""Measure the campaign's balance. Each run is added to a file, so stopping loses nothing.

python -m tools.campaign_balance [--runs 72] [--seed S] [--only WORD]
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import click
import msgspec

from exploding_tui.analysis.intervals import wilson_interval
from exploding_tui.bots import Bot
from exploding_tui.bots.roster import make_bot
from exploding_tui.bots.simulation import available_cores
from exploding_tui.engine import AnyEvent, Move, View
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.moves import DRAW, PASS
from exploding_tui.play.campaign.chooser import choose_rewards_blindly, choose_well
from exploding_tui.play.campaign.content import BOSSES, KITS, STAKES
from exploding_tui.play.campaign.reducer import new_run, options
from exploding_tui.play.campaign.run import Run, RunChoice
from exploding_tui.play.campaign.simulation import play_run


class OnlyDraws:
    def choose(self, view: View, events: Sequence[AnyEvent], rng: Random) -> Move:
        return next((move for move in (DRAW, PASS) if move in view.legal), rng.choice(view.legal))


class PlaysEverything:
    def choose(self, view: View, events: Sequence[AnyEvent], rng: Random) -> Move:
        return rng.choice([move for move in view.legal if move not in (DRAW, PASS)] or view.legal)


class Row(NamedTuple):
    bot: Callable[[], Bot]
    times: int
    """How many runs it gets, for each that was asked for."""
    stake: int = 1
    chooser: Callable[[Run], RunChoice] = choose_well


_PLANNER, BASELINE = partial(make_bot, "planner"), "`planner`"
_NORMAL = partial(make_bot, "normal")
ROWS = {
    "Only drawing": Row(OnlyDraws, 10),
    "Playing every card at once": Row(PlaysEverything, 10),
    "`normal`": Row(_NORMAL, 10),
    BASELINE: Row(_PLANNER, 5),
    "`planner`, with rewards at random": Row(_PLANNER, 1, chooser=choose_rewards_blindly),
    **{f"`planner` at stake {n}": Row(_PLANNER, 1, n) for n in range(2, len(STAKES) + 1)},
    # It is quick, so its runs can tell apart the stakes at which no more rivals think ahead.
    **{f"`normal` at stake {n}": Row(_NORMAL, 10, n) for n in range(2, 7)},
}


class Played(msgspec.Struct):
    row: str
    number: int
    kit: str
    won: bool
    charms: tuple[str, ...]
    bosses: list[tuple[str, bool]]
    decisions: int
    """In duels and between them, where there was more than one option."""


class Counting:
    def __init__(self, row: Row) -> None:
        self._row, self.decisions = row, 0

    def new_bot(self) -> Bot:
        self._bot = self._row.bot()
        return self

    def choose(self, view: View, events: Sequence[AnyEvent], rng: Random) -> Move:
        self.decisions += len(view.legal) > 1
        return self._bot.choose(view, events, rng)

    def between_duels(self, run: Run) -> RunChoice:
        self.decisions += len(options(run)) > 1
        return self._row.chooser(run)


def play(seed: str, job: tuple[str, int]) -> Played:
    """The kits take turns, and every row has the same seeds."""
    name, number = job
    kit, player = [*KITS][number % len(KITS)], Counting(ROWS[name])
    start = new_run(f"{seed}/{number}", kit, ROWS[name].stake)
    run = play_run(start, player.new_bot, player.between_duels)
    bosses = [(step.name, bool(step.won)) for step in run.path if step.what == "boss"]
    return Played(name, number, kit, run.won, run.charms, bosses, player.decisions)


def tables(runs: list[Played]) -> Iterator[str]:
    baseline = [run for run in runs if run.row == BASELINE]
    wins = [run for run in baseline if run.won]
    yield from _table("who plays", ROWS, [(run.row, run.won) for run in runs])
    yield from _table("kit", KITS, [(run.kit, run.won) for run in baseline])
    yield from _table("boss", BOSSES, [duel for run in baseline for duel in run.bosses])
    if wins:
        held = Counter(charm for run in wins for charm in run.charms)
        shares = (f"{charm} {_share(count, len(wins))}" for charm, count in held.most_common(5))
        yield f"Most often in a winning run: {', '.join(shares)}"
        never = [
            name for name, charm in CHARMS.items() if charm.rarity != "boss" and not held[name]
        ]
        yield f"In no winning run: {', '.join(never) or 'none'}"
        yield f"Decisions in a winning run, median: {median(run.decisions for run in wins):g}"


def _table(title: str, names: Iterable[str], results: list[tuple[str, bool]]) -> Iterator[str]:
    by_name = defaultdict(list)
    for name, won in results:
        by_name[name].append(won)
    yield f"| {title} | played | won |\n|---|---|---|"
    for name in filter(by_name.__contains__, names):
        wins, played = sum(by_name[name]), len(by_name[name])
        yield f"| {name} | {played:,} | {_share(wins, played)} |"
    yield ""


def _share(count: int, of: int) -> str:
    low, high = wilson_interval(count, of)
    return f"{count / of:.1%} ({100 * low:.1f}-{100 * high:.1f})"


@click.command(help=__doc__)
@click.option("--runs", default=72, type=click.IntRange(0), help="For each of the slowest rows.")
@click.option("--seed", default="balance")
@click.option("--only", default="", help="Play only the rows whose names contain this.")
@click.option("--jobs", default=available_cores(), type=click.IntRange(1))
@click.option(
    "--keep-in", type=Path, help="The default is .balance/SEED.jsonl. Delete it after a change."
)
def main(runs: int, seed: str, only: str, jobs: int, keep_in: Path | None) -> None:
    path = keep_in or Path(".balance", f"{seed}.jsonl")
    path.parent.mkdir(exist_ok=True)
    with path.open("a+b", buffering=0) as file, ProcessPoolExecutor(jobs) as pool:
        played = msgspec.json.Decoder(Played).decode_lines(path.read_bytes())
        done = {(run.row, run.number) for run in played}
        wanted = [(name, n) for name, row in ROWS.items() for n in range(runs * row.times)]
        left = [job for job in wanted if job not in done and only in job[0]]
        # The rows grow together, so that a run that was stopped has something of each.
        left.sort(key=lambda job: job[1] / ROWS[job[0]].times)
        for run in pool.map(partial(play, seed), left):
            file.write(msgspec.json.encode(run) + b"\n")
            played.append(run)
    print(*tables(played), sep="\n")


if __name__ == "__main__":
    main()
