"""kill -9 at random moments of runs by lines, each checked against a copy that nobody killed.

python -m tools.drills.campaign_kills 100
"""

import os
import re
import shutil
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

COMMAND = (sys.executable, "-m", "exploding_tui", "campaign")
CHOICE = re.compile(r"Type (?:a number from 1 to )?(\d+)\.")
MOVE = re.compile(r"^Your turn\.|Type (nope|give|insert|their)")


class Sitting:
    """One process of the real command."""

    def __init__(self, home):
        self.process = subprocess.Popen(
            [*COMMAND, "--plain"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            encoding="utf-8",
            env=os.environ | {"EXPLODING_TUI_HOME": str(home)},
        )

    def question(self):
        """Its text and its answers, or None once the run is over."""
        lines = []
        for line in self.process.stdout:
            if line.startswith("Tip: "):  # each sitting gives a tip once
                continue
            lines = [line] if line.startswith(("== ", "Pile: ")) else [*lines, line]
            if numbers := CHOICE.match(line):
                return "".join(lines), [str(n + 1) for n in range(int(numbers[1]))]
            if MOVE.search(line):
                self.type("?")
                legal = self.process.stdout.readline().strip().removeprefix("Legal moves: ")
                return "".join(lines), legal.split(", ")
        return None

    def type(self, answer):
        print(answer, file=self.process.stdin, flush=True)

    def kill(self):
        """What it had printed since the last question."""
        self.process.kill()
        with self.process:
            return self.process.stdout.read()


def ask(home, *arguments):
    env = os.environ | {"EXPLODING_TUI_HOME": str(home)}
    return subprocess.check_output([*COMMAND, *arguments], stdin=subprocess.DEVNULL, env=env)


def undisturbed(home, rng):
    """Each question of a whole run, with the answer that it was given."""
    sitting, script = Sitting(home), []
    while question := sitting.question():
        script.append((question, rng.choice(question[1])))
        sitting.type(script[-1][1])
    sitting.kill()
    return script


def kill_through_a_run(folder, rng, most_kills):
    """Counts of kills, of answers that were lost after their outcome showed, and of rerolls."""
    home, copy = folder / "killed", folder / "undisturbed"
    ask(home, "--plain")  # which starts a run, with a secret seed
    shutil.copytree(home, copy)
    script = undisturbed(copy, rng)
    tally, answered, was_shown = Counter(decisions=len(script)), 0, True
    while answered < len(script) or b'"over": true' not in ask(home, "--status", "--json"):
        sitting = Sitting(home)
        question = sitting.question()
        if answered and question == script[answered - 1][0]:
            answered -= 1
            tally["lost" if was_shown else "asked again"] += 1
        is_last = tally["kills"] == most_kills
        stop = len(script) if is_last else min(answered + rng.randint(1, 8), len(script))
        while answered < len(script) and question == script[answered][0]:
            sitting.type(script[answered][1])
            answered += 1
            if answered == stop:
                break
            question = sitting.question()
        else:
            sitting.kill()
            return tally + Counter(rerolled=1)
        if is_last:
            sitting.question()
        else:
            time.sleep(10 ** rng.uniform(-4, -1.3))  # before the save, within it, or after it
            tally["kills"] += 1
        was_shown = bool(sitting.kill())
    ends = [[ask(each, flag) for flag in ("--status", "--list")] for each in (home, copy)]
    return tally + Counter(runs=1, rerolled=ends[0] != ends[1])


def drill(kills, seed):
    tally, rng = Counter(), Random(seed)
    while tally["kills"] < kills and not tally["rerolled"]:
        with TemporaryDirectory() as folder:
            tally += kill_through_a_run(Path(folder), rng, kills - tally["kills"])
    return tally


if __name__ == "__main__":
    found = drill(int(sys.argv[1]), seed=0)
    print(
        f"{found['kills']} kills in {found['runs']} runs of {found['decisions']} decisions; "
        f"{found['asked again']} came before an answer was saved, so it was asked again; "
        f"{found['lost']} lost an answer whose outcome had shown; {found['rerolled']} rerolled"
    )
    sys.exit(bool(found["lost"] or found["rerolled"]))
