import json

import pytest
from msgspec.structs import replace

from exploding_tui.analysis.review import Appraisal
from exploding_tui.engine.moves import NOPE
from exploding_tui.ui.kit.requests import Open, ShowReview
from tests.ui.driving import NARROW, SMALL, playing
from tools.harness.games import position

LOST = position(
    "explosive duck sock spoon", "future attack", "duck", moves="future, draw", seats="You,hard"
)


@pytest.mark.parametrize("size", [SMALL, NARROW])
async def test_one_key_goes_back_to_the_mistake_and_says_whether_it_was_put_right(store, size):
    async with playing(store, size=size, opening=ShowReview(LOST, 1)) as you:
        await you.sees("Turn 1: drawing cost")
        await you.press("t")
        await you.sees("Try again", "Find a better move.")
        await you.press("d", "y")
        assert ("That is what you played." in you.prose, "Better:" in you.prose) == (True, False)
        await you.press("enter", "a")
        await you.sees("You found it.", "Better: play Attack.", "Lesson:")
        await you.press("enter")
        assert (you.screen, store.games.all()) == ("Review", [])


class LikesNopes:
    def __init__(self, levels):
        pass

    def appraise(self, view, events):
        return Appraisal({move: 0.5 if move == NOPE else 0.4 for move in view.legal}, 0.01)


async def test_a_nope_round_is_asked_whatever_the_settings_say(store, monkeypatch):
    monkeypatch.setattr("exploding_tui.bots.learned.judge.Judge", LikesNopes)
    moves = "triple duck 2 defuse, pass, skip, pass, draw"
    game = position(
        "explosive sock", "duck duck duck skip", "defuse nope", moves=moves, seats="hard,You"
    )
    async with playing(store, opening=ShowReview(game, 2), nope="never") as you:
        await you.sees("passing cost")
        await you.press("t")
        await you.sees("NOPE?")
        await you.press("h")
        await you.sees("The answer", "Better: play Nope.")


def test_by_lines(run, store):
    store.games.begin(LOST)
    out = run("review", 1, "--retry", typed="attack\n").out
    assert ("You found it." in out, out.endswith("You put 1 of 1 right.\n")) == (True, True)


async def test_the_statistics_name_the_lesson_and_lead_to_its_puzzles(store, run):
    store.games.begin(replace(LOST, origin="random"))
    async with playing(store, opening=Open("statistics")) as you:
        await you.sees("1: 1 slip Do not gamble on a draw that you can leave to a rival.")
        await you.press("1")
        assert (you.screen, "Stacking attacks" in you.text) == ("Puzzles", True)
    assert json.loads(run("stats", "--json").out)["lessons"][0]["idea"] == "stack"
    store.games.delete(store.games.summary(1))
    assert json.loads(run("stats", "--json").out)["lessons"] == []
