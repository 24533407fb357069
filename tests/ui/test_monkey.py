"""Random keys, clicks and resizes, through whole games and across the screens."""

from random import Random

import pytest
from msgspec.structs import replace

from exploding_tui.engine import make_rules
from exploding_tui.engine.cards import CARDS, NEVER_HELD, as_counts
from exploding_tui.ui.kit.sizes import is_too_small
from tests.ui.driving import playing
from tools.harness.games import dealt, finished

TABLE_KEYS = [*"dddddfsaxvnptzhl1234ybrek=>!+iwj", *["enter", "space"] * 5, "left", "right", "up"]
OTHER_KEYS = [
    *"nsvwrpa19",
    *["enter", "down", "escape"] * 3,
    "tab",
    "right",
    "end",
    "question_mark",
]
SIZES = [(80, 24), (140, 45), (76, 22), (100, 31), (3, 2), (111, 38), (44, 30), (60, 41), (50, 25)]


def with_every_card(rules):
    """Everyone starts with one of each that can be held, so that the monkey meets them all."""
    hand = as_counts({card: 1 for card in CARDS if card not in NEVER_HELD})
    pile = as_counts({"doom": 1, "explosive": rules.count("explosive"), "blank": 3, "joker": 2})
    return replace(rules, deal=0, hand=hand, pile=pile)


async def meddle(you, rng, keys):
    roll = rng.random()
    if roll < 0.05 or is_too_small(you.app.size):
        await you.pilot.resize_terminal(*rng.choice(SIZES))
        await you.settle()
    elif roll < 0.25:
        width, height = you.app.size
        # The key bar could quit.
        await you.click_at((rng.randrange(width), rng.randrange(height - (3 if width < 76 else 1))))
    else:
        await you.burst(*rng.choices(keys, k=rng.randint(1, 6)))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "seats"),
    [
        ("roulette", "You"),
        ("defuse", "Ann,Bo,easy"),
        ("tactics", "You"),
        ("party", "You,hard,easy,random"),
        ("party", "Ann,Bo,normal"),
        ("mayhem", "You,hard,easy,random"),
        ("mayhem", "Ann,Bo,normal"),
    ],
)
async def test_a_monkey_reaches_the_end_of_a_game(store, mode, seats):
    rng = Random(seats)
    rules = make_rules(mode, players=seats.count(",") + 1)
    game = dealt(with_every_card(rules) if mode == "mayhem" else rules, "monkey", seats)

    def is_over():
        return any(first.over for first in store.games.all()[-1:])

    async with playing(store, game) as you:
        for _ in range(1500):
            if is_over():
                return
            await meddle(you, rng, TABLE_KEYS)
            if you.screen != "Table" and not is_over():
                await you.burst("escape")
        pytest.fail(f"a dead end:\n{you.text}")


@pytest.mark.slow
@pytest.mark.parametrize("title", ["High Card", "Custom game", "History", "Puzzles", "Settings"])
async def test_a_monkey_cannot_break_the_other_screens(store, title, monkeypatch):
    monkeypatch.setattr("exploding_tui.ui.screens.setup.odds", lambda rules: "unknown")
    rng = Random(title)
    for mode in ("party", "tactics"):
        store.games.begin(finished(make_rules(mode)))
    async with playing(store) as you:
        for _ in range(30):
            if you.screen == "Menu" and not is_too_small(you.app.size):
                await you.open(title)
            await meddle(you, rng, OTHER_KEYS)
        assert you.app.is_running
