"""exploding-tui stats"""

import click
import msgspec
from msgspec.structs import replace

from exploding_tui.cli.options import value_option
from exploding_tui.cli.stored import open_store
from exploding_tui.cli.terminal import json_option, print_json, print_table
from exploding_tui.coach.expectation import Expectation
from exploding_tui.coach.lessons import LESSONS
from exploding_tui.coach.odds import odds
from exploding_tui.common.errors import BadInput, counted, listed, quoted
from exploding_tui.common.text import parse_name
from exploding_tui.narration.listing import (
    TALLY_COLUMNS,
    display_label,
    solo_line,
    tally_row,
)
from exploding_tui.play.daily import attendance
from exploding_tui.play.history import scorebook
from exploding_tui.play.streak import DaysPlayed
from exploding_tui.play.weak_spots import WeakSpots
from exploding_tui.storage.statistics import Scorebook, Statistics, Tally


@click.command("stats")
@value_option("--name", metavar="NAME", help="Only this person's games.")
@json_option
def command(name: str | None, as_json: bool) -> None:
    """Show games, wins and streaks by mode, by the rivals' level and by name."""
    with open_store() as store:
        book = scorebook(store)
        person = None if name is None else _known(parse_name(name), book)
        stats, days = book.statistics(person), attendance(store)
        missed = WeakSpots(store).most_missed()
        expectation = Expectation(store.key_values, stats.solo_rules)
        for key, rules in expectation.unsolved():
            expectation.solved(key, odds(rules).win_chance)
        expected = expectation.wins
    if as_json:
        everyones = {"names": msgspec.to_builtins(book.tallies()), "days_played": days._asdict()}
        lessons = [
            {"lesson": LESSONS[name].text, "idea": LESSONS[name].idea, "mistakes": count}
            for name, count in missed
        ]
        print_json(_document(stats, days, expected) | everyones | {"lessons": lessons})
        return
    _print_text(stats, expected)
    if days.days and not person:
        click.echo(f"Daily played: {days}.")
    if stats.daily.games:
        click.echo(f"The Daily's old deals: won {stats.daily.wins:,} of {stats.daily.games:,}.")
    for name, count in () if person else missed:
        practice = f"`exploding-tui puzzle --idea {LESSONS[name].idea}`"
        click.echo(f"Missed {counted(count, 'time')} lately: {LESSONS[name].text}. Try {practice}.")
    if len(book.names) > 1 and not person:
        click.echo()
        _print_tallies("name", list(book.tallies().items()))


def _known(name: str, book: Scorebook) -> str:
    if known := book.find(name):
        return known
    choice = f": choose {listed(book.names, 'or')}" if book.names else ""
    raise BadInput(f"no game of {quoted(name)} counts yet{choice}")


def _document(stats: Statistics, days: DaysPlayed, expected: float) -> dict[str, object]:
    daily = replace(stats.daily, streak=days.streak, best_streak=days.best_streak)
    groups = {"modes": stats.modes, "rivals": stats.rivals, "daily": daily}
    solo = msgspec.to_builtins(stats.solo) | {"expected_wins": expected}
    return {**msgspec.to_builtins(stats.overall), **msgspec.to_builtins(groups), "solo": solo}


def _print_text(stats: Statistics, expected: float) -> None:
    if not stats.overall.games:
        click.echo("No games count yet. Practice games, puzzles and chosen seeds are left out.")
        return
    tallies = [
        ("All games", stats.overall),
        *((display_label(mode), tally) for mode, tally in stats.modes.items()),
        *((f"against {rival}", tally) for rival, tally in stats.rivals.items()),
    ]
    _print_tallies("", tallies)
    if stats.solo.games:
        click.echo(solo_line(stats.solo, expected))


def _print_tallies(heading: str, tallies: list[tuple[str, Tally]]) -> None:
    rows = [[name, *tally_row(tally)] for name, tally in tallies if tally.games]
    print_table([[heading, *TALLY_COLUMNS], *rows])
