"""A client that misbehaves is dropped, and no other player notices."""

from asyncio import sleep

import pytest

from exploding_tui.engine.moves import DRAW
from exploding_tui.net.server import limits
from exploding_tui.net.server.table_finder import TableFinder
from exploding_tui.protocol import wire
from tests.net.clock import on_fake_clock
from tests.net.party import Party, heard, hello, play_out


@pytest.mark.parametrize("message", [b"{", wire.Reclaim(), wire.Answer(1, DRAW), wire.Noted(1)])
@on_fake_clock
async def test_a_flood_is_cut_off(tmp_path, message):
    party = Party(tmp_path)
    ann, *_ = await party.begin()
    before = len(ann.news)
    line = await party.raw(hello("Eve", watch=True), *[message] * 1000)
    assert (heard(line)[-1].reason, line.client.closed) == ("limit", True)
    assert [news.watchers for news in ann.news[before:]] == [("Eve",), ()]


@on_fake_clock
async def test_chat_is_held_to_a_line_a_second_after_a_burst(tmp_path):
    ann, bob = await Party(tmp_path).seat(2)
    for number in range(20):
        bob.client.send(wire.Say(str(number)))
    await sleep(1.1)
    assert (len(ann.client.chat), "faster" in bob.refusal) == (8, True)
    await bob.do(wire.Say("sorry"))
    assert ann.client.chat[-1].text == "sorry"


@on_fake_clock
async def test_a_client_that_stops_reading_is_dropped(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "LONGEST_BACKLOG", 30_000)
    party = Party(tmp_path)
    guests = await party.begin()
    line = await party.raw(hello("Eve", watch=True))
    line.client.taking.clear()
    await play_out(*guests)
    assert line.server.closed
    assert guests[0].room.watchers == ()


@on_fake_clock
async def test_a_connection_that_never_says_hello_is_closed(tmp_path):
    line = await Party(tmp_path).raw()
    await sleep(limits.HELLO_SECONDS)
    assert line.client.closed


@on_fake_clock
async def test_guessing_codes_shuts_out_only_strangers_at_that_address(tmp_path):
    party = Party(tmp_path)
    (ann,) = await party.seat(1)
    guesses = [await party.join("Eve", code="ant-ant-ant-ant") for _ in range(12)]
    assert [guess.error.reason for guess in guesses] == ["unknown"] * 10 + ["limit"] * 2
    assert (await party.join("Eve")).error.reason == "limit"
    await ann.drop()
    await ann.come_back()
    await party.join("Bob", address="elsewhere")
    await sleep(60)
    await party.join("Cat")
    assert ann.room.seated == ("Ann", "Bob", "Cat")


@on_fake_clock
async def test_a_known_guest_passes_while_others_at_their_address_guess(tmp_path):
    party = Party(tmp_path)
    (ann,) = await party.seat(1)
    finder, code = TableFinder(party.club), ann.room.code
    for _ in range(10):
        with pytest.raises(wire.TurnedAway, match="no table"):
            finder.code_of("ant-ant-ant-ant", "192.0.2.1")
    assert finder.code_of(code.upper(), "192.0.2.1", known=True) == code
    for typed, known in ((code, False), ("ant-ant-ant-ant", True)):
        with pytest.raises(wire.TurnedAway, match="too many wrong codes"):
            finder.code_of(typed, "192.0.2.1", known)
