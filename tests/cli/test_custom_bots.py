"""A custom bot is somebody else's code, and can do anything."""

import json
import subprocess

import pytest

from tools.harness.terminal import COMMAND, Terminal

FAULTS = [("Cancels", "CancelledError"), ("Interrupts", "KeyboardInterrupt"), ("Asks", "EOFError")]
LOUD = """
import os, sys
print("imported")
os.write(1, b"from a library")
print("round the back", file=sys.__stdout__)

class Loud:
    def __init__(self):
        print("made")

    def choose(self, view, events, rng):
        os.write(1, b"chosen")
        return view.legal[0]
"""


@pytest.mark.parametrize(("bot", "error"), FAULTS)
@pytest.mark.parametrize("command", ["play", "simulate --games 1"])
def test_a_bot_that_breaks_out_is_named(run, command, bot, error):
    ran = run(*command.split(), "--seats", f"tests.bots.unruly:{bot}", typed="d\n")
    assert ran.refused(f"{bot} in seat 1 raised {error}")


@pytest.mark.slow
@pytest.mark.parametrize(("bot", "error"), FAULTS)
def test_it_is_named_on_the_full_screen_too(bot, error):
    with Terminal(COMMAND, "play", "--seats", f"tests.bots.unruly:{bot},Ann") as terminal:
        assert terminal.wait_for_exit() == 2
        assert f"raised {error}".encode() in terminal.output


@pytest.mark.parametrize("source", ["input()", "raise KeyboardInterrupt"])
def test_and_when_it_breaks_out_on_import(run, tmp_path, monkeypatch, source):
    (tmp_path / "breaks.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    assert run("simulate", "--seats", "breaks:Bot", typed="d\n").refused("cannot load the bot")


@pytest.mark.slow
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_nothing_that_a_bot_prints_spoils_the_json(tmp_path, jobs):
    (tmp_path / "loud.py").write_text(LOUD)
    line = ("simulate", "--seats", "loud:Loud", "--games", "30", "--jobs", jobs, "--json")
    ran = subprocess.run([COMMAND, *line], capture_output=True, cwd=tmp_path)
    assert json.loads(ran.stdout)["games"] == 30
    assert b"from a library" in ran.stderr
