"""Nobody can stall a table."""

from asyncio import sleep

import pytest

from exploding_tui.engine import events as ev
from exploding_tui.engine.modes import Choices
from exploding_tui.match.match import Match
from exploding_tui.net.client.table_client import BackOnline, Offline
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import Clocks, SeatClaim
from tests.net.clock import on_fake_clock
from tests.net.party import (
    CODE,
    Party,
    encode,
    heard,
    hello,
    moment,
    play_out,
    seed_where,
    small_game,
)
from tools.harness.games import seen_by

QUIET = small_game()
ARMED = small_game(nope=1, skip=1, favor=1, defuse=1)


@on_fake_clock
async def test_a_silent_player_is_shown_away_and_comes_back_to_what_they_missed(tmp_path):
    party = Party(tmp_path, QUIET)
    ann, bob, cat = await party.begin()
    bob.reachable = False
    bob.wire.go_silent()
    await ann.play("draw")
    await sleep(9.5)
    assert (cat.room.person("Bob").away, len(bob.told(Offline))) == (True, 1)
    await bob.come_back()
    assert bob.told(BackOnline)
    assert not cat.room.person("Bob").away
    assert (bob.log, bob.ask.seat) == (seen_by(party.saved_game(), 2)[1], 2)


@pytest.mark.parametrize(("seconds", "shown_away"), [(3, False), (9, True), (55, True)])
@on_fake_clock
async def test_a_line_that_stalls_is_kept(tmp_path, seconds, shown_away):
    ann, bob, _ = await Party(tmp_path, QUIET).begin()
    line, bob.reachable = bob.wire, False
    line.stall(seconds)
    await bob.do(wire.Say("still here"))
    await sleep(seconds - 1)
    assert ann.room.person("Bob").away == bool(bob.client.offline) == shown_away
    await sleep(2)
    assert (bob.wire, bob.client.offline, ann.room.person("Bob").away) == (line, None, False)
    assert ann.client.chat[-1].text == "still here"


@on_fake_clock
async def test_a_client_can_say_that_its_person_is_away(tmp_path):
    ann, bob, _ = await Party(tmp_path, QUIET).begin()
    bob.client.set_away(True)
    await bob.drop()
    await bob.come_back()
    await ann.play("draw")
    await sleep(46)
    assert (ann.room.person("Bob").away, ann.room.person("Bob").stood_in) == (True, True)
    bob.client.set_away(False)
    await moment()
    assert (ann.room.person("Bob").away, ann.room.person("Bob").stood_in) == (False, False)


@on_fake_clock
async def test_a_restarted_client_has_its_seat_and_the_whole_log(tmp_path):
    party = Party(tmp_path, QUIET)
    ann, bob, _ = await party.begin()
    await ann.play("draw")
    bob.kill()
    again = await party.join("Bob")
    assert (again.log, again.ask) == (bob.log, bob.ask)


@on_fake_clock
async def test_a_bot_plays_for_one_who_stays_away_until_they_return(tmp_path):
    ann, bob, cat = await Party(tmp_path, QUIET).begin()
    await bob.drop()
    await sleep(100)
    await ann.play("draw")
    await sleep(44)
    assert not ann.room.person("Bob").stood_in
    await sleep(3)
    assert ann.room.person("Bob").stood_in
    await bob.come_back()
    await cat.play("draw")
    await ann.play("draw")
    await sleep(100)
    assert bob.ask


@on_fake_clock
async def test_the_table_waits_while_everyone_is_away(tmp_path):
    party = Party(tmp_path, QUIET, bots=["easy"], clocks=Clocks(turn=10))
    ann, bob = await party.begin(2)
    await ann.drop()
    await bob.drop()
    await sleep(600)
    await ann.come_back()
    assert (party.saved_game().moves, ann.ask.seconds) == ((), 10)


@on_fake_clock
async def test_an_owner_who_only_watches_can_have_bots_finish_for_those_who_are_away(tmp_path):
    party = Party(tmp_path, small_game(2), owner="Eve")
    eve = await party.join("Eve", watch=True)
    players = await party.seat(2)
    await eve.do(wire.Start())
    for player in players:
        await player.drop()
    await sleep(600)
    assert not eve.log
    await eve.do(wire.HandToBot("Ann"))
    await eve.do(wire.HandToBot("Bob"))
    await play_out(eve)


@on_fake_clock
async def test_the_owner_hands_an_idle_seat_to_a_bot_and_its_player_takes_it_back(tmp_path):
    ann, bob, cat = await Party(tmp_path, QUIET).begin()
    await ann.play("draw")
    await ann.do(wire.HandToBot(" bob "))
    await sleep(2)
    await bob.do(wire.Reclaim())
    await cat.play("draw")
    await ann.play("draw")
    assert bob.ask


@on_fake_clock
async def test_the_turn_clock_has_a_bot_make_one_move(tmp_path):
    ann, bob, cat = await Party(tmp_path, QUIET, clocks=Clocks(turn=10)).begin()
    await sleep(9.5)
    assert not ann.log
    await sleep(2)
    await bob.play("draw")
    await cat.play("draw")
    assert (len(ann.log), ann.ask.seconds) == (3, 10)


@pytest.mark.parametrize("agree", [True, False])
@on_fake_clock
async def test_a_seat_moves_to_another_device_only_if_the_owner_agrees(tmp_path, agree):
    party = Party(tmp_path)
    ann, bob, cat = await party.begin()
    phone = await party.join("bob", token="phone")
    await phone.drop()
    await phone.come_back()
    assert (ann.room.claims, cat.room.claims) == ((SeatClaim("bob 2", "Bob"),), ())
    await cat.do(wire.Settle("bob 2", True))
    assert (phone.view.hand, phone.room.asking_for) == ((), "Bob")
    await ann.do(wire.Settle("bob 2", agree))
    assert (ann.room.claims, phone.room.asking_for) == ((), None)
    if agree:
        assert (phone.room.you, phone.view, bob.error.reason) == ("Bob", bob.view, "displaced")
        assert (await party.join("Bob")).view.hand == ()
    else:
        assert (phone.view.hand, bob.error) == ((), None)
        assert "did not give you" in phone.refusal


@on_fake_clock
async def test_one_who_left_and_returns_on_another_device_has_a_chair_again(tmp_path):
    party = Party(tmp_path)
    ann, bob, _ = await party.begin()
    await bob.leave()
    await party.join("Bob", token="phone")
    await ann.do(wire.Settle("Bob 2", True))
    assert ann.room.seated == ("Ann", "Bob", "Cat")


@on_fake_clock
async def test_a_claim_lapses_with_the_seat_that_it_asks_for(tmp_path):
    party = Party(tmp_path)
    ann, bob, _ = await party.seat()
    phone = await party.join("Bob", token="phone")
    await bob.leave()
    assert (ann.room.claims, phone.room.asking_for) == ((), None)


@on_fake_clock
async def test_the_newer_window_takes_the_seat_even_from_one_that_is_offline(tmp_path):
    party = Party(tmp_path)
    first, *_ = await party.begin()
    second = await party.join("Ann")
    assert (first.error.reason, second.ask) == ("displaced", first.ask)
    await second.drop()
    third = await party.join("Ann")
    await second.come_back()
    assert "another window" in str(second.error)
    assert third.error is None


@on_fake_clock
async def test_a_late_hello_from_a_dead_connection_does_not_send_a_player_off(tmp_path):
    party = Party(tmp_path)
    ann, *_ = await party.begin()
    _, first_hello = ann.wire.server.received[0]
    await party.raw(first_hello)
    await ann.come_back()
    await ann.play("draw")
    assert (ann.error, len(ann.log)) == (None, 1)


@pytest.mark.parametrize(
    ("phase", "move"), [("turn", "draw"), ("nope", "skip"), ("give", "favor 2"), ("insert", "draw")]
)
@on_fake_clock
async def test_a_bot_takes_over_from_one_who_leaves_in_any_phase(tmp_path, phase, move):
    seed = seed_where(ARMED, lambda state: state.pile[:2] == ("duck", "explosive"))
    party = Party(tmp_path, ARMED, first_seed=seed, clocks=Clocks(nope=0, away=3600))
    ann, bob, cat = await party.begin()
    await ann.play(move)
    if phase == "give":
        await bob.play("pass")
        await cat.play("pass")
    if phase == "insert":
        await bob.play("draw")
    assert (bob.view.phase, bob.ask.seat) == (phase, 2)
    await bob.leave()
    assert (bob.running.done(), bob.error) == (True, None)
    assert (ann.room.person("Bob").stood_in, ann.room.watchers) == (True, ())
    await play_out(ann, cat)
    assert ann.room.person("Bob") is None


@on_fake_clock
async def test_one_who_leaves_stays_gone_though_the_goodbye_is_lost(tmp_path):
    ann, bob = await Party(tmp_path).seat(2)
    bob.client.send(wire.Leave())
    await sleep(0.015)
    bob.wire.cut()
    await sleep(10)
    assert (ann.room.seated, bob.running.done()) == (("Ann",), True)


@pytest.mark.parametrize("playing", [False, True])
@on_fake_clock
async def test_a_player_who_is_present_succeeds_an_owner_who_leaves(tmp_path, playing):
    party = Party(tmp_path, only=False)
    ann, bob, cat = await (party.begin() if playing else party.seat())
    await bob.drop()
    await ann.leave()
    assert (cat.room.owner, cat.room.seated) == ("Cat", ("Bob", "Cat"))


@on_fake_clock
async def test_a_club_plays_out_a_game_that_all_have_left_and_keeps_it_for_them(tmp_path):
    party = Party(tmp_path, only=False)
    for guest in await party.begin():
        await guest.leave()
    await sleep(600)
    assert not party.club.rooms
    collected = heard(await party.raw(wire.Collect(token=hello("Bob").token)), wire.Ended)
    assert [(each.seat, each.record.moves) for each in collected] == [(2, party.saved_game().moves)]
    assert heard(await party.raw(wire.Collect(token=hello("Eve").token)), wire.Ended) == []
    assert [result.seat for result in (await party.join("Cat")).results] == [3]


@pytest.mark.parametrize("torn", [b"", b"dr", b"pass,pass,nope", bytes(9), b"dr\0\0\0\ndraw\n"])
@pytest.mark.parametrize("how", [Party.kill, Party.quit])
@on_fake_clock
async def test_a_restarted_server_carries_on(tmp_path, how, torn):
    party = Party(tmp_path)
    ann, bob, cat = await party.begin()
    await ann.play("draw")
    how(party)
    with (party.folder / CODE / "game-1.txt").open("ab") as file:
        file.write(torn)
    await sleep(300)
    assert all(guest.client.offline for guest in (ann, bob, cat))
    party.restart()
    await play_out(ann, bob, cat)
    assert ann.log == seen_by(party.saved_game(), 1)[1]


@on_fake_clock
async def test_an_answer_that_died_with_the_server_is_sent_again(tmp_path):
    party = Party(tmp_path, QUIET, bots=["easy", "easy"])
    (ann,) = await party.begin(1)
    await ann.answer("draw")
    party.kill()
    party.restart()
    await sleep(1)
    assert ann.log[0] == ev.Drew(1, "duck")


@pytest.mark.parametrize("part", ["protocol", "rules"])
@pytest.mark.parametrize(("version", "who"), [(0, "you"), (99, "the host")])
@on_fake_clock
async def test_one_line_says_who_must_upgrade(tmp_path, part, version, who):
    guest = await Party(tmp_path).join("Ann", **{part: version})
    assert str(guest.error).startswith(f"{who} must upgrade")


@pytest.mark.parametrize("restarts", [False, True])
@on_fake_clock
async def test_a_game_that_ended_while_a_player_was_away_reaches_them_once(tmp_path, restarts):
    party = Party(tmp_path, Choices(mode="party", players=2))
    ann, bob = await party.begin(2)
    await bob.drop()
    await play_out(ann)
    if restarts:
        bob.kill()
        bob = await party.join("Bob")
    await bob.come_back()
    await bob.drop()
    await bob.come_back()
    assert [(r.record.moves, r.seat) for r in bob.results] == [(party.saved_game().moves, 2)]
    assert not (await party.join("Bob")).results


@on_fake_clock
async def test_a_newcomer_who_reconnects_is_not_shown_an_old_game(tmp_path):
    party = Party(tmp_path, QUIET)
    await play_out(*await party.begin())
    eve = await party.join("Eve", watch=True)
    await eve.drop()
    await eve.come_back()
    assert (eve.results, eve.client.table) == ([], None)


@on_fake_clock
async def test_a_fault_in_a_game_is_told_to_everyone_and_loses_nothing(tmp_path, caplog):
    party = Party(tmp_path, QUIET)
    ann, bob, cat = await party.begin()
    await ann.play("draw")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Match, "step", lambda *_: 1 / 0)
        await bob.play("draw")
    assert all("fault in the host's program" in str(guest.error) for guest in (ann, bob, cat))
    assert "ZeroDivisionError" in caplog.text
    again = await party.seat()
    assert again[0].log == ann.log
    await play_out(*again)


@on_fake_clock
async def test_a_hello_that_arrives_as_the_server_closes_is_not_seated(tmp_path):
    party = Party(tmp_path)
    line = party.connect()
    await line.client.send(encode(hello("Ann")))
    party.quit()
    await moment()
    assert [message.reason for message in heard(line)] == ["closing"]


@on_fake_clock
async def test_with_the_away_clock_off_no_bot_ever_takes_a_seat(tmp_path):
    party = Party(tmp_path, QUIET, clocks=Clocks(away_off=True))
    ann, bob, _ = await party.begin()
    await bob.drop()
    await ann.play("draw")
    await sleep(10_000)
    assert (len(party.saved_game().moves), ann.room.person("Bob").stood_in) == (1, False)


@pytest.mark.parametrize("restarts", [False, True])
@on_fake_clock
async def test_the_record_says_which_moves_a_clock_or_a_stand_in_made(tmp_path, restarts):
    game = small_game(2, nope=1, skip=1)
    party = Party(tmp_path, game, clocks=Clocks(nope=4, turn=10))
    ann, bob = await party.begin(2)
    await ann.play("skip")
    await sleep(4.5)
    await bob.play("skip")
    await ann.play("pass")
    await sleep(11.5)
    if restarts:
        party.kill()
        party.restart()
        await sleep(1)
    await play_out(ann, bob)
    assert bob.results[0].record.stood_in == party.saved_game().stood_in == (2, 5)
