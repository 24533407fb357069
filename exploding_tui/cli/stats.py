"""exploding-tui stats"""

import click
import msgspec

from exploding_tui.cli.stored import open_store
from exploding_tui.cli.terminal import json_option, print_json, print_table
from exploding_tui.coach.expectation import Expectation
from exploding_tui.coach.odds import odds
from exploding_tui.host.lineup import today
from exploding_tui.narration.listing import TALLY_COLUMNS, display_label, solo_line, tally_row
from exploding_tui.storage.statistics import Statistics, statistics


@click.command("stats")
@json_option
def command(as_json: bool) -> None:
    """Show games, wins and streaks by mode and by rival."""
    with open_store() as store:
        stats = statistics(store.games.all(), today())
        expectation = Expectation(store.key_values, stats.solo_rules)
        for key, rules in expectation.unsolved():
            expectation.solved(key, odds(rules).win_chance)
        expected = expectation.wins
    if as_json:
        _print_json(stats, expected)
    elif stats.overall.games:
        _print_text(stats, expected)
    else:
        click.echo("No games count yet. Practice games, puzzles and chosen seeds are left out.")


def _print_json(stats: Statistics, expected: float) -> None:
    groups = {"modes": stats.modes, "rivals": stats.rivals, "daily": stats.daily}
    solo = msgspec.to_builtins(stats.solo) | {"expected_wins": expected}
    print_json(msgspec.to_builtins(stats.overall) | msgspec.to_builtins(groups) | {"solo": solo})


def _print_text(stats: Statistics, expected: float) -> None:
    tallies = [
        ("All games", stats.overall),
        *((display_label(mode), tally) for mode, tally in stats.modes.items()),
        ("Daily", stats.daily),
        *((f"against {rival}", tally) for rival, tally in stats.rivals.items()),
    ]
    rows = [[name, *tally_row(tally)] for name, tally in tallies if tally.games]
    print_table([["", *TALLY_COLUMNS], *rows])
    if stats.solo.games:
        click.echo(solo_line(stats.solo, expected))
