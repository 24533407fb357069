"""The interface in a real pty, beside a bare Textual app and usolitaire. Linux only.

pip install usolitaire && python -m tools.benchmarks.interface

Limits: a first frame of 1.3x the bare app's, and with 10,000 games 1.1x that with none; a key in
0.5x usolitaire's time; 55 MiB; when idle, no output and under 1% of a core.
"""

import os
import sys
import time
from compileall import compile_dir
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import exploding_tui
from tools.benchmarks.stored_games import fill
from tools.harness.terminal import COMMAND, Terminal

LAUNCHES = 45
TABLES = ("defuse", "party")
PRESSES = 120
IDLE_SECONDS = 10
QUIET = 0.12
LEFT, RIGHT, UP, END = "\x1b[D", "\x1b[C", "\x1b[A", "\x1b[F"

BARE = (sys.executable, str(Path(__file__).with_name("bare_app.py")))
USOLITAIRE = (str(Path(COMMAND).with_name("usolitaire")),)
# With these seeds no explosive comes up while the keys are timed.
SOLO = (COMMAND, "play", "defuse", "--pile", "blank=900", "--seed", "1")
BIG_HAND = "sock=2,duck=2,spoon=2,cactus=2,banana=2,attack=1,skip=1,favor=1,future=1,shuffle=1"
PARTY = (COMMAND, "play", "party", "--hand", f"{BIG_HAND},defuse=2,nope=1", "--seed", "1")
TEN_CHARMS = (*PARTY, "--rules", str(Path(__file__).with_name("ten_charms.toml")))
KEYS = (
    ("d", SOLO, "d"),
    ("arrows, 25 cards", PARTY, (RIGHT,)),
    ("arrows, 25 cards, ten charms", TEN_CHARMS, (RIGHT,)),
)


def burst(terminal, patience):
    """Timed chunks of output, up to a silence. Nothing is parsed while the clock runs."""
    chunks = []
    while data := terminal.read(QUIET if chunks else patience):
        chunks.append((time.perf_counter(), data))
    return chunks


def first_frame(command, env):
    with Terminal(*command, env=env) as terminal:
        while chunks := burst(terminal, 10):
            for moment, data in chunks:
                terminal.show(data)
                if "Quit" in terminal.text:
                    return moment - terminal.started
    raise SystemExit(f"{command} showed nothing")


def settle(terminal):
    terminal.wait_for("Quit", "New game")
    while data := terminal.read(1):
        terminal.show(data)


def time_key(terminal, key):
    """From the key to the last chunk that changes the screen, or None if nothing does."""
    sent, shown = time.perf_counter(), None
    terminal.send(key)
    for moment, data in burst(terminal, 0.5):
        before = {y: dict(row) for y, row in terminal.screen.buffer.items()}
        terminal.show(data)
        if before != terminal.screen.buffer:
            shown = moment - sent
    return shown


def latency(command, keys, size, env):
    with Terminal(*command, size=size, env=env) as terminal:
        settle(terminal)
        times = [time_key(terminal, key) for key in islice(cycle(keys), PRESSES)]
        memory = peak_memory(terminal)
    times = [seconds for seconds in times if seconds]
    assert len(times) > PRESSES * 0.9, f"{command} ignored the keys"
    return quantiles(times, n=20)[-1], memory


def peak_memory(terminal):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text(encoding="utf-8")
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def idle(command, env):
    def cpu_seconds():
        stat = Path(f"/proc/{terminal.process.pid}/stat").read_text(encoding="utf-8")
        return sum(map(int, stat.rpartition(")")[2].split()[11:13])) / os.sysconf("SC_CLK_TCK")

    with Terminal(*command, env=env) as terminal:
        settle(terminal)
        before = cpu_seconds()
        output = terminal.read(IDLE_SECONDS)
        return len(output), (cpu_seconds() - before) / IDLE_SECONDS


def time_to_open(rows_from_the_end, env):
    with Terminal(COMMAND, env=env) as terminal:
        settle(terminal)
        for key in (END, *[UP] * rows_from_the_end):
            time_key(terminal, key)
        return time_key(terminal, "\r")


def report_starts(empty, full):
    runs = [(BARE, empty), ((COMMAND,), empty), ((COMMAND,), full)]
    runs += [((COMMAND, "play", mode), empty) for mode in TABLES]
    times = [[first_frame(*run) for run in runs] for _ in range(LAUNCHES)]
    bare, menu, loaded, *tables = map(median, zip(*times, strict=True))
    for mode, table in zip(TABLES, tables, strict=True):
        print(f"first frame, play {mode}: {table * 1000:.0f} ms, {table / bare:.2f}x the bare app")
    print(f"first frame, bare app: {bare * 1000:.0f} ms")
    print(f"first frame, menu: {menu * 1000:.0f} ms, {menu / bare:.2f}x the bare app")
    print(f"first frame, 10,000 games: {loaded * 1000:.0f} ms, {loaded / menu:.2f}x with none")
    for name, rows in (("history", 2), ("statistics", 1)):
        print(f"opening {name}, 10,000 games: {time_to_open(rows, full) * 1000:.0f} ms")


def report_keys(env):
    for size in ((80, 24), (140, 45)):
        peer, memory = latency(USOLITAIRE, (RIGHT, LEFT), size, env)
        print(f"{size} usolitaire arrows: p95 {peer * 1000:.1f} ms, {memory:.1f} MiB")
        for name, command, keys in KEYS:
            ours, memory = latency(command, keys, size, env)
            print(f"{size} {name}: p95 {ours * 1000:.1f} ms, {ours / peer:.2f}x, {memory:.1f} MiB")


def main():
    compile_dir(Path(exploding_tui.__file__).parent, quiet=1)  # as installing a wheel does
    with TemporaryDirectory() as empty_home, TemporaryDirectory() as full_home:
        fill(Path(full_home), 10_000)
        empty, full = ({"EXPLODING_TUI_HOME": home} for home in (empty_home, full_home))
        report_starts(empty, full)
        report_keys(full | {"TEXTUAL_ANIMATIONS": "none"})
        for name, command in (("menu", (COMMAND,)), ("table", PARTY)):
            output, cpu = idle(command, empty)
            print(f"idle at the {name}: {output} bytes, {cpu:.2%} CPU")


if __name__ == "__main__":
    main()
