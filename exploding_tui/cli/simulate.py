"""exploding-tui simulate"""

import re
import secrets
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import click
from rich.cells import chop_cells

from exploding_tui.analysis.intervals import wilson_interval
from exploding_tui.bots.arena import GameResult
from exploding_tui.bots.roster import LEVELS, make_bot
from exploding_tui.bots.simulation import Contest, Wins, available_cores, outcomes, simulate
from exploding_tui.cli.options import (
    MODES_HELP,
    GameOptions,
    game_options,
    list_option,
    value_option,
)
from exploding_tui.cli.terminal import json_option, print_json, print_table, tallied
from exploding_tui.common.errors import BadInput, counted, printable, reason, unknown
from exploding_tui.common.text import NAME_WIDTH, parse_count, parse_seed, parse_word
from exploding_tui.engine.modes import MODES
from exploding_tui.engine.record import Record, Seat
from exploding_tui.match.lineup import label_of, parse_seats
from exploding_tui.storage.game_file import dump_game

_GAMES, _RUNS = 1000, 100
_CAMPAIGN_HELP = "With campaign as the MODE, one bot plays the duels of whole runs."
_SAVED = re.compile(r"\d+-(seat\d+-.+-won|lost)\.json")


class SavedGames:
    """It makes the folder, and refuses one in which another run's games would mix with these."""

    def __init__(self, folder: str, contest: Contest, games: int) -> None:
        if not folder.strip():
            raise BadInput("--save needs the name of a folder")
        self._contest, self._digits = contest, len(str(games))
        self._folder = Path(folder)
        with self._explained():
            self._folder = self._folder.expanduser()
            if self._folder.is_file():
                raise self._refusal("it is a file, so name a folder")
            self._folder.mkdir(parents=True, exist_ok=True)
            taken = any(_SAVED.fullmatch(path.name) for path in self._folder.iterdir())
        if taken:
            raise self._refusal("it already holds saved games, so name another folder")

    def keep(self, outcome: GameResult) -> None:
        bots = [self._contest.bots[index] for index in outcome.seating]
        record = Record(
            rules=self._contest.rules,
            seed=outcome.seed,
            seats=tuple(Seat(_name(bot, seat), bot) for seat, bot in enumerate(bots, 1)),
            label=label_of(self._contest.rules),
            moves=outcome.moves,
            digest=outcome.digest,
        )
        seat = outcome.winning_seat
        result = "lost" if seat is None else f"seat{seat}-{_short(bots[seat - 1])}-won"
        path = self._folder / f"{outcome.game + 1:0{self._digits}}-{result}.json"
        with self._explained():
            _create(path, dump_game(record) + "\n")

    def _refusal(self, why: str) -> BadInput:
        return BadInput(f"cannot save games in '{printable(str(self._folder))}': {why}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, RuntimeError) as error:  # the second is for an unknown ~user
            raise self._refusal(reason(error)) from error


def _create(path: Path, text: str) -> None:
    """It replaces no file, and neither Ctrl+C nor a full disk leaves half of one."""
    file = path.open("x", encoding="utf-8")
    try:
        with file:
            file.write(text)
    except BaseException:
        path.unlink()
        raise


def _short(bot: str) -> str:
    return bot.rpartition(":")[2]


def _name(bot: str, seat: int) -> str:
    """Such as `Careful 2`. The seat's number keeps equal bots apart."""
    short = _short(bot)
    return f"{chop_cells(short[0].upper() + short[1:], NAME_WIDTH - len(' 10'))[0]} {seat}"


@click.command("simulate", epilog=f"{MODES_HELP} {_CAMPAIGN_HELP}")
@game_options
@list_option("--seats", required=True, metavar="BOTS", help="Such as hard,random.")
@value_option("--games", metavar="N", help=f"The default is {_GAMES}, or {_RUNS} runs.")
@value_option("--kit", metavar="K", help="For the campaign. The default is the first.")
@value_option("--stake", metavar="N", help="For the campaign. The default is 1.")
@value_option("--seed", metavar="S", help="The same seed gives the same result.")
@value_option("--jobs", metavar="N", help="Processes. The default is one a core.")
@value_option("--save", metavar="DIR", help="Keep each game there, as a file to replay.")
@json_option
def command(
    seats: str,
    games: str | None,
    kit: str | None,
    stake: str | None,
    seed: str | None,
    jobs: str | None,
    save: str | None,
    as_json: bool,
    **game: Any,
) -> None:
    """Play many games between bots, and print their win rates."""
    bots = _bots(seats)
    options = GameOptions(**game)
    mode = options.mode and parse_word(options.mode, (*MODES, "campaign"), "mode")
    seed = secrets.token_hex(8) if seed is None else parse_seed(seed)
    usual = _RUNS if mode == "campaign" else _GAMES
    total = usual if games is None else parse_count(games, "--games", 1, 10**9)
    processes = available_cores() if jobs is None else parse_count(jobs, "--jobs", 1, 256)
    if mode == "campaign":
        from exploding_tui.cli.simulate_campaign import simulate_runs

        _check_a_run(bots, save, options)
        simulate_runs(bots[0], kit, stake, seed, total, processes, as_json)
        return
    if kit is not None or stake is not None:
        raise BadInput("--kit and --stake go with `simulate campaign`")
    contest = Contest(options.rules(len(bots)), bots, seed)
    if save is None:
        batches = simulate(contest, total, processes)
    else:
        batches = _saving(contest, total, processes, SavedGames(save, contest, total))
    _report(contest, tallied(batches, total), total, as_json)


def _check_a_run(bots: tuple[str, ...], save: str | None, game: GameOptions) -> None:
    if len(bots) > 1:
        raise BadInput("a run has its own rivals, so --seats names one bot, which plays for you")
    given = (game.rules_file, game.players, game.pile or None, game.hand or None, save)
    for flag, value in zip(
        ("--rules", "--players", "--pile", "--hand", "--save"), given, strict=True
    ):
        if value is not None:
            raise BadInput(f"{flag} is for single games, so `simulate campaign` does not take it")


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
