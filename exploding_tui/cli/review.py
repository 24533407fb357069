"""exploding-tui review"""

import re
from pathlib import Path

import click

from exploding_tui.analysis.knowledge import percent
from exploding_tui.analysis.review import Review, ReviewedMove
from exploding_tui.cli.stored import open_store, parse_game_id
from exploding_tui.cli.terminal import json_option, print_json, print_table
from exploding_tui.coach.lessons import LESSONS
from exploding_tui.coach.reviews import review_game, usual_seat
from exploding_tui.coach.verdicts import NO_REVIEW, describe_accuracy, describe_review
from exploding_tui.common.errors import BadInput, printable
from exploding_tui.common.text import folded, parse_count
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import is_finished
from exploding_tui.narration.listing import display_label
from exploding_tui.storage.game_file import load_game


@click.command("review")
@click.argument("game", metavar="ID|FILE")
@click.option("--seat", metavar="N", help="Whose moves: a number or a name. Yours by default.")
@click.option("--retry", is_flag=True, help="Go back before each mistake, to find the better move.")
@json_option
def command(game: str, seat: str | None, retry: bool, as_json: bool) -> None:
    """Judge one seat's moves in a finished game."""
    if retry and as_json:
        raise BadInput("--retry asks you for moves, so it takes no --json")
    record = _finished_game(game)
    review = review_game(record, usual_seat(record) if seat is None else _seat(seat, record))
    if review is None:
        raise BadInput(NO_REVIEW)
    if as_json:
        print_json(_document(review, record))
    elif retry:
        from exploding_tui.cli.plain.retry import retry_by_lines

        retry_by_lines(record, review)
    else:
        print_review(review, record)


def _finished_game(game: str) -> Record:
    """A number is an ID, so a file that is named like one is written ./12."""
    if re.fullmatch(r"\s*#?\d+\s*", game):
        number = parse_game_id(game)
        with open_store() as store:
            stored = store.games.open(number)
        record, is_over = stored.record, stored.over
        unfinished = f"game {number} is unfinished: `exploding-tui resume {number}` plays it on"
    else:
        record = load_game(Path(game))
        is_over = is_finished(record)
        unfinished = f"{printable(game)}: the game is unfinished, so it has no review"
    if not is_over:
        raise BadInput(unfinished)
    return record


def _seat(text: str, record: Record) -> int:
    names = [folded(name) for name in record.names]
    if folded(text) in names and not text.strip().isdigit():
        return names.index(folded(text)) + 1
    return parse_count(text, "--seat", 1, record.rules.players)


def _document(review: Review, record: Record) -> dict[str, object]:
    return {
        "seat": review.seat,
        "name": record.names[review.seat - 1],
        "won": review.won,
        "exact": review.exact,
        "accuracy": review.accuracy,
        "left_out": review.left_out,
        "moves": [
            {
                "move": move.number,
                "turn": move.turn,
                "played": str(move.move),
                "best": str(move.best),
                "win_chance": min(1.0, move.chance),
                "cost": min(1.0, move.cost),
                "why": move.in_words or None,
                "lesson": LESSONS[move.lesson].text if move.lesson else None,
            }
            for move in review.decisions
        ],
    }


def print_review(review: Review, record: Record) -> None:
    name, result = record.names[review.seat - 1], "won" if review.won else "lost"
    click.echo(f"{display_label(record.label)}, seat {review.seat} ({name}): {result}.")
    click.echo("\n".join([describe_accuracy(review), *describe_review(review)]))
    if review.decisions:
        click.echo()
        rows = (_row(move, decimals=1 if review.solo else 0) for move in review.decisions)
        print_table([["turn", "chance", "played", "better", "cost"], *rows])


def _row(move: ReviewedMove, decimals: int) -> list[str]:
    slip = [str(move.best), f"{move.cost * 100:.{decimals}f}"] if move.cost else ["", ""]
    return [str(move.turn), percent(move.chance, decimals), str(move.move), *slip]
