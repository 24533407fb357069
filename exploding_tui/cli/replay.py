"""exploding-tui replay"""

import os
import sys
from glob import glob
from pathlib import Path

import click

from exploding_tui.cli.terminal import has_terminal, json_option, plain_option, print_json
from exploding_tui.engine import State, legal_moves
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import is_finished, last_state, replay
from exploding_tui.narration.narrator import Narrator
from exploding_tui.storage.game_file import load_game


@click.command("replay")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@json_option
@plain_option
def command(files: tuple[str, ...], as_json: bool, plain: bool) -> None:
    """Watch game files, or print where each one ends."""
    records = (load_game(Path(file)) for pattern in files for file in _expanded(pattern))
    if as_json:
        for record in records:
            print_json(_position(last_state(record)))
    elif plain or not has_terminal():
        for record in records:
            _tell(record)
    else:
        from exploding_tui.ui.kit.requests import Watch
        from exploding_tui.ui.launch import launch

        checked = list(records)
        launch(lambda _: Watch(*checked))


def _expanded(pattern: str) -> list[str]:
    """On Windows the shell leaves that to the program."""
    if sys.platform != "win32":
        return [pattern]
    return sorted(glob(os.path.expanduser(pattern))) or [pattern]  # noqa: PTH111, PTH207


def _position(state: State) -> dict[str, object]:
    return {
        "pile": state.pile,
        "hands": state.hands,
        "discard": state.discard,
        "out": state.out,
        "over": state.over,
        "winner": state.winner,
        "to_act": None if state.over else state.to_act,
        "owed": None if state.over else state.owed,
        "legal": [str(move) for move in legal_moves(state)],
    }


def _tell(record: Record) -> None:
    narrator = Narrator(record.names, rules=record.rules)
    lines = [narrator.tell(event) for _, events in replay(record) for event in events]
    if not is_finished(record):
        lines.append("The game is unfinished.")
    click.echo("\n".join(filter(None, lines)))
