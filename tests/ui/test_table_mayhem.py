"""Mayhem's cards at the full-screen table. After looking at a change: -m "" --snapshot-update"""

from itertools import permutations

import pytest

from exploding_tui.engine import make_rules
from exploding_tui.engine.cards import CARDS, NEVER_HELD
from exploding_tui.engine.modes import Choices
from exploding_tui.engine.replay import replay
from exploding_tui.ui.screens.replay import ReplayScreen
from exploding_tui.ui.table.board import Board
from exploding_tui.ui.table.choreography import effects_for
from exploding_tui.ui.table.order_picker import Ordering
from exploding_tui.ui.table.rivals import Rivals
from tests.ui.company import evening
from tests.ui.driving import LARGE, NARROW, SMALL, make_app, playing, three_sizes
from tests.ui.test_narrow_snapshots import arriving
from tools.harness.games import dealt, position, seen_by

PILE = "sock explosive duck spoon explosive cactus"
DOOMED = "doom sock duck explosive spoon cactus"
EVERY_KIND = [card for card in CARDS if card not in NEVER_HELD]
EIGHT = "You," + ",".join(["easy"] * 7)


def crowded(**options):
    """Eight seats, and you hold every kind of card."""
    hand = " ".join([*EVERY_KIND, "duck", "reverse", "shuffle"])
    pile = "doom" + " sock" * 9 + " explosive" * 6
    others = ["defuse skip flee sock duck"] * 7
    return position(pile, hand, *others, seats=EIGHT, **options)


def counting_down():
    moves = "draw, insert 11" + ", draw" * 7
    return crowded(moves=moves)


@pytest.mark.parametrize("order", permutations((1, 2, 3)))
@pytest.mark.parametrize("start", permutations((1, 2, 3)))
def test_two_picks_make_any_order(start, order):
    ordering = Ordering(("sock", "duck", "spoon"), (), start).picking(order[0]).picking(order[1])
    assert ordering.order == ordering.picking(order[2]).order == order


@pytest.mark.parametrize(
    ("pile", "keys", "move"),
    [
        (PILE, "", "order 1 2 3"),
        (PILE, "3 1", "order 3 1 2"),
        (PILE, "3 1 1 2 9 d s", "order 1 2 3"),
        (PILE, "left", "order 3 2 1"),
        ("sock explosive", "3 2", "order 2 1"),
    ],
)
async def test_ordering_by_key(store, pile, keys, move):
    async with playing(store, position(pile, "alter skip", "sock")) as you:
        await you.press("=", *keys.split(), "enter")
        assert you.moves() == ["alter", move]


async def test_ordering_by_tap_says_who_draws_what(store):
    game = position(PILE, "alter", "sock", "sock", seats="You,easy,easy")
    async with playing(store, game, NARROW) as you:
        await you.press("=")
        await you.click("DUCK")
        assert f"Duck to you, Sock to {game.names[1]}, Explosive to {game.names[2]}" in you.prose
        await you.click("Done")
        assert you.moves() == ["alter", "order 3 1 2"]


async def test_ordering_against_a_clock(store, tmp_path):
    choices = Choices(mode="roulette", players=2, hand={"alter": 1}, pile={"blank": 9})
    async with evening(tmp_path, choices, turn=600) as night, night.joined(store, "Ann") as you:
        await night.friend("Bo")
        await you.press("enter")
        await you.sees("YOUR TURN")
        await you.press("=")
        await you.sees("ORDER", "#2: Bo", " s ━")
        await you.press("3", "enter")
        await you.sees("in the order 3 1 2")


@three_sizes
async def test_doom_counts_down_with_the_meter_off(store, size):
    game = position(DOOMED, "skip", "", seats="You,easy")
    async with playing(store, game, size, meter=False) as you:
        await you.press("d")
        assert "Put Doom back face up" in you.prose
        await you.press("4", "enter")
        await you.sees("DOOM in 3", "You get it")


async def test_a_narrow_countdown_still_names_who_gets_doom(store):
    game = position(DOOMED, "", "", moves="draw, insert 1", seats="Ann,Bartholomew")
    async with playing(store, game, NARROW) as you:
        assert "DOOM on top: Bartholomew" in you.text


async def test_doom_counts_down_in_a_replay(store):
    game = position(DOOMED, "", "", moves="draw, insert 3", seats="Ann,Bo")
    async with playing(store) as you:
        await you.app.push_screen(ReplayScreen(you.app.context, game))
        await you.press("end")
        assert "DOOM in 3 draws · Bo gets it" in you.text


@pytest.mark.parametrize(
    ("hand", "keys", "move"),
    [
        ("sock duck joker", "left enter u", "pair duck 2"),
        ("duck joker joker", "t k", "triple duck 2 sock"),
        ("skip skip duck joker", "left p", "pair duck 2"),
    ],
)
async def test_jokers_by_key(store, hand, keys, move):
    async with playing(store, position(PILE, hand, "sock")) as you:
        await you.press(*keys.split())
        assert you.moves() == [move]


async def test_jokers_by_click(store):
    async with playing(store, position(PILE, "sock duck joker", "sock")) as you:
        await you.click("JOKER")
        await you.click("JOKER")
        await you.click("Duck+Joker")
        assert you.moves() == ["pair duck 2"]


async def test_a_reverse_turns_the_arrows(store):
    game = position(PILE, "reverse", "", "", seats="Ann,Bo,Cy")
    async with playing(store, game) as you:
        assert "next → Bo" in you.text
        await you.press("enter", "r")
        assert "next ← Bo" in you.text
        assert "→" not in you.text


@three_sizes
async def test_what_a_spy_saw_is_on_the_panel_and_in_the_log(store, size):
    game = position(PILE + " explosive" * 5, "spy", "sock defuse", *[""] * 6, seats=EIGHT)
    async with playing(store, game, size) as you:
        await you.press("y")
        assert "Defuse" in "".join(you.lines[: you.app.screen.query_one(Rivals).region.bottom])
        await you.press("l")
        assert f"{game.names[1]}: Defuse, Sock." in you.text


@pytest.mark.parametrize("size", [SMALL, NARROW])
async def test_every_kind_in_a_hand_can_be_clicked(store, size):
    async with playing(store, counting_down(), size) as you:
        for card in reversed(EVERY_KIND):
            await you.click(card.upper())
            assert you.app.focused.selected == card


async def test_help_explains_the_new_signs(store):
    async with playing(store, dealt(make_rules("mayhem")), LARGE) as you:
        await you.press("?")
        assert "a band counts the draws" in you.prose
        assert "Pick the top cards in their new order" in you.prose


@pytest.mark.parametrize(
    "moves",
    ["dig", "swap", "rig", "reverse", "alter, order 2 1 3", "draw", "draw, insert 1, draw"],
)
async def test_what_moves_is_animated(store, moves):
    game = position(DOOMED, "dig swap rig reverse alter", "defuse", "", moves=moves)
    *_, (_, events) = replay(game)
    async with playing(store, position(DOOMED, "", "", ""), NARROW) as you:
        board, after = you.app.screen.query_one(Board), seen_by(game, None)[0]
        effects = [effect for event in events for effect in effects_for(event, after, board, ())]
        assert effects
        for effect in effects:
            frames = [effect.frame(step / 8) for step in range(9)]
            assert len({(place, str(canvas.rows)) for place, canvas in frames}) > 1


SCENES = {
    "order": (lambda: position(PILE, "alter", "sock", "duck"), "= 3"),
    "doom": (
        lambda: position(DOOMED, "skip reverse dig", "", "", moves="draw, insert 5, draw, draw"),
        "",
    ),
    "doom-slot": (lambda: position(DOOMED + " sock" * 20, "skip", "", ""), "d 4"),
    "every-kind": (counting_down, ""),
}


@three_sizes
@pytest.mark.parametrize("name", SCENES)
def test_snapshot(snap_compare, store, name, size):
    game, keys = SCENES[name]
    assert snap_compare(make_app(store, game()), terminal_size=size, run_before=arriving(keys))
