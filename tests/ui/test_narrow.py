"""The narrow layout, and what changes on a touch screen."""

from contextlib import asynccontextmanager

import pytest
from textual import events
from textual.geometry import Offset

from exploding_tui.engine import make_rules
from exploding_tui.engine.cards import CARDS, NEVER_HELD
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.kit.bars import KeyBar
from exploding_tui.ui.kit.guard import Meaning
from exploding_tui.ui.table.hand import Hand
from exploding_tui.ui.table.hand_tiles import tile, tile_places
from exploding_tui.ui.table.option_picker import KeyedOption, OptionPicker, Options
from tests.ui.driving import NARROW, SMALL, Player, make_app, playing
from tools.harness.games import dealt, position

HELD = [card for card in CARDS if card not in NEVER_HELD]
EVERY_KIND = position("duck explosive", " ".join(HELD), "duck")


@asynccontextmanager
async def touching(store, game=None, size=(44, 29)):
    app = make_app(store, game)
    app.add_class("-touch")
    async with app.run_test(size=size) as pilot:
        you = Player(pilot)
        await you.settle()
        yield you


def buttons(you):
    return {each.label: each for each in you.app.screen.query_one(KeyBar).model.shortcuts}


async def test_either_smallest_size_will_do_and_nothing_less(store):
    async with playing(store) as you:
        for size in (NARROW, (76, 22), (75, 30)):
            await you.pilot.resize_terminal(*size)
            await you.sees("Party", "q Quit")
        for size in ((43, 30), (44, 29), (75, 29), (76, 21)):
            await you.pilot.resize_terminal(*size)
            await you.sees("at least 44×30 or 76×22")


@pytest.mark.parametrize("size", [(44, 29), (76, 21)])
async def test_a_touch_screen_has_its_shortcuts_but_no_key_bar(store, size):
    async with touching(store, EVERY_KIND, size) as you:
        assert "YOUR TURN" in you.text
        assert "Quit" not in you.text
        assert {"Draw", "Card", "Play", "Quit"} <= buttons(you).keys()


async def test_a_nope_can_be_claimed_by_its_button(store):
    game = position("duck duck explosive explosive", "attack", "nope", "", seats="Ann,Bo,Cy")
    async with touching(store, game) as you:
        await you.click("Bo, tap here to look")
        await you.press("space", "enter")
        assert "ATTACK" in you.text
        assert " a " not in you.lines[you.place_of("ATTACK")[1] + 1]
        await you.press("a")
        assert "nobody" in you.text
        assert "space" not in you.text
        for label in ("Look: Bo", "Look", "Nope"):
            await you.until(lambda label=label: label in buttons(you))
            you.app.screen.post_message(KeyBar.Pressed(buttons(you)[label].key))
        await you.until(lambda: "nope" in you.moves())


@pytest.mark.parametrize("size", [NARROW, SMALL])
async def test_every_kind_in_a_hand_is_named_and_can_be_clicked(store, size):
    async with playing(store, EVERY_KIND, size) as you:
        for card in reversed(HELD):
            await you.click(card.upper())
            assert you.app.screen.query_one(Hand).model.selected == card


@pytest.mark.parametrize("kinds", [9, 13, 17, len(HELD)])
@pytest.mark.parametrize(("size", "rows"), [((44, 29), 2), ((76, 21), 3)])
async def test_every_kind_in_a_hand_is_tall_enough_for_a_finger(store, size, rows, kinds):
    game = position("duck explosive", " ".join(HELD[:kinds]), "duck")
    async with touching(store, game, size) as you:
        hand = you.app.screen.query_one(Hand)
        for card in HELD[:kinds]:
            x, y = Offset(*you.place_of(card.upper())) - hand.region.offset
            column = [hand.meaning_at(Offset(x, row)) for row in range(hand.size.height)]
            assert column.count(column[y]) >= rows, card
            assert column[y] == Meaning((Hand.Touched, (card,)))


@pytest.mark.parametrize("size", [NARROW, SMALL])
async def test_twenty_kinds_have_a_tile_each(store, size):
    async with playing(store, EVERY_KIND, size) as you:
        room = you.app.screen.query_one(Hand).size.region
    canvas, cards = Canvas(*room.size, "#000000"), (HELD * 2)[:20]
    for card, place in zip(cards, tile_places(20, room), strict=True):
        canvas.paste(place.x, place.y, tile(card, place, 2, "k", selected=False))
    text = " ".join(canvas.strip(y).text for y in range(room.height))
    assert all(text.count(card.upper()) == cards.count(card) for card in cards)


@pytest.mark.parametrize("size", [NARROW, SMALL])
async def test_twenty_two_options_are_all_named(store, size):
    game = position("duck explosive", "duck duck duck", "sock")
    labels = ["See the Future", *(f"Kind {number:02}" for number in range(21))]
    async with playing(store, game, size) as you:
        await you.press("t")
        options = tuple(KeyedOption("k", label) for label in labels)
        you.app.screen.query_one(OptionPicker).show(Options(options, 0))
        await you.sees("Future", *labels[1:])


@pytest.mark.slow
async def test_the_set_up_screen_follows_its_cursor(store):
    async with playing(store, size=NARROW) as you:
        await you.open("Custom game")
        await you.press("up")
        assert f"▶ {HELD[-1].capitalize()}" in you.text


@pytest.mark.parametrize(
    ("keys", "last"), [("question_mark", "do not Dig"), ("escape end enter", "quit")]
)
async def test_the_wheel_scrolls_to_the_end(store, keys, last):
    async with playing(store, dealt(make_rules("party"), "2"), NARROW) as you:
        await you.press(*keys.split())
        assert last not in you.text
        for _ in range(60):
            wheel = events.MouseScrollDown(None, 9, 9, 0, 0, 0, False, False, False, 9, 9)
            you.app.post_message(wheel)
        await you.sees(last)


async def test_the_highlighted_row_stays_in_sight_when_the_terminal_shrinks(store):
    async with playing(store, size=(140, 45)) as you:
        await you.open("Puzzles")
        await you.press("end")
        await you.pilot.resize_terminal(76, 22)
        await you.sees("▶ 22")
