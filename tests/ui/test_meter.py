"""The meter names the rival who hid an explosive, wherever it is shown."""

import re

import pytest
from msgspec.structs import replace

from exploding_tui.engine import Move, make_rules
from exploding_tui.engine.events import Inserted
from exploding_tui.engine.modes import Choices
from exploding_tui.engine.record import Seat
from exploding_tui.engine.replay import Playback, replay
from exploding_tui.narration.faces import seats_of
from exploding_tui.narration.meter import insights
from exploding_tui.present.replay import ReplayScenes
from exploding_tui.present.scene import SceneBuilder
from exploding_tui.protocol import wire
from exploding_tui.storage.settings import Settings
from exploding_tui.ui.kit.requests import Watch
from tests.ui.company import evening
from tests.ui.driving import LARGE, NARROW, SMALL, playing
from tools.harness.games import finished, position

LONG_NAME = "Bartholomew Featherstone"


def trap(rival, more=""):
    pile = f"duck explosive {'sock ' * 9} {more}"
    return position(pile, "shuffle", "defuse", moves="draw, draw, insert 9", seats=f"You,{rival}")


def hiders(game):
    return {e.seat for _, events in replay(game) for e in events if isinstance(e, Inserted)}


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


@pytest.mark.parametrize("mode", ["party", "mayhem"])
def test_the_table_and_its_replay_agree_at_every_move(mode):
    seats = (Seat("You", you=True), Seat("Hugo", "easy"), Seat("Wren", "normal"))
    games = (finished(make_rules(mode, players=3), str(seed)) for seed in range(99))
    record = replace(next(game for game in games if hiders(game) == {1, 2, 3}), seats=seats)
    playback = Playback(record)
    viewer = ReplayScenes(record, playback, Settings().portrait)
    for seat in (1, 2, 3):
        table = SceneBuilder(seats_of(record, Settings().portrait), seat, "")
        live = [
            table.scene(playback.view(moment, seat), playback.events(moment, seat)).danger
            for moment in range(playback.last + 1)
        ]
        assert [viewer.scene(moment, seat, 1).danger for moment in range(9)] == live[:9]
        viewer.insights[seat] = insights(record, seat)
        assert [viewer.scene(moment, seat, 1).danger for moment in range(len(live))] == live
    assert any(danger.risk and danger.risk.hider == 2 for danger in live)
