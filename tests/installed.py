"""Plays an installed command from another folder, so that a file left out of the wheel shows.

python -m tests.installed PATH/TO/exploding-tui
"""

import os
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.harness.terminal import Terminal

DOWN = "\x1b[B"
FIRST_PUZZLE = [
    ("Puzzles", DOWN * 2 + "\r"),
    ("0 of 22 solved", DOWN * 2 + "\r"),
    ("YOUR TURN", "sd"),
    ("Your rating: 844", "q"),
]
END = "\x1b[F"
A_SETTING = [("Settings", END + "\r"), ("Your name", DOWN + "\r"), ("light", "q")]
SOLVER_HINT = [("YOUR TURN", "h"), ("60.2%", "q")]


def play(command, home):
    os.chdir(home)
    env = {"EXPLODING_TUI_HOME": home, "PYTHONPATH": ""}
    settings = Path("settings.toml")
    settings.write_text("tips = false  # no final newline", encoding="utf-8")
    for arguments, steps in (
        ([], FIRST_PUZZLE),
        ([], A_SETTING),
        (["play", "tactics"], SOLVER_HINT),
    ):
        with Terminal(command, *arguments, env=env) as terminal:
            for wanted, keys in steps:
                terminal.wait_for(wanted)
                terminal.send(keys)
            assert terminal.wait_for_exit() == 0
    assert tomllib.loads(settings.read_text(encoding="utf-8")) == {"tips": False, "theme": "light"}
    with Terminal(command, "play", "party", "--seats", "hard,easy", "--plain", env=env) as terminal:
        assert terminal.wait_for_exit() == 0
        assert b"won!" in terminal.output


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        play(sys.argv[1], folder)
    print("The installed game played to a win.")
