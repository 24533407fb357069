"""Games that differ only in what a seat cannot know look the same to it on the wire."""

from asyncio import sleep
from collections import defaultdict

import pytest

from exploding_tui.engine import new_game
from exploding_tui.engine.modes import resolve
from exploding_tui.match import lineup
from exploding_tui.protocol.room import Clocks
from tests.net.clock import on_fake_clock
from tests.net.party import Party, small_game
from tools.harness.games import seen_by

GAME = small_game(deal=1, pile={"nope": 2, "duck": 5}, future=1, favor=1, shuffle=1, skip=1)
SCRIPT = [
    (1, "future"),
    (1, "favor 2"),
    (2, "give skip"),
    (1, "shuffle"),
    (1, "draw"),
    (2, "future"),
]


@on_fake_clock
async def traffic(folder, seed, bots, nope_seconds):
    """For each viewer, what the rules let them know, and every byte sent to them with its time."""
    party = Party(folder, GAME, bots, first_seed=seed, clocks=Clocks(nope=nope_seconds))
    eve = await party.join("Eve", watch=True)
    players = await party.begin(3 - len(bots))
    for seat, move in SCRIPT:
        player = players[seat - 1]
        if not player.ask or move not in map(str, player.ask.legal):
            break
        await player.play(move)
        while player.view.phase == "nope":
            await sleep(1)
            asked = [rival for rival in players if rival.ask and rival.view.phase == "nope"]
            if asked and (not nope_seconds or asked[-1] is not players[0]):
                await asked[-1].play("pass")
    record = party.saved_game()
    viewers = {None: eve} | dict(enumerate(players, 1))
    return {
        viewer: ((seen_by(record, viewer), _dealt(seed, viewer)), guest.wire.client.received)
        for viewer, guest in viewers.items()
    }


def _dealt(seed, seat):
    return seat and new_game(resolve(GAME), seed).hands[seat - 1]


@pytest.mark.parametrize(("bots", "nope_seconds"), [((), 4), ((), 0), (("hard",), 4)])
def test_a_seat_is_sent_the_same_whoever_holds_a_nope(tmp_path, monkeypatch, bots, nope_seconds):
    monkeypatch.setattr(lineup, "derive_seed", lambda *_: "so that the bots say the same things")
    alike = defaultdict(list)
    for seed in map(str, range(30)):
        holders = tuple("nope" in _dealt(seed, seat) for seat in (1, 2, 3))
        for viewer, (known, sent) in traffic(tmp_path / seed, seed, bots, nope_seconds).items():
            alike[viewer, known].append((holders, sent))
    compared = set()
    for (viewer, _), games in alike.items():
        assert all(sent == games[0][1] for _, sent in games)
        if len({holders for holders, _ in games}) > 1:
            compared.add(viewer)
    assert compared == {None, *range(1, 4 - len(bots))}
