"""Our own client, a laptop's browser, a phone and OpenSSH play one game of Party."""

import re
import subprocess
from contextlib import ExitStack

from playwright.sync_api import expect

from tests.outside.visitor import PHONE
from tools.harness.hosting import free_port
from tools.harness.terminal import COMMAND, IDLE_KEY, Terminal, keep_playing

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


def play_in_a_browser(laptop):
    if keys := keys_for(laptop.text):
        laptop.page.keyboard.type(IDLE_KEY + keys)


def play_by_taps(phone, buttons):
    if "SURE?" in phone.prompt.text_content():
        phone.tap_on("Yes, draw it")
        expect(phone.prompt).not_to_contain_text("SURE?")
    phone.press_if_offered(*buttons)


def test_four_kinds_of_player_finish_one_game(device, tmp_path):
    port, ssh_port = str(free_port()), str(free_port())
    listen = ("--host", "127.0.0.1", "--port", port, "--ssh-port", ssh_port)
    with ExitStack() as stack:
        ann = Terminal(COMMAND, "host", *GAME, *NO_CLOCKS, *SMALL_DECK, *listen, size=(100, 30))
        stack.enter_context(ann).wait_for("Ann (you)")
        link = re.search(r"http://\S+", ann.text)[0]

        laptop = device().open(link, "What is your name?")
        laptop.press("B", "o", "Enter")
        ann.wait_for("Bo has sat down")
        phone = device(PHONE).open(link, "What is your name?")
        phone.box.tap()
        phone.page.keyboard.insert_text("Cy")
        phone.tap("Join the table")
        ann.wait_for("Cy has sat down")
        ssh = ssh_command(tmp_path, ssh_port, link.rpartition("/")[2])
        di = stack.enter_context(Terminal(*ssh))
        di.wait_for("What is your name?")
        di.send("Di\r")
        ann.wait_for("Di has sat down")
        ann.send("\r")

        def play_until(is_done, buttons):
            def act():
                play_by_keys(ann)
                play_by_keys(di)
                play_in_a_browser(laptop)
                play_by_taps(phone, buttons)

            keep_playing(act, is_done, (ann, laptop, phone, di))

        play_until(lambda: "YOUR TURN" in phone.text, ["Pass"])
        phone.page.reload()
        phone.sees("YOUR TURN")

        # Nobody else plays, so Di is still in the game when her link is cut.
        keep_playing(
            lambda: play_by_taps(phone, ["Draw"]),
            lambda: "Cy dr" in laptop.log.text_content(),
            (laptop, phone),
        )
        di.process.kill()
        laptop.sees("AWAY")
        di = stack.enter_context(Terminal(*ssh))
        di.wait_for("esc Leave")

        everyone = (ann, laptop, phone, di)
        play_until(lambda: all(OVER.search(p.text) for p in everyone), ["Pass", "Bottom", "Draw"])
        screens = {"Ann": ann.text, "Bo": laptop.text, "Cy": phone.text, "Di": di.text}
        (winner,) = (name for name, text in screens.items() if "You win game 1" in text)
        assert all(f"{winner} wins game 1" in screens[name] for name in screens.keys() - {winner})
