"""The host, as the clients of a local table see it."""

import asyncio
from contextlib import aclosing, suppress
from random import Random

import pytest
from hypothesis import given, settings
from msgspec import json
from msgspec.structs import replace

from exploding_tui.engine import IllegalMove, Move, make_rules, redact
from exploding_tui.engine.moves import DRAW, NOPE, PASS
from exploding_tui.engine.replay import replay
from exploding_tui.match.local import LocalTable
from exploding_tui.match.pace import Pace
from exploding_tui.protocol.moments import follow
from exploding_tui.protocol.table import Finished, Stale, TableInfo, Update
from tests.executors import InlineExecutor
from tests.strategies import any_rules, seeds
from tools.harness.games import dealt, position


class ThroughJson:
    """A table whose every message, in each direction, is turned into bytes and back."""

    def __init__(self, record):
        self.table = LocalTable(record, InlineExecutor())
        self.wire = [json.encode(self.table.info)]
        self.info = json.decode(self.wire[0], type=TableInfo)

    async def updates(self, since=0):
        async for message in self.table.updates(since):
            self.wire.append(json.encode(message))
            yield json.decode(self.wire[-1], type=Update | Finished)

    async def answer(self, *answer):
        await self.table.answer(*json.decode(json.encode(answer), type=tuple[int, Move]))


async def play_at_random(table, seed):
    rng, last = Random(seed), None
    async for moment in follow(table):
        if isinstance(moment, Finished):
            return moment.record, last
        last = moment
        for ask in moment.asks:
            with suppress(Stale):
                await table.answer(ask.id, rng.choice(ask.legal))
    raise AssertionError("the game did not finish")


@settings(max_examples=40)
@given(any_rules(), seeds)
def test_a_scripted_client_plays_whole_games_through_json(rules, seed):
    rng = Random(seed)
    seats = ",".join(rng.choice([f"P{n}", "normal", "random"]) for n in range(rules.players))
    start = dealt(rules, f"secret-{seed}", seats)
    table = ThroughJson(start)
    record, last = asyncio.run(play_at_random(table, seed))
    events = [event for _, happened in replay(record) for event in happened]
    assert last.public.over
    for viewer in (None, *table.info.mine):
        assert list(last.logs[viewer]) == [redact(event, viewer) for event in events]
    before_the_end = b"".join(table.wire[:-1])
    assert b"secret-" not in before_the_end
    assert start.bot_seed.encode() not in before_the_end
    assert record.seed == start.seed


async def test_a_resumed_game_goes_on_the_same_way():
    record = dealt(make_rules("party"), seats="hard,easy,random,normal")
    moves = (await play_at_random(ThroughJson(record), 0))[0].moves
    for cut in range(1, len(moves), 17):
        resumed, _ = await play_at_random(ThroughJson(replace(record, moves=moves[:cut])), 0)
        assert resumed.moves == moves


async def test_a_repeated_draw_is_not_played_for_the_next_seat():
    table = LocalTable(position("blank blank explosive", "", "", seats="Ann,Bo"), InlineExecutor())
    async with aclosing(follow(table)) as moments:
        (first,) = (await anext(moments)).asks
        with pytest.raises(IllegalMove, match="no Skip"):
            await table.answer(first.id, Move("skip"))
        await table.answer(first.id, DRAW)
        with pytest.raises(Stale):
            await table.answer(first.id, DRAW)
        after = await anext(moments)
        with pytest.raises(Stale):
            await table.answer(first.id, DRAW)
        assert (after.public.pile_size, after.asks[0].seat) == (2, 2)


async def test_a_nope_withdraws_the_other_prompts_and_records_the_passes_before_it():
    hands = ("skip", "", "nope", "nope")
    game = position("explosive " * 3, *hands, moves="skip", seats="Ann,Bo,Cy,Di")
    table = LocalTable(game, InlineExecutor())
    async with aclosing(follow(table)) as moments:
        bo, cy, di = (await anext(moments)).asks
        await table.answer(bo.id, PASS)
        await table.answer(cy.id, NOPE)
        after = await anext(moments)
        assert [ask.seat for ask in after.asks] == [4, 1, 2]
        with pytest.raises(Stale):
            await table.answer(di.id, NOPE)


async def test_a_paused_table_holds_its_bots_and_hurrying_cuts_their_wait():
    game = position("sock duck explosive", "", "", seats="easy,Ann")
    table = LocalTable(game, InlineExecutor(), pace=lambda: Pace(1000))
    async with aclosing(follow(table)) as moments:
        assert (await anext(moments)).asks == ()
        table.pause(True)
        table.hurry()
        moved = asyncio.ensure_future(anext(moments))
        for _ in range(20):
            await asyncio.sleep(0)
        assert not moved.done()
        table.pause(False)
        assert (await moved).asks[0].seat == 2
