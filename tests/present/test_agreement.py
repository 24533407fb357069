"""The full screen, the plain interface and the replay viewer give the same figures and words."""

import asyncio
import re
from random import Random

import pytest
from msgspec.structs import replace

from exploding_tui.engine import make_rules
from exploding_tui.engine.cards import title
from exploding_tui.engine.events import Inserted
from exploding_tui.engine.moves import PASS
from exploding_tui.engine.record import Seat
from exploding_tui.engine.replay import Playback, replay
from exploding_tui.narration.faces import seats_of
from exploding_tui.narration.meter import insights
from exploding_tui.narration.narrator import card_list, slot_name
from exploding_tui.present.replay import ReplayScenes
from exploding_tui.present.scene import SceneBuilder
from exploding_tui.storage.settings import Settings
from tests.present.client import seated
from tools.harness.games import dealt, finished, on_file


async def play_at_random(game):
    """The player's answers, and by ask the scene and the prompt that the full screen draws."""
    rng, shown = Random(game.seed), {}
    async with seated(game) as you:
        while not you.over:
            ask = you.prompt.ask
            shown[ask] = you.scene, you.prompt
            you.send(ask, rng.choice(ask.legal))
            await you.settle()
    return you.answers, shown


def check_figures(line, scene):
    def part(pattern):
        found = re.search(pattern, line)
        return found and found[1]

    known = [f"{at} {title(card)}" for at, card in enumerate(scene.known_pile, 1) if card]
    assert part(r"Pile: (\d+)\.") == str(scene.view.pile_size)
    assert part(r"Risk: (\S+)\.") == (scene.danger.risk and str(scene.danger.risk))
    assert part(r"(\w+) hid an explosive") == scene.danger.hider
    assert part(r"from the top: (.*?)\.") == (", ".join(known) or None)
    assert part(r"Doom is face up (.*?)\.") == (scene.doom and slot_name(scene.doom.slot))
    assert part(r"Hand: (.*?)\.") == card_list(scene.view.hand)
    assert re.findall(r"(\w+) has (\d+) cards?(?: \((?:including )?(.*?)\))?", line) == [
        (rival.name, str(rival.cards), card_list(rival.known) if rival.known else "")
        for rival in scene.rivals
        if not rival.out
    ]


@pytest.mark.parametrize(
    ("mode", "seats", "kinds"),
    [
        ("tactics", "You", {"turn"}),
        ("party", "You,easy,normal", {"turn", "nope", "give", "slot"}),
        ("mayhem", "You,easy,easy", {"turn", "nope", "slot", "order"}),
    ],
)
def test_the_plain_interface_and_the_full_screen_agree(run, store, mode, seats, kinds):
    rules, compared = make_rules(mode, players=len(seats.split(","))), set()
    for seed in "1234":
        game = dealt(rules, seed, seats)
        answers, shown = asyncio.run(play_at_random(game))
        asked = [(ask, move) for ask, move in answers if ask.legal != (PASS,)]
        on_file(store, game)
        out = run("resume", typed="".join(f"{move}\n" for _, move in asked)).out
        assert out.endswith(f"Seed: {seed}\n")
        printed = re.findall(r"^(Pile: .*)\n(.*)", out, re.MULTILINE)
        for (ask, _), (situation, question) in zip(asked, printed, strict=True):
            if ask in shown:  # the full screen makes a forced choice without asking
                scene, prompt = shown[ask]
                check_figures(situation, scene)
                assert prompt.headline.text in question
                assert prompt.kind != "nope" or prompt.note.text in question
                compared.add(prompt.kind)
    assert compared >= kinds


def hiders(game):
    return {e.seat for _, events in replay(game) for e in events if isinstance(e, Inserted)}


@pytest.mark.parametrize("mode", ["party", "mayhem"])
def test_the_table_and_its_replay_agree_at_every_move(mode):
    def figures(scene):
        return scene.danger, scene.known_pile, scene.doom, scene.tally, scene.next_up

    seats = (Seat("You", you=True), Seat("Hugo", "easy"), Seat("Wren", "normal"))
    games = (finished(make_rules(mode, players=3), str(seed)) for seed in range(99))
    record = replace(next(game for game in games if hiders(game) == {1, 2, 3}), seats=seats)
    playback = Playback(record)
    viewer = ReplayScenes(record, playback, Settings().portrait)
    for seat in (1, 2, 3):
        table = SceneBuilder(record.rules, seats_of(record, Settings().portrait), seat, "")
        live = [
            figures(table.scene(playback.view(moment, seat), playback.events(moment, seat)))
            for moment in range(playback.last + 1)
        ]
        assert [figures(viewer.scene(moment, seat, 1)) for moment in range(9)] == live[:9]
        viewer.insights[seat] = insights(record, seat)
        assert [figures(viewer.scene(moment, seat, 1)) for moment in range(len(live))] == live
    assert any(danger.risk and danger.risk.hider == 2 for danger, *_ in live)
