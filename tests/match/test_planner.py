"""The planner at a table: where it thinks, what its speed tells, and that its games repeat."""

import asyncio
from contextlib import aclosing

import pytest

from exploding_tui.coach.executor import SubprocessExecutor
from exploding_tui.engine import parse_move
from exploding_tui.match import thinking
from exploding_tui.match.local import LocalTable
from exploding_tui.protocol.table import Finished
from tests.duels import charmed
from tests.executors import InlineExecutor
from tests.net.clock import now, on_fake_clock
from tests.net.party import Party, seed_where, small_game
from tools.harness.games import seen_by

PILE = "blank blank blank blank explosive blank"


class Timed(InlineExecutor):
    """Each thought takes so long on the loop's clock, and a forced move no time."""

    def __init__(self, seconds):
        self.seconds, self.tasks = seconds, []

    async def run(self, task, bot, view, *rest):
        self.tasks.append(task)
        seconds = self.seconds * (len(view.legal) > 1)
        await asyncio.sleep(seconds)
        return task(bot, view, *rest)[0], seconds


async def seconds_to_answer_a_play(record, executor):
    table, start = LocalTable(record, executor), now()
    async with aclosing(table.updates()) as updates:
        async for update in updates:
            if update.view.nopes or (update.view.discard and update.view.phase != "nope"):
                return now() - start
            if update.ask:
                await table.answer(update.ask.id, parse_move("future"))
    raise AssertionError("the play was never answered")


@pytest.mark.parametrize("holder", [0, 1])
@on_fake_clock
async def test_a_hosted_table_shows_a_play_at_once_and_then_waits_alike(tmp_path, holder):
    game = small_game(players=2, deal=1, pile={"nope": 1}, future=1)
    seed = seed_where(game, lambda state: "nope" in state.hands[holder])
    party = Party(tmp_path, game, bots=["planner"], first_seed=seed)
    (ann,) = await party.begin(1)
    await ann.play("future")
    assert (ann.view.phase, ann.view.nopes) == ("nope", 0)
    await asyncio.sleep(thinking.NOPE_SECONDS)
    assert ann.view.nopes or ann.view.phase == "turn"
    party.quit()


@pytest.mark.parametrize("level", ["planner", "hard"])
@pytest.mark.parametrize("hands", [("future duck", "nope"), ("future nope", "duck")])
@on_fake_clock
async def test_it_answers_a_play_as_slowly_without_a_nope_as_with_one(level, hands):
    record, executor = charmed(PILE, *hands, first="cloak", seats=f"You,{level}"), Timed(0.1)
    assert await seconds_to_answer_a_play(record, executor) == pytest.approx(thinking.NOPE_SECONDS)
    assert executor.tasks[0] is thinking.timed_move


@on_fake_clock
async def test_on_a_slow_machine_the_delay_covers_its_longest_thought():
    record = charmed(PILE, "future", "nope", first="cloak", moves="future")
    delay = thinking.NopeDelay()
    await delay.after(seen_by(record.up_to(0), 1)[0], 1.0)
    assert now() == 0
    await delay.after(seen_by(record, 2)[0], 0.0)
    assert now() > 1


async def played_out(record, executor):
    try:
        return [each async for each in LocalTable(record, executor).updates()][-1]
    finally:
        await executor.close()


@pytest.mark.slow
def test_a_game_goes_on_alike_when_resumed_in_another_process():
    hands = ("defuse future skip nope", "defuse attack shuffle nope")
    start = charmed(PILE, *hands, first="omen shovel", second="dice gavel", seats="planner,hard")
    whole = asyncio.run(played_out(start, InlineExecutor()))
    assert isinstance(whole, Finished)
    half = whole.record.up_to(len(whole.record.moves) // 2)
    assert asyncio.run(played_out(half, SubprocessExecutor())) == whole
