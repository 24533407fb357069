"""The campaign's screens. After looking at a change: -m "" --snapshot-update"""

import pytest

from exploding_tui.play.campaign import run as at
from exploding_tui.play.campaign.run import Milestone
from tests.ui import runs
from tests.ui.driving import LARGE, NARROW, SMALL, Player, make_app
from tests.ui.runs import early, later

START = early(at.Meeting((runs.PIP, runs.TILLY)), path=(), duel=1)
LOST_ONE = (Milestone(1, "rival", "Pip", False),)
WON = later(
    at.Over(won=True), act=3, duel=3, path=runs.WHOLE, charms=runs.FIVE, closest_call=(0.5, "Juno")
)
SCREENS = {
    "basics": (START, ""),
    "first-meeting": (START, "enter"),
    "first-rewards": (early(runs.REWARDS), ""),
    "first-doors": (early(at.Doors(("shop", "vault", "elite"))), "right"),
    "first-shop": (early(runs.SHOP, path=(*runs.WON_ONE, Milestone(1, "shop"))), ""),
    "announcement": (later(at.Doors(("shop", "rest")), duel=1, path=runs.ACT_ONE), ""),
    "meeting": (later(at.Meeting((runs.JUNO, runs.WREN))), "right"),
    "their-charm": (later(at.Meeting((runs.JUNO, runs.WREN))), "right down down"),
    "boss": (early(at.Meeting((runs.BOSS,)), duel=3, path=runs.ACT_ONE[:-1]), ""),
    "twins": (later(at.Meeting((runs.TWINS,)), act=3, duel=3, path=runs.WHOLE[:-1]), ""),
    "elite": (later(at.Meeting((runs.ELITE,))), ""),
    "rewards": (later(runs.REWARDS), "right"),
    "defeat": (early(at.Defeat(runs.PIP), lives=2, path=LOST_ONE), ""),
    "shop": (later(runs.SHOP), "right"),
    "removing": (later(at.Removing(runs.SHOP, 5)), ""),
    "making-room": (later(at.MakingRoom(runs.SHOP.stock[0], runs.SHOP), charms=runs.FIVE), ""),
    "vault": (later(at.Vault("1", runs.HAULS, 3)), ""),
    "wager": (later(at.Wager("1", 5, 12)), ""),
    "wager-settled": (later(at.Wager("1", 5, 12)), "enter"),
    "chest": (later(at.Chest(30)), ""),
    "rest": (later(at.Rest()), "down"),
    "won": (WON, ""),
    "lost": (later(at.Over(won=False), lives=0), ""),
    "kits": (WON, "enter right right"),
    "collection": (WON, "v right"),
    "bosses": (WON, "v tab"),
}
IN_A_FIRST_RUN = ("basics", "first", "defeat", "boss")


async def arrive(you, name):
    await you.settle()
    await you.press(*SCREENS[name][1].split())


def app_at(store, name, **settings):
    run = SCREENS[name][0]
    runs.keep(store, run, name.partition("-")[0] in IN_A_FIRST_RUN)
    return make_app(store, opening=runs.opening(run), **settings)


@pytest.mark.parametrize(
    ("name", "size", "theme"),
    [
        *((name, SMALL, "dark") for name in ("first-meeting", "shop", "vault", "won", "kits")),
        *((name, NARROW, "dark") for name in ("meeting", "first-rewards")),
        *((name, LARGE, "dark") for name in ("meeting", "rewards")),
        ("first-doors", SMALL, "light"),
    ],
    ids=lambda part: part if isinstance(part, str) else "x".join(map(str, part)),
)
def test_campaign(snap_compare, store, name, size, theme):
    app = app_at(store, name, theme=theme)
    assert snap_compare(app, terminal_size=size, run_before=lambda p: arrive(Player(p), name))
