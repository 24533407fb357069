"""What the table shows in the room that it has."""

import re

import pytest

from exploding_tui.engine import make_rules
from exploding_tui.engine.modes import Choices
from exploding_tui.protocol import wire
from exploding_tui.ui.screens.replay import ReplayScreen
from exploding_tui.ui.table.chatter import Chatter
from exploding_tui.ui.table.game_log import GameLog
from exploding_tui.ui.table.piles import KnownCards
from exploding_tui.ui.table.rivals import Rivals
from exploding_tui.ui.table.tally import CardTally
from tests.ui.company import evening
from tests.ui.driving import NARROW, SMALL, Player, make_app, playing
from tools.harness.games import dealt, position

SHORT, ROOMY, HUGE = (76, 22), (120, 36), (200, 55)
PILE = "spoon " + "banana " * 12 + "explosive " * 9


def robbed_and_then_a_long_round(players):
    """Seat 2 steals your only card, and each seat after it makes two plays and draws."""
    others = players - 2
    moves = "draw, pair duck 1, draw" + ", future, future, draw" * others
    return position(PILE, "", "duck duck", *["future future"] * others, moves=moves)


def words_in(you, kind):
    x, y, width, height = you.app.screen.query_one(kind).region
    return " ".join(" ".join(line[x : x + width] for line in you.lines[y : y + height]).split())


@pytest.mark.parametrize("players", [2, 5, 10])
async def test_every_size_names_each_rival_and_keeps_a_theft_in_sight(store, players):
    game = robbed_and_then_a_long_round(players)
    async with playing(store, game) as you:
        for size in (NARROW, SHORT, SMALL, ROOMY, HUGE):
            await you.pilot.resize_terminal(*size)
            await you.settle()
            seats = words_in(you, Rivals)
            assert all(f"{n} {name}" in seats for n, name in enumerate(game.names[1:], 2)), size
            assert len(re.findall(r"\d cards?", seats)) == players - 1, size
            theft = f"{game.names[1]} stole a Spoon"
            assert f"▶ {theft}" in words_in(you, GameLog), size
            assert f"Since your last turn: {theft} from you." in you.prose, size


async def test_known_cards_that_outnumber_their_pictures_are_named_in_a_line(store):
    game = position(
        "explosive spoon sock duck " + PILE, "defuse future", "", moves="draw, insert 9, draw"
    )
    async with playing(store, game, HUGE) as you:
        assert "EXPLOSIVE" in words_in(you, KnownCards)
        assert "Top:" not in you.text
        await you.press("f")
        assert "Top: Sock Duck Spoon #8: EXPLOSIVE" in you.prose


async def test_the_tally_counts_a_card_as_it_is_played(store):
    game = position(PILE, "future future skip attack favor shuffle", "duck duck")
    async with playing(store, game, ROOMY) as you:
        assert "Future ●● 0 2" in words_in(you, CardTally)
        await you.press("f")
        assert "Future ●○ 1 1" in words_in(you, CardTally)
        await you.click("Discards")
        assert "Future 1/2" in you.prose


async def test_a_tally_of_many_kinds_takes_two_columns_and_leaves_none_out(store):
    rules = make_rules("mayhem", players=8)
    async with playing(store, dealt(rules, "2"), ROOMY) as you:
        tally = words_in(you, CardTally)
        assert all(f"{card.capitalize()} 0/{count}" in tally for card, count in rules.counts)


async def test_chat_has_a_panel_where_there_is_room_and_joins_the_log_elsewhere(store, tmp_path):
    async with evening(tmp_path, Choices(mode="party", players=2)) as night:
        ann = await night.friend("Ann")
        async with night.joined(store, "Bo", size=HUGE) as you:
            ann.send(wire.Start())
            await you.sees("draw pile")
            ann.send(wire.Say("[b]mind the cat"))
            await you.sees("“[b]mind the cat”")
            assert "mind the cat" in words_in(you, Chatter)
            assert "mind the cat" not in words_in(you, GameLog)
            await you.pilot.resize_terminal(*SMALL)
            await you.settle()
            assert "Ann: “[b]mind the cat”" in words_in(you, GameLog)


@pytest.mark.parametrize("players", [2, 5])
async def test_a_face_up_replay_names_every_card_on_the_smallest_screens(store, players):
    hand = "defuse attack skip favor shuffle future cactus"
    game = position(PILE, *[hand] * players)
    async with playing(store) as you:
        await you.app.push_screen(ReplayScreen(you.app.context, game))
        await you.press("v")
        for size in (NARROW, SHORT, SMALL):
            await you.pilot.resize_terminal(*size)
            await you.settle()
            seats = words_in(you, Rivals).lower()
            assert all(seats.count(card) == players for card in hand.split()), size


@pytest.mark.parametrize(
    ("players", "size"),
    [(2, HUGE), (5, SHORT), (5, ROOMY), (5, HUGE), (10, ROOMY), (10, HUGE)],
    ids=lambda value: "x".join(map(str, value)) if isinstance(value, tuple) else str(value),
)
def test_snapshot(snap_compare, store, players, size):
    app = make_app(store, robbed_and_then_a_long_round(players))
    assert snap_compare(app, terminal_size=size, run_before=lambda pilot: Player(pilot).settle())
