"""A series of three games, between the host and guests by `join`, a browser and OpenSSH."""

import re
import signal
from contextlib import ExitStack

from tests.outside.test_game_night import play_by_keys, ssh_command
from tools.harness.hosting import free_port
from tools.harness.terminal import COMMAND, Terminal, keep_playing

GAME = (
    "roulette",
    "--seats",
    "Ann,open,open,open",
    "--pile",
    "blank=6",
    "--away-seconds",
    "off",
    "--games",
    "off",
)
SIZE = (100, 30)


def score_on(screen):
    return dict(re.findall(r"(?m)\d\. (Ann|Bo|Cy|Di)(?: +|.*\s)(\d+)(?: \(|$)", screen.text))


def test_a_series_survives_a_reload_a_stalled_line_and_a_closed_host_terminal(guest, tmp_path):
    ssh_port = str(free_port())
    listen = ("--host", "127.0.0.1", "--port", str(free_port()), "--ssh-port", ssh_port)
    with ExitStack() as stack:

        def terminal(*command, **options):
            return stack.enter_context(Terminal(*command, size=SIZE, **options))

        def play_game(number):
            def act():
                for player in (ann, cy, di):
                    play_by_keys(player)
                bo.take_a_step()

            everyone, over = (ann, bo, cy, di), re.compile(f"wins? game {number}")
            keep_playing(act, lambda: all(over.search(p.text) for p in everyone), everyone)

        def deal():
            def press_enter():
                ann.catch_up()
                ann.press_afresh("\r" if re.search("Lobby|Game over", ann.text) else "")

            keep_playing(press_enter, lambda: "turn 1" in ann.text, [ann])

        ann = terminal(COMMAND, "host", *GAME, *listen)
        ann.wait_for("Ann (you)")
        link = re.search(r"http://\S+", ann.text)[0]
        bo = guest().sit(link, "Bo")
        ann.wait_for("Bo has sat down")
        cy = terminal(COMMAND, "join", link, "--name", "Cy", env={"EXPLODING_TUI_HOME": tmp_path})
        ann.wait_for("Cy has sat down")
        ssh = ssh_command(tmp_path, ssh_port, link.rpartition("/")[2])
        di = terminal(*ssh)
        di.wait_for("What is your name?")
        di.send("Di\r")
        di.wait_for("Di (you)")
        ann.wait_for("Di has sat down")

        deal()
        bo.sees("turn 1")
        bo.page.reload()
        bo.sees("turn 1")
        play_game(1)

        for name, stalled in (("Cy", cy), ("Di", di)):
            stalled.process.send_signal(signal.SIGSTOP)
            ann.wait_for(f"{name} is away")
            stalled.process.send_signal(signal.SIGCONT)
            ann.wait_for(f"{name} is back")
        assert di.process.poll() is None
        deal()
        play_game(2)

        ann.hang_up()
        ann.process.wait()
        di.wait_for_exit()
        ann = terminal(COMMAND, "host", "--resume")
        ann.wait_for("game 2")
        di = terminal(*ssh)
        for guest in (cy, di):
            guest.wait_for("game 2")
        for name in ("Bo", "Cy", "Di"):
            keep_playing(ann.catch_up, lambda n=name: re.search(rf"{n} +here", ann.text), [ann])
        deal()
        play_game(3)

        scores = [score_on(screen) for screen in (ann, bo, cy, di)]
        assert scores == [scores[0]] * 4
        assert (len(scores[0]), sum(map(int, scores[0].values()))) == (4, 3 * (1 + 2 + 3 + 5))
