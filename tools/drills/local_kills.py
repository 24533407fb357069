"""kill -9 at a random moment of a game, then resume it.

python -m tools.drills.local_kills 200
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from exploding_tui.match.match import Match
from exploding_tui.storage.folders import Folders
from exploding_tui.storage.store import Store
from tools.harness.terminal import COMMAND, Terminal


def kill_and_resume(home, seed, full_screen):
    """The turn that was last shown, and the turn that was stored."""
    rng = Random(seed)
    (home / "settings.toml").write_text('pace = "instant"\nanimation = false\n')
    env = {"EXPLODING_TUI_HOME": str(home)}
    # Bots keep the database busy without a break, and this deck outlasts the kill.
    game = ["party", "--seats", "normal,random,easy", "--pile", "duck=400,sock=400,defuse=40"]
    command = [COMMAND, "play", *game, "--seed", str(seed), *["--plain"] * (not full_screen)]
    with Terminal(*command, env=env) as terminal:
        terminal.wait_for(" drew ")
        reads = range(rng.randrange(20 if full_screen else 120))
        unread = [terminal.read(rng.random() / 100) for _ in reads]
        terminal.process.kill()
        terminal.show(b"".join(unread))
        terminal.wait_for_exit()
        if full_screen:
            shown = int(re.search(r"turn (\d+)", terminal.screen.display[0])[1])
        else:
            shown = terminal.output.count(b" drew ")
    with Store(Folders(home, home)) as store:
        newest = store.games.all()[0]
        match = Match(store.games.open(newest.id))
        assert store.take_notices() == []
    draws = sum(move.verb == "draw" for move in match.record.moves)
    if not match.over:
        resume = [COMMAND, "resume", str(newest.id), "--plain"]
        with subprocess.Popen(resume, stdout=subprocess.PIPE, env=os.environ | env) as resumed:
            told = (line for line in resumed.stdout if b" drew " in line)
            assert all(next(told) for _ in range(draws + 1))
            resumed.kill()
    return shown, match.view(None).turn_number if full_screen else draws


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        kills = [kill_and_resume(Path(folder), n, n % 2) for n in range(int(sys.argv[1]))]
    lost = sum(shown > stored for shown, stored in kills)
    print(f"{len(kills)} kills, all resumed; {lost} lost a move that had been shown")
    sys.exit(bool(lost))
