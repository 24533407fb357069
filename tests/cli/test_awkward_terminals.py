"""The installed command, in a real pty that is set up or used in an awkward way."""

import os
import signal
import sys

import pytest

from tests.cli.test_real_terminal import STILL, restored
from tools.harness.terminal import COMMAND, Terminal

pytestmark = pytest.mark.slow

GAME = (COMMAND, "play", "--pile", "blank=900", "--seed", "1")
IN_A_SHELL = " ".join(GAME)


def test_stray_bytes_are_ignored_and_the_keys_among_them_count():
    with Terminal(*GAME, env=STILL) as terminal:
        terminal.wait_for("YOUR TURN")
        strays = (b"\xe9", b"\x1b[MC\x84*", b"\x1b[M qq", b"\x1b[9999999u", b"\x1b[0 q")
        for turn, stray in enumerate(strays, 2):
            terminal.send(stray + b"d")
            terminal.wait_for(f"turn {turn}")
        terminal.send("q")
        assert terminal.wait_for_exit() == 0
        assert restored(terminal)


def test_a_crash_while_reading_keys_exits_with_1():
    broken = (
        "from textual.driver import Driver; Driver.process_message = None;"
        "from exploding_tui.cli import main; main(['play'])"
    )
    with Terminal(sys.executable, "-c", broken) as terminal:
        terminal.wait_for("YOUR TURN")
        terminal.send("d")
        assert terminal.wait_for_exit() == 1
        assert b"TypeError" in terminal.output


@pytest.mark.skipif(sys.platform != "linux", reason="needs setsid")
def test_closing_the_terminal_ends_a_game_in_another_session():
    # The trap keeps `setsid` alive to pass on the game's status.
    with Terminal("sh", "-c", f"trap '' HUP; exec setsid -w {IN_A_SHELL}") as terminal:
        terminal.wait_for("YOUR TURN")
        terminal.hang_up()
        assert terminal.process.wait(20) == 128 + signal.SIGHUP


@pytest.mark.parametrize("redirect", ["2>/dev/null", "2>&-"])
def test_it_draws_without_stderr(redirect):
    with Terminal("sh", "-c", f"exec {IN_A_SHELL} {redirect}") as terminal:
        terminal.wait_for("YOUR TURN")
        terminal.send("q")
        assert terminal.wait_for_exit() == 0
        assert restored(terminal)


def test_the_real_size_counts_over_columns_and_lines():
    with Terminal(*GAME, env={"COLUMNS": "100", "LINES": "30"}) as terminal:
        terminal.wait_for("YOUR TURN")
        terminal.resize(60, 20)
        assert terminal.wait_for("Terminal too small")


@pytest.mark.parametrize(
    "line", [IN_A_SHELL, f"sh -c '{IN_A_SHELL}; true'"], ids=["bare", "wrapped"]
)
def test_ctrl_z_suspends_and_fg_redraws(line):
    shell = ("bash", "--norc", "--noediting", "-ib")
    with Terminal(*shell, env=STILL | {"HISTFILE": os.devnull}) as terminal:
        terminal.send(f"{line}\n")
        terminal.wait_for("YOUR TURN")
        for turn, key in ((2, "\x1a"), (3, "\x1b[122;5u")):
            terminal.screen.reset()
            terminal.send(key)
            terminal.wait_for("Stopped")
            assert restored(terminal)
            terminal.screen.reset()
            terminal.send("bg\n")
            terminal.wait_for("Stopped")
            terminal.send("fg\n")
            terminal.wait_for("YOUR TURN")
            terminal.wait_for("Quit")
            terminal.send("d")
            terminal.wait_for(f"turn {turn}")


def test_ctrl_z_carries_on_where_no_shell_could_continue_it():
    with Terminal(*GAME, env=STILL) as terminal:
        terminal.wait_for("Quit")
        terminal.send("\x1a")
        terminal.wait_for_bytes(rb"(?s)\?1049l.*\?1049h.*Quit")  # it left, came back and redrew
        terminal.send("q")
        assert terminal.wait_for_exit() == 0
        assert restored(terminal)


def test_a_remap_to_ctrl_z_is_kept(home):
    (home / "settings.toml").write_text('[keys]\ndraw = "ctrl+z"\n')
    with Terminal(*GAME, env=STILL) as terminal:
        terminal.wait_for("YOUR TURN")
        terminal.send("\x1a")
        assert terminal.wait_for("turn 2")


def test_caps_lock_and_a_russian_layout():
    with Terminal(*GAME, env=STILL) as terminal:
        terminal.wait_for("YOUR TURN")
        for turn, key in enumerate(("D", "\x1b[100;65;68u", "\x1b[100;65u", "\x1b[100;2u"), 2):
            terminal.send(key)
            terminal.wait_for(f"turn {turn}")
        terminal.send("в")
        terminal.wait_for("keyboard layout")
        terminal.send("\x1b[1089;5u")
        assert terminal.wait_for_exit() == 0


def test_the_light_themes_keys_are_not_yellow_in_16_colours(store):
    store.settings.change("theme", "light")
    with Terminal(*GAME, env={"TERM": "xterm", "COLORTERM": ""}) as terminal:
        terminal.wait_for("Quit")
        cells = terminal.screen.buffer[23].values()
        assert {(c.fg, c.bg) for c in cells if c.data == "q"} == {("red", "brightwhite")}


def test_clicks_that_arrive_together_close_only_the_palette():
    with Terminal(*GAME, env=STILL) as terminal:
        terminal.wait_for("YOUR TURN")
        terminal.send("\x10")
        terminal.wait_for("Search for commands")
        terminal.send("\x1b[<0;2;2M\x1b[<0;2;2m" * 3 + "d")
        assert terminal.wait_for("turn 2")
