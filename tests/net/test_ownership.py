"""An owner who is away or idle holds nobody up, and taking over opens nobody's hand."""

from asyncio import sleep

import pytest

from exploding_tui.match.online.lobby import key_of
from exploding_tui.match.online.ownership import FAIR_WAIT
from exploding_tui.protocol import wire
from tests.net.clock import on_fake_clock
from tests.net.party import Party, hello, play_out, small_game

QUIET = small_game()


@pytest.mark.parametrize("in_a_club", [True, False])
@on_fake_clock
async def test_an_owner_who_stays_away_is_succeeded(tmp_path, in_a_club):
    ann, bob, _ = await Party(tmp_path, only=not in_a_club).seat()
    await ann.drop()
    await sleep(FAIR_WAIT - 5)
    assert bob.room.owner == "Ann"
    await sleep(10)
    assert bob.room.owner == "Bob"


@on_fake_clock
async def test_a_player_can_deal_once_the_owner_has_done_nothing_for_a_while(tmp_path):
    party = Party(tmp_path, QUIET)
    ann, bob = await party.seat(2)
    eve = await party.join("Eve", watch=True)
    await sleep(FAIR_WAIT - 5)
    await ann.do(wire.Say("one more is coming"))
    await sleep(FAIR_WAIT - 5)
    await bob.do(wire.Start())
    await bob.do(wire.TakeOver())
    assert (bob.room.games, bob.room.owner) == (0, "Ann")
    await sleep(10)
    assert [each.room.may_step_in for each in (ann, bob, eve)] == [False, True, False]
    await eve.do(wire.Start())
    assert not eve.room.games
    await bob.do(wire.Start())
    assert (bob.room.games, bob.room.may_step_in) == (1, False)


@on_fake_clock
async def test_a_newcomer_cannot_seize_a_table_that_was_waiting_for_them(tmp_path):
    party = Party(tmp_path)
    await party.seat(1)
    await sleep(600)
    assert not (await party.join("Bob")).room.may_step_in


@on_fake_clock
async def test_a_player_can_have_a_bot_move_for_an_idle_owner(tmp_path):
    ann, bob, cat = await Party(tmp_path, QUIET).begin()
    await bob.do(wire.HandToBot("Ann"))
    assert not bob.room.person("Ann").stood_in
    await sleep(FAIR_WAIT + 1)
    await bob.do(wire.HandToBot("Ann"))
    await sleep(3)
    assert (bob.ask is not None, cat.room.may_step_in) == (True, False)
    await sleep(FAIR_WAIT + 1)
    assert (bob.room.may_step_in, cat.room.may_step_in, ann.room.mine) == (False, True, True)


@on_fake_clock
async def test_whoever_takes_over_cannot_touch_the_host_who_can_take_it_back(tmp_path):
    party = Party(tmp_path, QUIET, host_key=key_of(hello("Ann").token))
    ann, bob, cat = await party.begin()
    await sleep(FAIR_WAIT + 1)
    await bob.do(wire.TakeOver())
    accomplice = await party.join("Ann", token="other")
    await bob.do(wire.Settle("Ann 2", True))
    await bob.do(wire.Remove("Ann"))
    assert (bob.room.owner, ann.error, accomplice.view.seat) == ("Bob", None, None)
    await play_out(ann, bob, cat)
    await bob.do(wire.End())
    assert "only the table's host" in bob.refusal
    await ann.do(wire.TakeOver())
    assert bob.room.owner == "Ann"


@on_fake_clock
async def test_an_owner_who_changes_browser_gets_the_table_back_but_not_by_their_own_word(tmp_path):
    party = Party(tmp_path, small_game(2, defuse=1), bots=["easy"])
    (ann,) = await party.begin(1)
    await ann.drop()
    phone = await party.join("Ann", token="phone")
    await sleep(FAIR_WAIT + 1)
    await phone.do(wire.Settle("Ann 2", True))
    assert (phone.room.mine, phone.view.hand) == (True, ())
    await phone.do(wire.HandToBot("Ann"))
    await play_out(phone)
    await phone.do(wire.Settle("Ann 2", True))
    assert (phone.room.you, phone.room.owner, phone.room.seated) == ("Ann", "Ann", ("Ann",))


@on_fake_clock
async def test_a_stranger_who_watches_never_inherits_a_clubs_table(tmp_path):
    party = Party(tmp_path, only=False)
    (ann,) = await party.seat(1)
    eve = await party.join("Eve", watch=True)
    await ann.drop()
    await sleep(600)
    await eve.do(wire.TakeOver())
    assert eve.room.owner == "Ann"


@on_fake_clock
async def test_taking_over_costs_nobody_their_hand_seat_or_series(tmp_path):
    party = Party(tmp_path, small_game(defuse=1), only=False)
    ann, bob, cat = await party.begin()
    await sleep(FAIR_WAIT + 1)
    await bob.do(wire.TakeOver())
    accomplice = await party.join("Cat", token="second window")
    await cat.drop()
    for command in (wire.Settle("Cat 2", True), wire.Remove("Ann")):
        await bob.do(command)
        assert "only just taken over" in bob.refusal
    await cat.come_back()
    assert (accomplice.view.hand, ann.error, cat.error) == ((), None, None)
    await play_out(ann, bob, cat)
    await bob.do(wire.End())
    assert (ann.error, ann.room.may_take_over) == (None, True)
    await ann.do(wire.TakeOver())
    assert ann.room.mine


@on_fake_clock
async def test_a_watcher_who_inherits_the_table_and_sits_down_still_opens_no_hand(tmp_path):
    party = Party(tmp_path, small_game(2, defuse=1))
    players = await party.begin(2)
    eve = await party.join("Eve", watch=True)
    for player in players:
        await player.drop()
    await sleep(FAIR_WAIT + 1)
    await eve.do(wire.Remove("Bob"))
    await eve.do(wire.Sit())
    accomplice = await party.join("Ann", token="second window")
    await eve.do(wire.Settle("Ann 2", True))
    assert (eve.room.mine, accomplice.view.hand) == (True, ())


@on_fake_clock
async def test_those_in_the_game_step_in_whoever_has_a_chair_or_comes_and_goes(tmp_path):
    party = Party(tmp_path, QUIET)
    ann, bob, _ = await party.begin()
    await bob.leave()
    dan = await party.join("Dan")
    bob = await party.join("Bob")
    await sleep(FAIR_WAIT - 5)
    await dan.leave()
    eve = await party.join("Eve")
    await sleep(10)
    assert (bob.room.may_step_in, eve.room.may_step_in) == (True, False)
    assert ann.room.players == ("Ann", "Bob", "Cat")


@on_fake_clock
async def test_a_host_who_moves_to_their_phone_still_hosts_from_their_terminal(tmp_path):
    party = Party(tmp_path, small_game(defuse=1), host_key=key_of(hello("Ann").token))
    terminal, *_ = await party.begin()
    phone = await party.join("Ann", token="phone")
    await terminal.do(wire.Settle("Ann 2", True))
    assert (phone.view.hand, phone.room.mine) == (("defuse",), True)
    assert (terminal.error, terminal.view.hand, terminal.room.host) == (None, (), "Ann 2")
