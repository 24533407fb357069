"""exploding-tui puzzle"""

from collections.abc import Callable

import click

from exploding_tui.cli.options import value_option
from exploding_tui.cli.stored import open_store
from exploding_tui.cli.terminal import (
    has_terminal,
    json_option,
    plain_option,
    print_json,
    print_table,
)
from exploding_tui.common.errors import BadInput
from exploding_tui.common.text import folded, parse_count, parse_word
from exploding_tui.play import kinds
from exploding_tui.play.daily import LEVELS, Level, results_on
from exploding_tui.play.progress import Progress, ideas_in_the_bank, with_idea
from exploding_tui.play.puzzle import DailyPuzzle, puzzle_game
from exploding_tui.puzzles.catalogue import Puzzle, puzzles
from exploding_tui.puzzles.ideas import IDEAS
from exploding_tui.storage.store import Store


@click.command("puzzle")
@click.argument("number", required=False, metavar="[N|LEVEL]")
@click.option("--daily", is_flag=True, help="Today's next puzzle, or its easy, medium or hard one.")
@value_option("--idea", metavar="IDEA", help="Only puzzles that turn on this. See --list.")
@click.option("--rush", is_flag=True, help="As many as you can in three minutes.")
@click.option("--solution", is_flag=True, help="Print how to win one that you have tried.")
@click.option("--list", "as_list", is_flag=True, help="List them all.")
@json_option
@plain_option
def command(
    number: str | None,
    daily: bool,
    idea: str | None,
    rush: bool,
    solution: bool,
    as_list: bool,
    as_json: bool,
    plain: bool,
) -> None:
    """Play puzzle N, or the next one at your level."""
    level = (
        parse_word(number, LEVELS, "level")
        if daily and number and number.strip().isalpha()
        else None
    )
    ways = {
        "a number": number is not None and not level,
        "--daily": daily,
        "--idea": idea is not None,
        "--rush": rush,
    }
    if len(given := [way for way, is_given in ways.items() if is_given]) > 1:
        raise BadInput(f"{given[0]} and {given[1]} both say what to play: choose one")
    if as_list and (solution or given not in ([], ["--idea"])):
        raise BadInput("--list lists puzzles, so it takes no number, --daily, --rush or --solution")
    if as_json and not as_list:
        raise BadInput("--json goes with --list")
    if solution and not (daily or number is not None):
        raise BadInput("--solution needs a puzzle: give its number, or --daily")
    wanted = "" if idea is None else _idea(idea)
    numbered = None if daily or number is None else _numbered(number)

    def pick(store: Store) -> Puzzle:
        if daily:
            return DailyPuzzle(store.today(), level or _todays_level(store, solution)).puzzle
        return numbered or Progress(store.key_values).at_your_level(wanted)

    if as_list:
        _list(wanted, as_json)
    elif solution:
        _tell_the_solution(pick)
    else:
        _play(None if rush else pick, plain)


def _idea(text: str) -> str:
    """By its id or its title."""
    ids = ideas_in_the_bank()
    by_title = {folded(IDEAS[idea].title): idea for idea in ids}
    return by_title.get(folded(text)) or parse_word(text, ids, "idea")


def _todays_level(store: Store, is_for_a_solution: bool) -> Level:
    """The next to play, or else the last that was played out."""
    today = results_on(store.today(), store)
    played_out = [level for level in LEVELS if today.puzzles[level].are_over]
    return (
        played_out[-1]
        if played_out and (is_for_a_solution or not today.next_level)
        else today.next_level or LEVELS[0]
    )


def _numbered(text: str) -> Puzzle:
    number = parse_count(text.strip().lstrip("#"), "a puzzle's number", 1, len(puzzles()))
    return puzzles()[number - 1]


def _list(idea: str, as_json: bool) -> None:
    with open_store() as store:
        progress = Progress(store.key_values)
    entries = [
        {
            "id": puzzle.id,
            "title": puzzle.title,
            "rating": puzzle.rating,
            "difficulty": puzzle.difficulty,
            "idea": puzzle.idea or None,
            "players": puzzle.record.rules.players,
            "solved": progress.has_solved(puzzle),
        }
        for puzzle in (with_idea(idea) if idea else puzzles())
    ]
    if as_json:
        print_json(entries)
        return
    rows = (entry | {"solved": "yes" if entry["solved"] else "no"} for entry in entries)
    print_table([list(entries[0]), *([str(value or "") for value in row.values()] for row in rows)])
    click.echo(f"Your rating: {progress.rating}.")


def _tell_the_solution(pick: Callable[[Store], Puzzle]) -> None:
    from exploding_tui.narration import solutions

    with open_store() as store:
        puzzle = pick(store)
        kind = puzzle_game(puzzle.record)
        if not kind.shows_its_solution(store):
            raise BadInput(f"{kind.place} keeps its solution until you have played it out")
    solution = solutions.solution(puzzle.record)
    click.echo(f"{puzzle.title}: {kind.place}, rated {puzzle.rating}.")
    steps = (f"{n:>2}{mark:2}{move}. {sequel}".rstrip() for n, mark, move, sequel in solution.steps)
    click.echo("\n".join([*solution.opening, *steps, solutions.LEGEND, puzzle.lesson]))


def _play(pick: Callable[[Store], Puzzle] | None, plain: bool) -> None:
    """With nothing to pick a puzzle, it is a rush."""
    if plain or not has_terminal():
        from exploding_tui.cli.plain.local_game import play_plain
        from exploding_tui.cli.plain.rush import rush_by_lines

        with open_store(needs_games=False) as store:
            if pick:
                play_plain(store, kinds.begin(store, pick(store).record), ())
            else:
                rush_by_lines(store)
    else:
        from exploding_tui.ui.kit.requests import Begin, Open
        from exploding_tui.ui.launch import launch

        launch(lambda store: Begin(pick(store).record) if pick else Open("rush"))
