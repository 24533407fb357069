import asyncio
import math
import os
import time

import pytest
from msgspec.structs import replace

from exploding_tui.coach.thinker import SubprocessThinker, ThinkingFailed
from exploding_tui.engine import make_rules
from exploding_tui.engine.moves import NOPE, PASS
from exploding_tui.host import lineup
from exploding_tui.host.bot_players import seat_bots
from exploding_tui.host.match import Match
from exploding_tui.host.runner import run_match
from tests.games import dealt, position


async def nothing():
    pass


async def played_out(record):
    match = Match(record)
    await run_match(match, seat_bots(match, (), in_background=True), nothing)
    return match.record.moves


async def test_a_resumed_game_goes_on_the_same_way():
    record = dealt(make_rules("party"), seats="hard,easy,random,normal")
    moves = await played_out(record)
    for cut in range(1, len(moves), 17):
        assert await played_out(replace(record, moves=moves[:cut])) == moves


async def test_one_player_answers_a_whole_nope_round_at_once():
    class Stop(Exception):
        pass

    class Table:
        rounds = []

        async def decide(self, asks):
            self.rounds.append([(ask.seat, len(ask.view.legal)) for ask in asks])
            return [PASS, NOPE, NOPE]

    async def stop():
        raise Stop

    match = Match(position("explosive " * 3, "skip", "", "nope", "nope", moves="skip"))
    with pytest.raises(Stop):
        await run_match(match, dict.fromkeys((1, 2, 3, 4), Table()), stop)
    assert Table.rounds == [[(2, 1), (3, 2), (4, 2)]]
    assert match.record.moves[1:] == (PASS, NOPE)


def test_a_rematch_rotates_who_begins_and_deals_anew():
    first = dealt(make_rules("party", players=3), seats="Ann,hard,Bo")
    second = lineup.rematch(first)
    assert (second.names, second.origin) == (("Mira", "Bo", "Ann"), "random")
    assert second.seed != first.seed
    assert second.seats[2].you


def test_bots_take_names_that_nobody_has():
    seats = lineup.take_seats(lineup.parse_seats("mira,HARD,hard,hard,hard"), "You")
    assert [seat.name for seat in seats] == ["mira", "Vesper", "Kato", "Mira 2", "Vesper 2"]


async def test_the_thinker_keeps_its_process_until_a_call_is_cancelled():
    thinker = SubprocessThinker()
    first = await thinker.think(os.getpid)
    assert first == await thinker.think(os.getpid) != os.getpid()
    endless = asyncio.create_task(thinker.think(time.sleep, 1000))
    await asyncio.sleep(0)
    endless.cancel()
    assert await thinker.think(os.getpid) != first
    with pytest.raises(ProcessLookupError):
        os.kill(first, 0)
    with pytest.raises(ThinkingFailed):
        await thinker.think(math.sqrt, -1)
    await thinker.close()


@pytest.mark.parametrize("steps", range(3))
async def test_closing_the_thinker_just_after_a_cancel_leaves_no_process(steps):
    thinker = SubprocessThinker()
    process = await thinker.think(os.getpid)
    endless = asyncio.create_task(thinker.think(time.sleep, 1000))
    await asyncio.sleep(0)
    endless.cancel()
    for _ in range(steps):
        await asyncio.sleep(0)
    await thinker.close()
    with pytest.raises(ProcessLookupError):
        os.kill(process, 0)
