"""The meter names the rival who hid an explosive, wherever it is shown."""

import re

import pytest
from msgspec.structs import replace

from exploding_tui.engine import Move
from exploding_tui.engine.modes import Choices
from exploding_tui.engine.record import Seat
from exploding_tui.protocol import wire
from exploding_tui.ui.kit.requests import Watch
from tests.ui.company import evening
from tests.ui.driving import LARGE, NARROW, SMALL, playing
from tools.harness.games import position

LONG_NAME = "Bartholomew Featherstone"


def trap(rival, more=""):
    pile = f"duck explosive {'sock ' * 9} {more}"
    return position(pile, "shuffle", "defuse", moves="draw, draw, insert 9", seats=f"You,{rival}")


def meter(you):
    return next(line for line in you.lines if "RISK" in line)


@pytest.mark.parametrize("size", [NARROW, (76, 22), SMALL, LARGE])
async def test_it_names_the_hider_until_a_shuffle(store, size):
    async with playing(store, trap("easy"), size) as you:
        assert re.search(r"~10% +Pip hid (it|one · 1 explosive)", meter(you))
        await you.press("x")
        assert re.search(r" 10% +1 explosive", meter(you))


@pytest.mark.parametrize(
    ("size", "caption"),
    [(NARROW, "Bartho… hid 1 of 2 · Doom"), (SMALL, f"{LONG_NAME} hid one · 2 explosives + Doom")],
)
async def test_a_replay_fits_a_long_name_and_allows_for_a_persons_habit(store, size, caption):
    async with playing(store, size=size, opening=Watch(trap(LONG_NAME, "explosive doom"))) as you:
        await you.press("end")
        assert re.search(rf"█░* ~52% +{re.escape(caption)}", meter(you))


async def test_with_the_meter_off_it_only_counts(store):
    async with playing(store, trap("easy"), meter=False) as you:
        assert "1 explosive in the pile" in you.text
        assert "hid one" not in you.text


async def test_over_a_network_it_names_the_hider_and_allows_for_their_habit(store, tmp_path):
    pile = {"explosive": 9, "blank": 1, "defuse": 0}
    game = Choices(mode="defuse", players=2, pile=pile, after_defuse="insert")
    async with evening(tmp_path, game) as night:
        ann = await night.friend("Ann")
        async with night.joined(store, "Bo") as you:
            ann.send(wire.Start())
            await ann.draws()
            await ann.play(Move("insert", slot=10))
            await you.sees("~94% Ann hid one · 9 explosives")


@pytest.mark.parametrize("size", [NARROW, SMALL])
async def test_the_table_and_its_replay_both_allow_for_hugos_habit(store, size):
    game = trap("easy")
    game = replace(game, seats=(game.seats[0], Seat("Hugo", "easy")))
    async with playing(store, game, size) as you:
        live = meter(you)
    async with playing(store, size=size, opening=Watch(game)) as you:
        await you.press("end")
        assert meter(you) == live
    assert re.search(r"~98% +Hugo hid", live)
