"""What else must fit a phone. After looking at a change: --snapshot-update"""

import pytest

from exploding_tui.engine import make_rules
from exploding_tui.engine.cards import CARDS, NEVER_HELD
from exploding_tui.net.client.club_client import ClubClient
from exploding_tui.ui.art import effects
from exploding_tui.ui.guest.welcome import WelcomeScreen
from exploding_tui.ui.kit import requests
from exploding_tui.ui.online.club import ClubScreen
from exploding_tui.ui.online.qr import QrScreen
from exploding_tui.ui.table.animation import Animation
from tests.ui.driving import NARROW, Player, make_app
from tools.harness.games import dealt, position

UPRIGHT, SIDEWAYS = (44, 29), (90, 22)
PARTY = dealt(make_rules("party", players=5), "2", "You,hard,normal,easy,easy")
HELD = " ".join(card for card in CARDS if card not in NEVER_HELD)
EVERY_KIND = position("duck explosive", f"{HELD} duck duck", "sock")
LINK = "http://192.168.1.20:8765/t/fox-lamp-rice-moon"
CROWD = tuple(f"Player {number}" for number in range(1, 53))


class EmptyClub(ClubClient):
    async def tables(self):
        return []


def show(effect):
    return lambda app: app.screen.query_one(Animation).draw(effect(app.size).frame(0.8))


SCENES = {
    "welcome": (None, "", lambda app: app.push_screen(WelcomeScreen(app.context, print))),
    "club": (
        None,
        "",
        lambda app: app.push_screen(ClubScreen(app.context, EmptyClub("http://127.0.0.1:8000"))),
    ),
    "qr": (None, "", lambda app: app.push_screen(QrScreen(app.context, LINK))),
    "palette": (None, "ctrl+p", None),
    "toast": (None, "", lambda app: app.warn(f"nobody answers at {LINK}: check the link")),
    "crowd": (None, "a", lambda app: app.post_message(requests.PlayHighCard(CROWD, "1"))),
    "every-kind": (EVERY_KIND, "", None),
    "triple": (EVERY_KIND, "t", None),
    "snip": (PARTY, "", show(effects.snip)),
    "stamp": (PARTY, "", show(lambda size: effects.stamp("Ann says Nope!", size))),
}


def arriving(keys, act=None):
    async def arrive(pilot):
        you = Player(pilot)
        await you.settle()
        if act:
            act(you.app)
            await you.settle()
        await you.press(*keys.split())
        await you.until(lambda: "ctrl+p" not in keys or "Explain this screen" in you.text)

    return arrive


@pytest.mark.parametrize("name", SCENES)
def test_narrow(snap_compare, store, name):
    game, keys, act = SCENES[name]
    app = make_app(store, game)
    assert snap_compare(app, terminal_size=NARROW, run_before=arriving(keys, act))


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
@pytest.mark.parametrize(
    ("game", "keys"),
    [(None, ""), (None, "end enter"), (PARTY, "")],
    ids=["menu", "settings", "party"],
)
def test_touch(snap_compare, store, game, keys, size):
    app = make_app(store, game)
    app.add_class("-touch")
    assert snap_compare(app, terminal_size=size, run_before=arriving(keys))
