"""The installed command, in a real pty."""

import json
import signal
import subprocess
import sys

import pytest

from exploding_tui.storage.game_file import dump_game
from tools.harness.games import ending
from tools.harness.terminal import COMMAND, Terminal

pytestmark = pytest.mark.slow

UNRULY = "tests.bots.unruly"
STILL = {"TEXTUAL_ANIMATIONS": "none"}


def restored(terminal, with_a_traceback=False):
    after_the_last_frame = terminal.output.rpartition(b"\x1b[?1049h")[2]
    codes = (b"\x1b[?1049l", b"\x1b[?25h", b"\x1b[?1000l")
    clean = all(code in after_the_last_frame for code in codes)
    is_as_expected = ("Traceback" in terminal.text) == with_a_traceback
    return clean and terminal.modes() == terminal.first_modes and is_as_expected


@pytest.mark.parametrize(
    ("how", "status"),
    [("q", 0), ("\x03", 0), (signal.SIGINT, 0), (signal.SIGTERM, 143), (signal.SIGHUP, 129)],
)
def test_leaving_restores_the_terminal(how, status):
    with Terminal(COMMAND, "play", "tactics") as terminal:
        terminal.wait_for("YOUR TURN")
        assert terminal.modes() != terminal.first_modes
        (terminal.send if isinstance(how, str) else terminal.process.send_signal)(how)
        assert terminal.wait_for_exit() == status
        assert restored(terminal)


def test_closing_the_terminal_ends_the_program_and_keeps_the_game():
    with Terminal(COMMAND, "play", "--pile", "blank=900", "--seed", "1") as terminal:
        terminal.wait_for("YOUR TURN")
        for turn in range(2, 7):
            terminal.send("d")
            terminal.wait_for(f"turn {turn}")
        terminal.hang_up()
        terminal.process.wait(20)
    with Terminal(COMMAND, "resume") as terminal:
        assert terminal.wait_for("turn 6")


def test_the_menu_to_a_hint_through_python_m():
    with Terminal(sys.executable, "-m", "exploding_tui", env=STILL) as terminal:
        terminal.wait_for("Tactics")
        terminal.send("\x1b[B\x1b[B\x1b[B\r")
        terminal.wait_for("YOUR TURN")
        terminal.send("h")
        assert terminal.wait_for("60.2%")


def test_high_card_and_a_replay_open_from_the_command_line(tmp_path):
    with Terminal(COMMAND, "high-card", "--players", "Ann,Bo") as terminal:
        terminal.wait_for("all 52")
        terminal.send("a")
        assert terminal.wait_for("WINNER")
    (path := tmp_path / "game.json").write_text(dump_game(ending(True)))
    with Terminal(COMMAND, "replay", str(path)) as terminal:
        assert terminal.wait_for("turn 1 of")


def test_a_bot_that_raises_is_named_once_the_terminal_is_back():
    with Terminal(COMMAND, "play", "--seats", f"{UNRULY}:Raises,Ann") as terminal:
        assert terminal.wait_for_exit() == 2
        assert b"Raises in seat 1 raised KeyError" in terminal.output
        assert restored(terminal, with_a_traceback=True)


@pytest.mark.parametrize("redirect", ["<&-", "</dev/null"])
def test_with_no_input_it_ends_instead_of_spinning(redirect):
    with Terminal("sh", "-c", f'exec "$0" {redirect}', COMMAND) as terminal:
        assert terminal.wait_for_exit() == 0
        assert "You left the game" in terminal.text


def test_ctrl_c_leaves_the_plain_interface():
    with Terminal(COMMAND, "play", "--plain") as terminal:
        terminal.wait_for("Your turn")
        terminal.send("\x03")
        assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_makes_simulate_print_what_it_has(jobs):
    line = ("simulate", "party", "--seats", "easy,random", "--games", "9000000", "--json")
    with Terminal(COMMAND, *line, "--jobs", jobs) as terminal:
        any_count_but_zero = ("00", *range(1, 100))
        terminal.wait_for(*(f"{digits}/9000000" for digits in any_count_but_zero))
        terminal.send("\x03")
        assert terminal.wait_for_exit() == 0
        report = json.loads(terminal.output.splitlines()[-1])
        assert 0 < report["games"] == sum(seat["wins"] for seat in report["seats"])
        assert b"Traceback" not in terminal.output


def test_simulates_workers_end_when_it_is_killed():
    line = ("simulate", "--seats", f"{UNRULY}:Chatty", "--games", "9000000", "--jobs", "2")
    with subprocess.Popen([COMMAND, *line], stderr=subprocess.PIPE) as simulation:
        simulation.stderr.readline()
        simulation.kill()
        simulation.communicate(timeout=20)  # the pipe closes only when every worker has gone
    assert simulation.returncode == -signal.SIGKILL


def test_names_print_under_a_legacy_code_page(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    printed = subprocess.run([COMMAND, "high-card", "--players", "李雷,Bo"], capture_output=True)
    assert "李雷" in printed.stdout.decode()


def test_no_file_is_opened_in_the_default_encoding(tmp_path):
    (rules := tmp_path / "rules.toml").write_text("players = 2")
    strict = ("-X", "warn_default_encoding", "-W", "error::EncodingWarning")
    command = [sys.executable, *strict, "-m", "exploding_tui", "play", "--rules", rules]
    assert subprocess.run(command, input=b"d\n", capture_output=True).stderr == b""
