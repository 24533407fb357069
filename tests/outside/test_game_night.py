"""Our own client, a laptop's browser, a phone and OpenSSH play one game of Party."""

import re
import subprocess
from contextlib import ExitStack

from tests.outside.guest import LAPTOP_WINDOW
from tools.harness.hosting import free_port
from tools.harness.terminal import COMMAND, Terminal, keep_playing

GAME = ("party", "--seats", "Ann,open,open,open", "--seed", "1")
NO_CLOCKS = ("--nope-seconds", "0", "--away-seconds", "3600")
SMALL_DECK = ("--pile", "defuse=0,sock=0,duck=0,spoon=0")
OVER = re.compile("wins? game 1")


def ssh_command(folder, port, code):
    key = folder / "key"
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
    options = (
        f"UserKnownHostsFile={folder / 'known_hosts'}",
        "GlobalKnownHostsFile=/dev/null",
        "StrictHostKeyChecking=accept-new",
        "IdentitiesOnly=yes",
        "IdentityAgent=none",
    )
    flags = ("-F", "/dev/null", "-i", key, "-p", port, *(f"-o{option}" for option in options))
    return ("ssh", *flags, f"{code}@127.0.0.1")


def keys_for(screen):
    """A key may be ignored as a prompt opens, or land late, at another prompt or in the lobby.

    So the game can take many paths. Wherever these keys land, they open no prompt but those below.
    """
    if "SURE?" in screen:
        return "y"
    if "NOPE?" in screen:
        return " "
    if "DEFUSED" in screen:
        return "b"
    if "YOUR TURN" in screen:
        return "xd"  # a Shuffle if there is one, and otherwise a draw
    return ""


def play_by_keys(terminal):
    terminal.catch_up()
    terminal.press_afresh(keys_for(terminal.text))


def test_four_kinds_of_player_finish_one_game(guest, tmp_path):
    port, ssh_port = str(free_port()), str(free_port())
    listen = ("--host", "127.0.0.1", "--port", port, "--ssh-port", ssh_port)
    with ExitStack() as stack:
        ann = Terminal(COMMAND, "host", *GAME, *NO_CLOCKS, *SMALL_DECK, *listen, size=(100, 30))
        stack.enter_context(ann).wait_for("Ann (you)")
        link = re.search(r"http://\S+", ann.text)[0]

        laptop = guest(LAPTOP_WINDOW).sit(link, "Bo")
        phone = guest().sit(link, "Cy")
        ann.wait_for("Cy has sat down")
        ssh = ssh_command(tmp_path, ssh_port, link.rpartition("/")[2])
        di = stack.enter_context(Terminal(*ssh))
        di.wait_for("What is your name?")
        di.send("Di\r")
        di.wait_for("Di (you)")
        ann.wait_for("Di has sat down")
        ann.send("\r")

        # All three kinds of screen show the same figures and words.
        ann.wait_for("YOUR TURN")
        risk, caption = re.search(r"RISK \S+ +(\S+) +(.*pile)", ann.text).groups()
        for words in (risk, caption, "It is Ann's turn."):
            di.wait_for(words)
            assert (phone.sees(words), laptop.sees(words)) == (True, True)

        def act():
            play_by_keys(ann)
            play_by_keys(di)
            laptop.take_a_step()
            phone.take_a_step()

        di.process.kill()
        laptop.sees("AWAY")
        di = stack.enter_context(Terminal(*ssh))
        di.wait_for("esc Leave")

        everyone = (ann, laptop, phone, di)
        keep_playing(act, lambda: all(OVER.search(p.text) for p in everyone), everyone)
        screens = {"Ann": ann.text, "Bo": laptop.text, "Cy": phone.text, "Di": di.text}
        (winner,) = (name for name, text in screens.items() if "You win game 1" in text)
        assert all(f"{winner} wins game 1" in screens[name] for name in screens.keys() - {winner})
