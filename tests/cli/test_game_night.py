"""Three installed clients in real ptys play a whole game against a real server, by keys."""

import re
from contextlib import ExitStack

import pytest

from exploding_tui.storage.folders import Folders
from exploding_tui.storage.store import Store
from tools.harness.terminal import COMMAND, Terminal, keep_playing

GAME = "roulette --players 3 --pile blank=2 --hand attack=1,nope=1 --seed 1 --nope-seconds 0"


def settled_in(home):
    home.mkdir()
    settings = f'name = "{home.name}"\npace = "instant"\nanimation = false\n'
    (home / "settings.toml").write_text(settings, encoding="utf-8")
    return {"EXPLODING_TUI_HOME": str(home)}


def key_for(text):
    """As someone would play who spends every card at the first chance.

    The key bar alone decides the move, because the rest of a frame may not have come with it.
    """
    offers = {"n Nope": "n", "space Pass": " ", "enter Play": "a", "d Draw": "d"}
    is_asked = "NOPE?" in text or "YOUR TURN" in text
    return next((key for offer, key in offers.items() if is_asked and offer in text), "")


def play_out(terminals):
    """A key is pressed again until it counts: those that come as a prompt opens are ignored."""

    def act():
        for terminal in terminals:
            terminal.catch_up()
            terminal.press_afresh(key_for(terminal.text))

    keep_playing(act, lambda: all("game 1!" in each.text for each in terminals), terminals)


@pytest.mark.slow
def test_three_friends_play_a_whole_game(tmp_path):
    homes = [tmp_path / name for name in ("Ann", "Bo", "Cy")]
    with ExitStack() as stack:

        def start(home, *arguments):
            return stack.enter_context(Terminal(COMMAND, *arguments, env=settled_in(home)))

        ann = start(homes[0], "host", *GAME.split(), "--host", "127.0.0.1")
        ann.wait_for("Ann (you)")
        link = re.search(r"http://\S+", ann.text).group()
        bo, cy = (start(home, "join", link) for home in homes[1:])
        bo.wait_for("Bo (you)")
        bo.send("mGood luck\r")
        cy.wait_for("Bo: Good luck")
        ann.wait_for("Every seat is taken")
        ann.send("\r")
        play_out([ann, bo, cy])
        assert sum("You win game 1!" in terminal.text for terminal in (ann, bo, cy)) == 1
        for terminal in (cy, bo, ann):
            terminal.send("qy")
            assert terminal.wait_for_exit() == 0

    records = []
    for home in homes:
        with Store(Folders(home, home)) as store:
            (game,) = store.games.all()
            records.append(record := store.games.open(game.id).record)
        assert [record.names[seat - 1] for seat in record.people] == [home.name]
    assert records[0].moves == records[1].moves == records[2].moves
    assert {"attack", "nope", "draw"} <= {move.verb for move in records[0].moves}
