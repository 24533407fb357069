"""exploding-tui tournament"""

import secrets

import click

from exploding_tui.bots.roster import LADDER, make_bot, parse_bot
from exploding_tui.bots.simulation import available_cores, in_batches
from exploding_tui.bots.tournament import Tournament
from exploding_tui.cli.options import value_option
from exploding_tui.cli.terminal import json_option, print_json, print_table, tallied
from exploding_tui.common.errors import BadInput, counted, printable
from exploding_tui.common.text import folded, parse_count, parse_seed, parse_word, split_list
from exploding_tui.engine.modes import MODES, make_rules

_MOST_BOTS = 32


@click.command("tournament", epilog="A BOT is a level or module:Class. ladder is levels 1 to 8.")
@click.argument("words", nargs=-1, required=True, metavar="BOT...")
@value_option("--mode", metavar="M", default="party", help="The game that each pair plays.")
@value_option("--games", metavar="N", default="100", help="For each pair.")
@value_option("--seed", metavar="S", help="The same seed gives the same result.")
@value_option("--jobs", metavar="N", help="Processes. The default is one a core.")
@json_option
def command(
    words: tuple[str, ...], mode: str, games: str, seed: str | None, jobs: str | None, as_json: bool
) -> None:
    """Play each bot against each other, and print their ratings."""
    rules = make_rules(parse_word(mode, MODES, "mode"), players=2)
    seed = secrets.token_hex(8) if seed is None else parse_seed(seed)
    tournament = Tournament(rules, _field(words), seed)
    total = parse_count(games, "--games", 1, 10**7) * len(tournament.pairs)
    processes = available_cores() if jobs is None else parse_count(jobs, "--jobs", 1, 256)
    results = tallied(in_batches(tournament.bots, tournament.play, total, processes), total)
    placings, played = tournament.placings(results), results.total()
    if as_json:
        print_json({"games": played, "seed": seed, "bots": [each._asdict() for each in placings]})
        return
    stopped = f" (stopped early, of {total:,})" if played < total else ""
    click.echo(f"{counted(played, 'duel')} of {rules.mode}{stopped}, seed {printable(seed)}")
    rows = [
        [p.player, str(p.rating), "{} to {}".format(*p.interval), f"{p.wins:,} of {p.games:,}"]
        for p in placings
    ]
    print_table([["bot", "rating", "95% interval", "won"], *rows])


def _field(words: tuple[str, ...]) -> tuple[str, ...]:
    """A bot that is named twice plays once."""
    typed = split_list(",".join(words))
    groups = (LADDER if folded(word) == "ladder" else (parse_bot(word),) for word in typed)
    bots = tuple(dict.fromkeys(bot for group in groups for bot in group))
    if not 2 <= len(bots) <= _MOST_BOTS:
        raise BadInput(f"a tournament takes 2 to {_MOST_BOTS} different bots: try hard ladder")
    for bot in bots:
        make_bot(bot)
    return bots
