"""exploding-tui simulate"""

import secrets
import sys
from collections.abc import Generator
from contextlib import closing, suppress
from typing import Any

import click

from exploding_tui.analysis.intervals import wilson_interval
from exploding_tui.bots.roster import LEVELS, make_bot
from exploding_tui.bots.simulation import Contest, Wins, available_cores, outcomes, simulate
from exploding_tui.cli.game_options import MODES_HELP, GameOptions, game_options
from exploding_tui.cli.options import list_option, value_option
from exploding_tui.cli.saved_games import SavedGames
from exploding_tui.cli.terminal import json_option, print_json, print_table
from exploding_tui.common.errors import BadInput, counted, printable, unknown
from exploding_tui.common.text import parse_count, parse_seed
from exploding_tui.match.lineup import parse_seats


@click.command("simulate", epilog=MODES_HELP)
@game_options
@list_option("--seats", required=True, metavar="BOTS", help="Such as hard,random.")
@value_option("--games", default="1000", metavar="N", help="How many to play.")
@value_option("--seed", metavar="S", help="The same seed gives the same result.")
@value_option("--jobs", metavar="N", help="Processes. The default is one a core.")
@value_option("--save", metavar="DIR", help="Keep each game there, as a file to replay.")
@json_option
def command(
    seats: str,
    games: str,
    seed: str | None,
    jobs: str | None,
    save: str | None,
    as_json: bool,
    **game: Any,
) -> None:
    """Play many games between bots, and print their win rates."""
    bots = _bots(seats)
    rules = GameOptions(**game).rules(len(bots))
    contest = Contest(rules, bots, secrets.token_hex(8) if seed is None else parse_seed(seed))
    total = parse_count(games, "--games", 1, 10**9)
    processes = available_cores() if jobs is None else parse_count(jobs, "--jobs", 1, 256)
    if save is None:
        batches = simulate(contest, total, processes)
    else:
        batches = _saving(contest, total, processes, SavedGames(save, contest, total))
    wins = Wins()
    hidden = not (sys.stderr and sys.stderr.isatty())
    bar = click.progressbar(range(total), file=sys.stderr, show_pos=True, hidden=hidden)
    with suppress(KeyboardInterrupt), closing(batches), bar:
        for batch in batches:
            wins += batch
            bar.update(batch.total())
    _report(contest, wins, total, as_json)


def _saving(
    contest: Contest, games: int, jobs: int, folder: SavedGames
) -> Generator[Wins, None, None]:
    with closing(outcomes(contest, games, jobs)) as played:
        for outcome in played:
            folder.keep(outcome)
            yield Wins([outcome.winner])


def _bots(text: str) -> tuple[str, ...]:
    bots = []
    for seat in parse_seats(text):
        if not seat.bot:
            raise BadInput(f"simulate takes only bots; {unknown('bot', seat.name, LEVELS)}")
        make_bot(seat.bot)
        bots.append(seat.bot)
    return tuple(bots)


def _report(contest: Contest, wins: Wins, asked: int, as_json: bool) -> None:
    games = wins.total()
    seats: list[dict[str, Any]] = [
        {
            "player": bot,
            "wins": wins[index],
            "win_rate": wins[index] / (games or 1),
            "interval": wilson_interval(wins[index], games),
        }
        for index, bot in enumerate(contest.bots)
    ]
    if as_json:
        print_json({"games": games, "seed": contest.seed, "seats": seats})
        return
    stopped = f" (stopped early, of {asked:,})" if games < asked else ""
    seed = printable(contest.seed)
    click.echo(f"{counted(games, 'game')}{stopped}, seats and neighbours varied, seed {seed}")
    rows = [
        [
            s["player"],
            f"{s['wins']:,}",
            f"{s['win_rate']:.1%}",
            "{:.1%}-{:.1%}".format(*s["interval"]),
        ]
        for s in seats
    ]
    print_table([["bot", "wins", "rate", "95% interval"], *rows])
