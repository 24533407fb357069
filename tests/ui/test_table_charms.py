"""Charms at the full-screen table. After looking at a change: -m "" --snapshot-update"""

import pytest
from msgspec.structs import replace

from exploding_tui.engine import make_rules
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.replay import replay
from exploding_tui.engine.rules import SeatRules
from exploding_tui.narration.narrator import Narrator
from exploding_tui.ui.screens.replay import ReplayScreen
from exploding_tui.ui.table.board import Board
from exploding_tui.ui.table.chains import effects_with_charms
from exploding_tui.ui.table.spotlight import Spotlight
from tests.charmed import charmed
from tests.ui.driving import LARGE, NARROW, SMALL, make_app, playing, three_sizes
from tests.ui.test_narrow_snapshots import arriving
from tools.harness.games import dealt, finished, position, seen_by

PILE = "explosive duck sock skip favor spoon future cactus"
MINE = "spyglass omen trapdoor fossil slingshot strongbox butterfingers"
THEIRS = "mirror hourglass lantern gavel pickpocket"


def duel(mine=MINE, theirs=THEIRS, hand="defuse future skip duck duck", **options):
    seat = (SeatRules(1, tuple(mine.split())), SeatRules(2, tuple(theirs.split())))
    options = {"seats": "You,normal", "seat": seat} | options
    return position(PILE, hand, "defuse sock", **options)


def crowd(players):
    seat = {number: {"charms": ["gavel", "shovel"]} for number in range(2, players + 1)}
    seat[1] = {"charms": MINE.split()}
    rules = make_rules("mayhem", players=players, deal=3, pile={"explosive": 9}, seat=seat)
    return dealt(rules, seats="You" + ",normal" * (players - 1))


@three_sizes
async def test_every_charm_and_the_habit_are_in_view(store, size):
    async with playing(store, duel(), size) as you:
        assert all(name.capitalize()[:5] in you.text for name in f"{MINE} {THEIRS}".split())
        assert "dodges only when sure" in you.text
        assert "draw pile" in you.text


@three_sizes
async def test_a_click_reads_a_charm_or_a_habit_and_another_puts_it_away(store, size):
    async with playing(store, duel(), size) as you:
        await you.click("Gavel")
        assert "Gavel · 2 uses left" in you.text
        assert "hand." in you.text
        await you.click("dodges only")
        assert "Never dodges on a hunch" in you.text
        await you.click("Never dodges")
        assert "Never dodges" not in you.text
        assert (you.screen, you.moves()) == ("Table", [])


async def test_a_spectator_sees_each_seats_charms_once(store):
    async with playing(store, duel("omen", "mirror", seats="easy,normal"), pace="slow") as you:
        assert (you.text.count("Omen●"), you.text.count("Mirror●")) == (1, 1)


async def test_a_key_reads_them_all(store):
    async with playing(store, duel("omen", "mirror")) as you:
        await you.press("f", "c")
        assert all(words in you.prose for words in ("Omen · 1 use left", "Habit:", "Mirror"))


async def test_a_changed_card_is_marked_and_says_what_it_now_does(store):
    async with playing(store, duel("slingshot", "", hand="skip")) as you:
        await you.press("right")
        assert "★" in you.text
        assert "Skip, with Slingshot: End all your turns" in you.prose


@three_sizes
async def test_five_are_seen_and_three_are_put_in_order(store, size):
    async with playing(store, duel("spyglass prism", ""), size) as you:
        await you.press("f", "3", "2", "enter")
        assert you.moves() == ["future", "order 3 2 1"]
        board = you.app.screen.query_one(Board)
        known = "".join(
            board._known_chips._picture().strip(y).text
            for y in range(board._known_chips.size.height)
        )
        assert known.split() == ["Top:", "Sock", "Duck", "EXPLOSIVE", "Skip", "Favor"]


@pytest.mark.parametrize(("key", "words"), [("d", "▲ slot 1"), ("f", "top: you")])
async def test_the_pickers_fit_the_shortest_table(store, key, words):
    async with playing(store, duel("prism"), (76, 22)) as you:
        await you.press(key)
        assert words in you.text


async def test_a_chain_is_shown_link_by_link(store):
    played = duel(moves="future")
    *_, (_, events) = replay(played)
    async with playing(store, duel()) as you:
        board, links = you.app.screen.query_one(Board), []
        after, narrator = seen_by(played, 1)[0], Narrator(played.names, 1)
        for effect in effects_with_charms(events, after, board, (1,), narrator, "normal"):
            assert effect.frame(0) != effect.frame(0.9)
            lit = [charm.name for charm in board._own_rack.model.charms if charm.is_lit]
            if subject := board.query_one(Spotlight).model:
                links.append((subject.chain, subject.text, lit[-1]))
        assert list(dict.fromkeys(links)) == [
            (("Omen",), "You gained a new Skip.", "omen"),
            (("Omen", "Trapdoor"), "The top card went to the bottom, unseen.", "trapdoor"),
            (("Omen", "Trapdoor", "Fossil"), "You gained a new Skip.", "fossil"),
        ]
        assert not board.query_one(Spotlight).display


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
async def test_any_game_with_charms_can_be_animated_and_replayed(store, seed):
    game, size = finished(charmed(seed), str(seed)), (NARROW, SMALL, LARGE)[seed % 3]
    async with playing(store, replace(game, moves=()), size) as you:
        board, narrator = you.app.screen.query_one(Board), Narrator(game.names, 1)
        after = seen_by(game, 1)[0]
        for _, events in replay(game):
            for effect in effects_with_charms(events, after, board, (1,), narrator, "fast"):
                assert all(effect.frame(step / 3)[1].rows for step in range(4))
        await you.app.push_screen(
            ReplayScreen(you.app.context, replace(game, moves=game.moves[:-1]))
        )
        await you.press(*["right"] * 12, "v", "end", "c")
        assert CHARMS[game.rules.charms_of(1)[0]].title in you.text


SCENES = {
    "duel": (duel, "f", SMALL),
    "duel-narrow": (duel, "f", NARROW),
    "duel-large": (duel, "f", LARGE),
    "crowd": (lambda: crowd(8), "", SMALL),
}


@pytest.mark.parametrize("name", SCENES)
def test_snapshot(snap_compare, store, name):
    game, keys, size = SCENES[name]
    assert snap_compare(make_app(store, game()), terminal_size=size, run_before=arriving(keys))
