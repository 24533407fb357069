from asyncio import sleep

import pytest

from exploding_tui.engine import events as ev
from exploding_tui.engine.moves import NOPE, PASS
from exploding_tui.match.online.ownership import FAIR_WAIT
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import Clocks
from tests.net.clock import on_fake_clock
from tests.net.party import Party, heard, moment, seed_where, small_game
from tools.harness.games import seen_by

ARMED = small_game(nope=1, skip=1, attack=1, favor=1, shuffle=1)


@on_fake_clock
async def test_everyone_is_asked_at_the_same_moment_whoever_holds_a_nope(tmp_path):
    game = small_game(deal=1, pile={"nope": 2}, shuffle=1)
    seed = seed_where(game, lambda s: "nope" in s.hands[2] and "nope" not in s.hands[1])
    ann, bob, cat = await Party(tmp_path, game, first_seed=seed).begin()
    await ann.play("shuffle")
    assert (ann.ask, bob.ask.legal, cat.ask.legal) == (None, (PASS,), (NOPE, PASS))
    assert bob.wire.client.received[-1][0] == cat.wire.client.received[-1][0]
    assert bob.ask.seconds == cat.ask.seconds == 4


@pytest.mark.parametrize(
    ("play", "seconds"), [("shuffle", [4, 4]), ("attack", [8, 4]), ("favor 3", [4, 8])]
)
@on_fake_clock
async def test_a_round_lasts_four_seconds_and_twice_that_for_its_victim(tmp_path, play, seconds):
    ann, *rivals = await Party(tmp_path, ARMED).begin()
    await ann.play(play)
    assert [rival.ask.seconds for rival in rivals] == seconds
    await sleep(3.8)
    assert all(rival.ask for rival in rivals)
    await sleep(0.2)
    assert [r.view.phase == "nope" and bool(r.ask) for r in rivals] == [s == 8 for s in seconds]
    await sleep(3.8)
    assert (ann.view.phase == "nope") == (8 in seconds)
    await sleep(0.2)
    assert ann.view.phase != "nope"


@on_fake_clock
async def test_with_no_clock_the_round_waits_for_all_and_nobody_learns_who_passed(tmp_path):
    party = Party(tmp_path, ARMED, clocks=Clocks(nope=0))
    ann, bob, cat = await party.begin()
    eve = await party.join("Eve", watch=True)
    await ann.play("skip")
    before = [heard(guest.wire) for guest in (ann, cat, eve)]
    await bob.play("pass")
    await sleep(FAIR_WAIT - 1)
    assert [heard(guest.wire) for guest in (ann, cat, eve)] == before
    await sleep(3000)
    assert (bob.room.may_step_in, cat.room.may_step_in) == (True, True)
    late = await party.join("Fay", watch=True)
    assert (late.view.waiting, cat.ask.seconds) == ((2, 3), None)
    await cat.play("pass")
    assert (ann.view.phase, ann.view.turn) == ("turn", 2)


@on_fake_clock
async def test_bots_pass_in_no_time(tmp_path):
    game = small_game(pile={"nope": 2}, shuffle=1)
    (ann,) = await Party(tmp_path, game, bots=["hard", "easy"], pace="slow").begin(1)
    await ann.play("shuffle")
    assert (ann.view.phase, ann.log[-1]) == ("turn", ev.Shuffled(1, False))


@pytest.mark.parametrize("lead", [0, 0.005, 0.015])
@pytest.mark.parametrize("first", [2, 3])
@on_fake_clock
async def test_the_first_nope_wins_and_the_loser_is_asked_afresh(tmp_path, first, lead):
    party = Party(tmp_path, ARMED)
    guests = await party.begin()
    winner, loser = guests[first - 1], guests[4 - first]
    await guests[0].play("skip")
    lost_ask = loser.ask
    await winner.answer("nope")
    await sleep(lead)
    await loser.play("nope")
    assert loser.log[1:] == (ev.Noped(first, 1),)
    assert "nope" in loser.view.hand
    assert (loser.ask.id != lost_ask.id, loser.ask.seconds) == (True, 4)
    await loser.do(wire.Answer(lost_ask.id, NOPE))
    assert loser.view.nopes == 1
    record = party.saved_game()
    assert record.moves[1:] == (*[PASS] * (first - 2), NOPE)
    assert seen_by(record, 1)[1] == guests[0].log


@pytest.mark.parametrize("spent", [False, True])
@on_fake_clock
async def test_there_is_no_wait_when_nobody_can_hold_a_nope(tmp_path, spent):
    game = small_game(2, shuffle=2, nope=int(spent))
    ann, bob = await Party(tmp_path, game).begin(2)
    await ann.play("shuffle")
    if spent:
        await bob.play("nope")
        await ann.play("nope")
    assert (ann.view.phase, bob.ask, ann.log[-1]) == ("turn", None, ev.Shuffled(1, False))


@on_fake_clock
async def test_one_who_reconnects_in_a_round_has_only_the_time_that_is_left(tmp_path):
    ann, bob, _ = await Party(tmp_path, ARMED).begin()
    await ann.play("shuffle")
    await sleep(2)
    bob.wire.cut()
    await sleep(0.3)
    await moment()
    assert 1 < bob.ask.seconds < 2
