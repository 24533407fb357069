"""Every screen at three sizes. After looking at a change: -m "" --snapshot-update"""

import time
from datetime import date

import pytest
from msgspec.structs import replace

from exploding_tui.engine import make_rules
from tests.ui.driving import Player, make_app, three_sizes
from tools.harness.games import dealt, finished, on_file, position

PARTY = dealt(make_rules("party"), "2", "You,normal,normal,easy")
TACTICS = dealt(make_rules("tactics"), "1")
SHARED = dealt(make_rules("party", players=3), "2", "Ann,Bo,Cy")
SLOT = position("explosive " + "duck sock " * 6, "defuse skip", "duck", moves="draw")
TRAP = position(
    "duck explosive " + "sock " * 8 + "explosive", "defuse", "defuse", moves="draw, draw, insert 3"
)
CROWD = position("explosive " * 9 + "duck", "favor skip duck duck", *["duck sock"] * 9)

SCREENS = {
    "menu": (None, "", {}),
    "menu-light": (None, "down", {"theme": "light"}),
    "menu-ascii": (None, "", {"ascii": True}),
    "party": (PARTY, "f", {}),
    "party-light": (PARTY, "right", {"theme": "light"}),
    "party-ascii": (PARTY, "right", {"ascii": True}),
    "tactics": (TACTICS, "d d f h", {}),
    "roulette": (dealt(make_rules("roulette"), "4"), "d", {}),
    "slot": (SLOT, "4", {}),
    "trap": (TRAP, "", {}),
    "crowd": (CROWD, "v", {}),
    "curtain": (SHARED, "", {}),
    "shared-nope": (SHARED, "enter space enter space enter a", {}),
    "help": (TACTICS, "question_mark", {}),
    "log": (TACTICS, "d d f l", {}),
    "result": (TACTICS, "d " * 9, {}),
    "post-mortem": (finished(make_rules("party"), "3"), "", {}),
    "replay": (finished(make_rules("party"), "3"), "w v" + " right" * 9, {}),
    "review": (finished(make_rules("party"), "3"), "r", {}),
    "mistake": (finished(make_rules("party"), "3"), "r 2", {}),
    "take-over": (finished(make_rules("party"), "3"), "r 2 t", {}),
    "retry": (finished(make_rules("party"), "3"), "r t", {}),
    "ideas": ("Puzzles", "b down", {}),
    "high-card": ("High Card", "", {}),
    "high-card-winner": ("High Card", "a", {}),
    "names": ("High Card", "p", {}),
    "puzzles": ("Puzzles", "down", {}),
    "puzzle-levels": ("Puzzles", "left down", {}),
    "puzzle-failed": ("Puzzles", "down down down enter d", {}),
    "puzzle-solution": ("Puzzles", "down down down enter d s", {}),
    "daily": ("Daily", "down", {}),
    "setup": ("Custom game", "right right tab", {}),
    "history": ("History", "down down", {}),
    "statistics": ("Statistics", "", {}),
    "settings": ("Settings", "", {}),
}


@pytest.fixture
def stored_games(store, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(time, "time", lambda: time.mktime((2030, 1, 2, 12, 0, 0, 0, 0, -1)))
        for seed, mode in enumerate(("party", "defuse", "tactics", "defuse", "party", "defuse")):
            store.games.begin(finished(make_rules(mode), str(seed)))
        on_file(store, replace(TACTICS, origin="random"))


@pytest.mark.usefixtures("stored_games")
@three_sizes
@pytest.mark.parametrize("name", SCREENS)
def test_screen(snap_compare, store, monkeypatch, turn_to, name, size):
    monkeypatch.setattr("secrets.token_hex", lambda _: "5eed")
    turn_to(date(2030, 1, 2))
    start, keys, settings = SCREENS[name]

    async def arrive(pilot):
        you = Player(pilot)
        await you.settle()
        if isinstance(start, str):
            await you.open(start)
        for key in keys.split():
            await you.burst(key)

    app = make_app(store, None if isinstance(start, str) else start, **settings)
    assert snap_compare(app, terminal_size=size, run_before=arrive)
