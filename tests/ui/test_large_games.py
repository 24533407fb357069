"""Long inference belongs to the executor, so the screens work while it is busy."""

import asyncio

import pytest

from exploding_tui.analysis.pile import PileBelief
from exploding_tui.ui.kit.requests import Open, ShowResult, Watch
from tests.executors import InlineExecutor
from tests.ui.driving import LARGE, playing
from tools.harness.large_games import stored


@pytest.fixture
def executor_is_free(monkeypatch):
    free = asyncio.Event()

    async def run(_, task, *arguments):
        await free.wait()
        return task(*arguments)

    monkeypatch.setattr(InlineExecutor, "run", run)
    return free


@pytest.fixture
def draws_followed(monkeypatch):
    followed, draw = [], PileBelief.draw
    monkeypatch.setattr(PileBelief, "draw", lambda *args: followed.append(args) or draw(*args))
    return followed


@pytest.mark.slow
async def test_no_key_late_in_a_replay_infers(store, executor_is_free, draws_followed):
    async with playing(store, opening=Watch(stored("many-insertions")), size=LARGE) as you:
        await you.press("end", "left", "v", "v", "v", "v", "left", "left")
        assert "Ann's view" in you.text
        assert "%" not in you.text
        assert not draws_followed
        executor_is_free.set()
        await you.game_ends()
        assert "%" in you.text
        draws_followed.clear()
        await you.press("home", "end", "left", "right")
        assert "the end" in you.text
        assert not draws_followed


@pytest.mark.slow
async def test_the_whole_log_of_a_long_replay_starts_at_the_start(store):
    async with playing(store, opening=Watch(stored("many-insertions"))) as you:
        await you.press("end", "l", "home")
        opening = you.lines[1:8]
        await you.press("escape", "home", *["right"] * 9, "l", "home")
        assert [line[:60] for line in you.lines[1:8]] == [line[:60] for line in opening]


@pytest.mark.slow
async def test_the_result_opens_before_its_story(store, executor_is_free, draws_followed):
    async with playing(store, opening=ShowResult(stored("many-insertions")), size=LARGE) as you:
        assert "finished with" in you.prose
        assert not draws_followed
        executor_is_free.set()
        await you.game_ends()
        assert "Bo exploded on turn" in you.prose


async def test_history_previews_without_inference(store, draws_followed):
    store.games.begin(stored("many-insertions"))
    async with playing(store, opening=Open("history"), size=LARGE) as you:
        assert "cards drawn" in you.prose
        assert not draws_followed
