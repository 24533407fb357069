"""exploding-tui puzzle"""

import click

from exploding_tui.cli.stored import open_store
from exploding_tui.cli.terminal import (
    has_terminal,
    json_option,
    plain_option,
    print_json,
    print_table,
)
from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import parse_count
from exploding_tui.match import lineup
from exploding_tui.play import kinds
from exploding_tui.play.progress import Progress, daily_puzzle
from exploding_tui.puzzles.catalogue import Puzzle, puzzles
from exploding_tui.storage.games import SavedGame
from exploding_tui.storage.store import Store


@click.command("puzzle")
@click.argument("number", required=False, metavar="[N]")
@click.option("--daily", is_flag=True, help="Today's puzzle, by the UTC date.")
@click.option("--solution", is_flag=True, help="Print how to win one that you have tried.")
@click.option("--list", "as_list", is_flag=True, help="List them all.")
@json_option
@plain_option
def command(
    number: str | None, daily: bool, solution: bool, as_list: bool, as_json: bool, plain: bool
) -> None:
    """Play puzzle N, or the next one at your level."""
    if daily and number is not None:
        raise BadInput("a number and --daily both name a puzzle: choose one")
    if as_list and (daily or solution or number is not None):
        raise BadInput("--list lists every puzzle, so it takes no number, --daily or --solution")
    if as_json and not as_list:
        raise BadInput("--json goes with --list")
    named = daily_puzzle(lineup.today()) if daily else None if number is None else _numbered(number)
    if as_list:
        _list(as_json)
    elif solution:
        _tell_the_solution(named)
    else:
        _play(named, plain)


def _numbered(text: str) -> Puzzle:
    number = parse_count(text.strip().lstrip("#"), "a puzzle's number", 1, len(puzzles()))
    return puzzles()[number - 1]


def _list(as_json: bool) -> None:
    with open_store() as store:
        progress = Progress(store.key_values)
    entries = [
        {
            "id": puzzle.id,
            "title": puzzle.title,
            "rating": puzzle.rating,
            "difficulty": puzzle.difficulty,
            "players": puzzle.record.rules.players,
            "solved": progress.has_solved(puzzle),
        }
        for puzzle in puzzles()
    ]
    if as_json:
        print_json(entries)
        return
    rows = (entry | {"solved": "yes" if entry["solved"] else "no"} for entry in entries)
    print_table([list(entries[0]), *([str(value) for value in row.values()] for row in rows)])
    click.echo(f"Your rating: {progress.rating}.")


def _tell_the_solution(puzzle: Puzzle | None) -> None:
    from exploding_tui.narration import solutions

    if puzzle is None:
        raise BadInput("--solution needs a puzzle: give its number, or --daily")
    with open_store() as store:
        if not Progress(store.key_values).has_tried(puzzle):
            raise BadInput(f"puzzle {puzzle.id} keeps its solution until you have played it out")
    solution = solutions.solution(puzzle.record)
    click.echo(f"{puzzle.title}: {puzzle.place}, rated {puzzle.rating}.")
    steps = (f"{n:>2}{mark:2}{move}. {sequel}".rstrip() for n, mark, move, sequel in solution.steps)
    click.echo("\n".join([*solution.opening, *steps, solutions.LEGEND, puzzle.lesson]))


def _play(named: Puzzle | None, plain: bool) -> None:
    def begin(store: Store) -> SavedGame:
        puzzle = named or Progress(store.key_values).at_your_level(lineup.today())
        return kinds.begin(store, puzzle.record)

    if plain or not has_terminal():
        from exploding_tui.cli.plain.local_game import play_plain

        with open_store(needs_games=False) as store:
            play_plain(store, begin(store), ())
    else:
        from exploding_tui.ui.kit.requests import Play
        from exploding_tui.ui.launch import launch

        launch(lambda store: Play(begin(store)))
