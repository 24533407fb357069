import shutil
from datetime import date

import pytest

from exploding_tui.play import daily
from exploding_tui.puzzles.bank import BankEntry, PuzzleCards
from exploding_tui.puzzles.daily_pool import PoolDay
from exploding_tui.ui.kit.requests import Open
from tests.play.test_daily import DATA, january
from tests.ui.driving import NARROW, SMALL, playing

SKIP_THEN_DRAW = BankEntry("", 600, "count", PuzzleCards(("explosive", "blank"), (("skip",),)))


@pytest.fixture(autouse=True)
def short_puzzles(monkeypatch, turn_to):
    turn_to(january(1))
    line = PoolDay(january(1), *[SKIP_THEN_DRAW] * 3)
    monkeypatch.setattr("exploding_tui.play.puzzle.line_for", lambda *_: line)


@pytest.mark.parametrize("size", [SMALL, NARROW])
async def test_three_puzzles_lead_to_a_grid_to_share(store, size):
    async with playing(store, size=size) as you:
        await you.open("Daily")
        await you.press("enter", "h")
        assert "The Daily has no hints" in you.prose
        await you.press("s", "d", "enter", "d", "y", "s")
        assert (you.screen, "two tries" in you.prose) == ("PuzzleResult", True)
        await you.press("enter", "s", "d", "enter", "s", "d", "enter", "c")
        assert (you.screen, "1 day in a row" in you.prose, "3/3" in you.text) == (
            "Daily",
            True,
            True,
        )
        assert you.app.clipboard.splitlines()[:4] == [
            "Exploding Daily 2030-01-01, streak 1",
            "🟩⬜⬜ easy",
            "🟥🟩⬜ medium",
            "🟩⬜⬜ hard",
        ]


@pytest.mark.parametrize("keys", ["d y enter", "s d escape up enter", "d y enter s d"])
async def test_leaving_a_retry_goes_back_to_the_daily(store, keys):
    async with playing(store, opening=Open("daily")) as you:
        await you.press("enter", *keys.split(), "escape")
        assert you.screen == "Daily"


async def test_a_try_that_was_left_goes_on(store):
    async with playing(store, opening=Open("daily")) as you:
        await you.press("enter", "s", "escape")
        assert "Easy puzzle unfinished" in you.prose
        await you.press("enter")
        assert (you.screen, you.moves()) == ("Table", ["skip"])


async def test_the_run_opens_from_the_daily_and_goes_back_to_it(store):
    async with playing(store, opening=Open("daily")) as you:
        await you.press("end", "enter")
        assert "Daily run" in you.lines[0]
        await you.press("enter", "enter")
        assert "Daily run 2030-01-01" in you.lines[0]
        await you.press("escape")
        assert "The run in act 1" in you.prose


@pytest.mark.parametrize("page", ["menu", "daily"])
async def test_a_page_left_open_past_midnight_moves_on(store, turn_to, page):
    daily.note_try(january(1), "easy", store, solved=False)
    async with playing(store, opening=Open(page)) as you:
        assert "streak 1" in you.text
        turn_to(january(3))
        await you.press("down")
        assert "streak 1" not in you.text


async def test_deleting_a_try_that_was_begun_spends_it(store):
    async with playing(store, opening=Open("daily")) as you:
        await you.press("enter", "s", "escape", "escape")
        await you.open("History")
        await you.press("d")
        assert "as failed." in you.prose
        await you.press("y", "escape")
        await you.open("Daily")
        assert "Easy puzzle 2 tries left" in you.prose


async def test_an_old_score_still_shows(open_store, home, turn_to):
    shutil.copytree(DATA / "daily-1", home, dirs_exist_ok=True)
    turn_to(date(2026, 12, 26))
    async with playing(open_store(), opening=Open("daily")) as you:
        assert "35" in next(line for line in you.lines if "Run, deal" in line)
