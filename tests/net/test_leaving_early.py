"""A player who goes before the end can still have the game, for their history and its review."""

from asyncio import sleep

from exploding_tui.net.client import joining
from exploding_tui.net.links import Link
from exploding_tui.protocol import wire
from tests.net.clock import on_fake_clock
from tests.net.party import (
    CODE,
    Guest,
    Party,
    heard,
    hello,
    moment,
    play_out,
    seed_where,
    small_game,
)


@on_fake_clock
async def test_one_who_left_gets_the_game_on_returning_and_nobody_else_does(tmp_path):
    party = Party(tmp_path)
    ann, bob, cat = await party.begin()
    await bob.leave()
    await play_out(ann, cat)
    namesake = await party.join("Bob", token="another", watch=True)
    await namesake.do(wire.Leave())
    assert namesake.results == []
    (result,) = (await party.join("Bob")).results
    assert (result.seat, result.record.moves) == (2, ann.results[0].record.moves)
    assert result.record.people == (2,)


async def collected(party, name):
    return heard(await party.raw(wire.Collect(token=hello(name).token)), wire.Ended)


@on_fake_clock
async def test_bots_finish_a_game_whose_last_person_is_out_and_has_only_closed_the_page(tmp_path):
    game = small_game()
    seed = seed_where(game, lambda state: state.pile[0] == "explosive")
    party = Party(tmp_path, game, bots=["easy"], only=False, first_seed=seed)
    ann, bob = await party.begin(2)
    await ann.play("draw")
    await ann.drop()
    await bob.leave()
    await sleep(600)
    assert [ending.seat for ending in await collected(party, "Bob")] == [2]


@on_fake_clock
async def test_a_game_can_be_collected_after_its_series_has_ended(tmp_path):
    party = Party(tmp_path, small_game(), only=False)
    ann, bob, cat = await party.begin()
    await bob.leave()
    await play_out(ann, cat)
    await ann.do(wire.End())
    assert (len(await collected(party, "Bob")), await collected(party, "Eve")) == (1, [])


@on_fake_clock
async def test_a_new_device_gets_the_game_that_ended_meanwhile(tmp_path):
    party = Party(tmp_path, small_game())
    ann, bob, cat = await party.begin()
    await bob.drop()
    await play_out(ann, cat)
    laptop = await party.join("Bob", token="laptop", recap=True)
    await ann.do(wire.Settle("Bob 2", True))
    assert [(result.seat, result.again) for result in laptop.results] == [(None, True), (2, False)]


@on_fake_clock
async def test_watching_a_table_does_not_lose_the_way_back_to_a_seat_there(tmp_path, store):
    party, link = Party(tmp_path / "club", small_game(), only=False), Link("http://here", CODE)
    for watch in (False, True):
        greeting = joining.hello_for(store, link, "Ann", watch)
        guest = Guest(party, "Ann", token=greeting.token, watch=watch)
        guest.client.listeners += joining.open_client(store, link, greeting).listeners
        await moment()
        await party.join("Bob")
        await guest.do(wire.Start())
        await guest.leave()
    (known,) = joining.known_tables(store, link)
    assert (known.watching, known.awaits_an_ending) == (False, True)
