"""Two people who play by lines at one terminal, and text that must not steer it."""

import json

import pytest
from msgspec.structs import replace

from exploding_tui.cli import terminal
from exploding_tui.cli.plain import keyboard, shared_terminal
from exploding_tui.engine import make_rules
from exploding_tui.engine.record import Seat
from tools.harness.games import finished, on_file, position
from tools.harness.terminal import COMMAND, Terminal, keep_playing

CLEAR = "<clear>"
TRAP = position("explosive sock spoon cactus", "future defuse", "duck", seats="Ann,Bo")


@pytest.fixture
def screens(run, store, monkeypatch):
    """All that was shown between one clearing and the next."""
    monkeypatch.setattr(keyboard.Keyboard, "is_a_terminal", True)
    monkeypatch.setattr(shared_terminal, "clear_screen", lambda: print(CLEAR))
    monkeypatch.setattr(shared_terminal, "_SECONDS_FOR_A_DOUBLE_PRESS", 0)

    def screens(record, *lines):
        on_file(store, record)
        return run("resume", typed="".join(f"{line}\n" for line in lines)).out.split(CLEAR)

    return screens


def test_each_person_sees_only_their_own_hand_peek_and_slot(screens):
    anns, between, bos, left = screens(TRAP, "", "future", "d", "insert 2", "", "", "log", "q")
    for secret in ("Hand: Defuse", "Explosive, Sock, Spoon", "second from the top"):
        assert secret in anns
        assert secret not in between + bos + left
    assert anns.endswith("Ann: press Enter to hide your hand.\n")
    assert between.endswith("Bo: press Enter when nobody else can see the screen.\n")
    assert bos.count("Ann put it back somewhere secret.") == 2
    assert ["Hand: Duck" in screen for screen in (anns, between, bos, left)] == [0, 0, 1, 0]


def test_a_move_typed_ahead_or_a_hurried_enter_lifts_no_curtain(screens, monkeypatch):
    assert "Hand:" not in "".join(screens(TRAP, "d", "d"))
    monkeypatch.setattr(shared_terminal, "_SECONDS_FOR_A_DOUBLE_PRESS", 1000)
    assert "Hand:" not in "".join(screens(TRAP, "", ""))


def test_a_nope_round_looks_the_same_whoever_holds_one(screens):
    def public(bos, cys):
        game = position("explosive explosive duck", "attack", bos, cys, seats="Ann,Bo,Cy")
        return screens(game, "", "attack", "")[1]

    assert public("nope", "sock") == public("sock", "nope")
    assert "type 2 for Bo or 3 for Cy" in public("nope", "sock")


def test_anyone_can_look_and_then_nope_or_not(screens, store):
    game = position("explosive explosive duck", "attack", "sock", "nope", seats="Ann,Bo,Cy")
    shown = screens(game, "", "attack", "2", "", "pass", "cy", "", "nope", "")
    assert not [screen for screen in shown if screen.count("Hand:") > 1]
    moves = store.games.open(1).record.moves
    assert list(map(str, moves)) == ["attack", "pass", "nope", "pass", "pass"]


def test_a_pipe_needs_no_extra_lines_and_its_log_is_the_askers(run, store):
    on_file(store, TRAP)
    _, bos = run("resume", typed="future\nd\ninsert 2\nlog\n").out.split("Bo: Your turn.")
    assert "Ann put it back somewhere secret." in bos
    assert "Sock" not in bos


def test_where_nothing_can_clear_the_screen_it_scrolls(capsys):
    terminal.clear_screen()
    assert capsys.readouterr().out.count("\n") > 100


@pytest.mark.slow
def test_a_real_terminal_loses_its_scrollback_too(store):
    on_file(store, position("explosive explosive", "attack sock", "nope", seats="Ann,Bo"))
    with Terminal(COMMAND, "resume", "--plain") as both:
        both.wait_for("Ann: press Enter")
        # Enter is ignored at first, as the second half of a double press would be.
        keep_playing(
            lambda: (both.send("\n"), both.catch_up()), lambda: "Hand:" in both.text, [both]
        )
        both.send("attack\n")
        both.wait_for("To Nope")
        assert "Hand:" not in both.text
        assert b"Hand:" not in both.output.rpartition(b"\x1b[3J")[2]


def test_no_output_holds_a_control_character(run, store, tmp_path):
    odd = "é\x9b2J\x7f\u202e\x1b"
    game = finished(make_rules("party", players=2), odd)
    store.games.begin(replace(game, seats=(game.seats[0], Seat("Otto", odd))))
    (file := tmp_path / "game.json").write_text(exported := run("export", 1).out)
    assert json.loads(exported)["seed"] == odd
    assert "é" in exported
    for command in (
        ("export", 1),
        ("history",),
        ("history", "--json"),
        ("stats",),
        ("stats", "--json"),
        ("review", 1),
        ("replay", file),
        ("play", "--seed", odd),
        ("high-card", "--seed", odd),
        ("simulate", "--seats", "random", "--games", 1, "--seed", odd),
        ("simulate", "--seats", "random", "--games", 1, "--seed", odd, "--json"),
    ):
        status, out, err = run(*command, typed="d\n" * 60)
        assert (status, (out + err).replace("\n", "").isprintable()) == (0, True), command
