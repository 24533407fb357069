"""Our own client, a laptop's browser, a phone and OpenSSH play one game of Party."""

import re
import subprocess
import time
from contextlib import ExitStack

from tests.hosting import free_port
from tests.outside.visitor import PHONE
from tests.terminal import COMMAND, PATIENCE, Terminal

GAME = ("party", "--seats", "Ann,open,open,open", "--seed", "1", "--nope-seconds", "0")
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


def key_for(screen):
    """A key may land after the game has ended, so none of them means anything in the lobby."""
    if "SURE?" in screen:
        return "y"
    if "NOPE?" in screen:
        return " "
    if "DEFUSED" in screen:
        return "t"
    if "YOUR TURN" in screen:
        return "xd"  # a Shuffle if there is one, and otherwise a draw
    return ""


def play_by_keys(terminal):
    while data := terminal.read(0.03):
        terminal.show(data)
    terminal.send(key_for(terminal.text))


def play_by_taps(phone, names):
    for name in names:
        ready = phone.page.get_by_role("button", name=name, exact=True, disabled=False)
        for place in ready.evaluate_all("all => all.map((one) => one.getBoundingClientRect())"):
            phone.page.touchscreen.tap(place["x"] + 9, place["y"] + 9)


def test_four_kinds_of_player_finish_one_game(device, tmp_path):
    port, ssh_port = str(free_port()), str(free_port())
    listen = ("--host", "127.0.0.1", "--port", port, "--ssh-port", ssh_port)
    with ExitStack() as stack:
        ann = Terminal(COMMAND, "host", *GAME, *SMALL_DECK, *listen, size=(100, 30))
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

        def play_until(is_done, taps=("Pass", "Top", "Draw")):
            deadline = time.monotonic() + PATIENCE * 1.5
            while not is_done():
                assert time.monotonic() < deadline, "\n".join(
                    each.text for each in (ann, laptop, phone, di)
                )
                play_by_keys(ann)
                play_by_keys(di)
                laptop.page.keyboard.type(key_for(laptop.text))
                play_by_taps(phone, taps)

        play_until(lambda: "YOUR TURN" in phone.text, taps=["Pass"])
        phone.page.reload()
        phone.sees("YOUR TURN")

        play_until(lambda: "Cy dr" in laptop.log.text_content())
        di.process.kill()
        laptop.sees("AWAY")
        di = stack.enter_context(Terminal(*ssh))
        di.wait_for("esc Leave")

        play_until(lambda: all(OVER.search(each.text) for each in (ann, laptop, phone, di)))
        screens = {"Ann": ann.text, "Bo": laptop.text, "Cy": phone.text, "Di": di.text}
        (winner,) = (name for name, text in screens.items() if "You win game 1" in text)
        assert all(f"{winner} wins game 1" in screens[name] for name in screens.keys() - {winner})
