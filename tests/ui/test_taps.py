"""A tap that is late, repeated or a little off never makes a move that was not meant."""

import pytest
from msgspec.structs import replace
from textual.geometry import Offset

from exploding_tui.engine.moves import NOPE
from exploding_tui.protocol import wire
from exploding_tui.ui.guest.report import describe
from exploding_tui.ui.table.slot_picker import SlotPicker
from tests.ui.company import NOPES, evening
from tests.ui.driving import NARROW, SMALL, Clock, playing
from tests.ui.test_network_table import ATTACK, as_guest, moves
from tools.harness.games import position

two_sizes = pytest.mark.parametrize("size", [NARROW, SMALL], ids=["44x30", "80x24"])
PILE = "sock explosive duck spoon explosive cactus"


def cells_of(you, text):
    """With the space before it, which a click also counts."""
    x, y = you.place_of(text)
    return [(column, y) for column in range(x - 1, x + len(text))]


def buttons(you):
    return [button and button["label"] for button in describe(you.app.screen)["buttons"]]


@two_sizes
async def test_no_tap_where_nope_or_pass_was_makes_a_move(store, size):
    hand = "nope attack duck duck"
    game = position("explosive duck", "skip", hand, seats="easy,You", moves="skip")
    async with playing(store, game, size) as you:
        aimed_at = [*cells_of(you, "n Nope"), *cells_of(you, "space Pass")]
        assert buttons(you)[:3] == [None, "Nope", "Pass"]
        await you.press("space")
        await you.sees("YOUR TURN")
        assert set(aimed_at).isdisjoint(cells_of(you, "d Draw"))
        assert buttons(you)[0] == "Draw"
        await you.click_at(*reversed(aimed_at))
        assert you.moves() == ["skip", "pass"]


@two_sizes
async def test_at_a_shared_table_only_draw_is_ever_in_its_place(store, tmp_path, size):
    def in_the_first_place():
        row = you.lines[-2 if size == NARROW else -1]
        return row[: len(" d Draw")].strip(), buttons(you)[0]

    async with as_guest(store, tmp_path, size=size) as (_, you, ann, bo):
        assert in_the_first_place() == ("", None)
        await ann.play(ATTACK)
        await you.sees("NOPE?")
        assert in_the_first_place() == ("", None)
        await you.press("space", "m")
        assert in_the_first_place() == ("", None)
        await you.press("escape")
        await bo.passes()
        await bo.play(ATTACK)
        await ann.passes()
        await you.sees("NOPE?")
        await you.press("space")
        await you.sees("YOUR TURN")
        assert in_the_first_place() == ("d Draw", "Draw")


@pytest.mark.slow
async def test_for_a_second_after_a_nope_is_missed_no_tap_counts(store, tmp_path):
    clock = Clock(step=0)
    async with evening(tmp_path, replace(NOPES, players=2), nope=1) as night:
        ann = await night.friend("Ann")
        async with night.joined(store, "Bo", clock=clock) as you:
            ann.send(wire.Start())
            await ann.play(ATTACK)
            await you.sees("YOUR TURN")
            clock.now += 0.9
            await you.click("draw pile")
            await you.click("l Log")
            assert (you.screen, moves(night)) == ("OnlineTable", ["attack", "pass"])
            clock.now += 0.2
            await you.click("draw pile")
            await you.until(lambda: "draw" in moves(night))


@two_sizes
@pytest.mark.parametrize("tap", ["SKIP", "enter Play"])
async def test_a_card_selected_in_an_earlier_turn_is_not_played_by_one_tap(store, size, tap):
    async with playing(store, position("duck " * 5 + "explosive", "skip", ""), size) as you:
        await you.click("SKIP")
        await you.press("d")
        await you.click(tap)
        assert you.moves() == ["draw", "draw"]
        assert ("Choose a card first." in you.text) == (tap == "enter Play")


async def test_tiles_stay_put_when_one_is_selected(store):
    hand = "defuse future skip attack shuffle favor nope"
    async with playing(store, position(PILE, hand, "sock"), NARROW) as you:
        rows = {card: you.place_of(card) for card in ("DEFUSE", "ATTACK", "NOPE")}
        await you.click("SKIP")
        assert {card: you.place_of(card) for card in rows} == rows


@two_sizes
async def test_taps_on_the_slots_only_choose_and_the_slots_never_move(store, size):
    game = position("explosive " + "duck " * 9, "defuse", "sock", moves="draw")
    async with playing(store, game, size) as you:
        picker = you.app.screen.query_one(SlotPicker)
        row = [(x, picker.region.y + 3) for x in range(size[0])]

        def links():
            return [picker.meaning_at(Offset(*spot) - picker.region.offset) for spot in row]

        at_first, chosen = links(), set()
        for spot in row[::2]:
            await you.click_at(spot, spot)
            chosen.add(picker.slot)
            assert links() == at_first
        assert (chosen, you.moves()) == (set(range(1, 11)), ["draw"])
        await you.click("enter Hide")
        assert you.moves()[:2] == ["draw", "insert 10"]


@two_sizes
async def test_alters_cards_keep_their_places_and_can_be_picked_again(store, size):
    async with playing(store, position(PILE, "alter", "sock"), size) as you:
        await you.press("=")
        places = {card: you.place_of(card) for card in ("SOCK", "DUCK")}
        for card in ("DUCK", "SOCK", "SOCK", "DUCK"):
            await you.click_at(places[card])
            assert {card: you.place_of(card) for card in places} == places
        assert you.moves() == ["alter"]
        assert you.place_of("top: you")[0] < you.place_of("#3")[0] < you.place_of("#2")[0]
        await you.click("Done")
        assert you.moves() == ["alter", "order 1 3 2"]


async def test_a_favor_opens_on_the_suggested_card(store):
    game = position(PILE, "favor", "defuse attack", seats="easy,You", moves="favor 2")
    async with playing(store, game, nope="never") as you:
        await you.sees("Choose a card to give")
        await you.click("enter Give")
        assert "give attack" in you.moves()


async def test_a_late_pass_does_not_move_a_favors_cursor_to_the_defuse(store):
    clock = Clock(step=0)
    game = position(PILE, "favor", "defuse nope duck", seats="easy,You", moves="favor 2")
    async with playing(store, game, clock=clock) as you:
        clock.now += 1
        await you.press("space")
        await you.click("←→ Choose", right=4)
        clock.now += 1
        await you.press("enter")
        assert "give duck" in you.moves()


async def test_a_line_that_is_too_long_is_kept_until_it_fits(store, tmp_path):
    async with as_guest(store, tmp_path) as (_, you, *_):
        await you.press("m")
        await you.type("one\r\ntwo " + "x" * 194)
        assert you.notices == ["Not sent: it is 2 characters too long, as 200 is the most."]
        await you.press("backspace", "backspace", "enter")
        said = "one two " + "x" * 192
        await you.until(lambda: said in [line.text for line in you.app.screen.online.lines])


@two_sizes
@pytest.mark.parametrize("how", ["key", "tab Nope", "NOPE"])
async def test_a_nope_can_be_made_while_typing_and_the_line_is_kept(store, tmp_path, size, how):
    async with as_guest(store, tmp_path, size=size) as (night, you, ann, _):
        await you.burst("m", *"no ", "tab")
        await ann.play(ATTACK)
        await you.sees("NOPE?")
        await you.burst("n")
        assert moves(night) == ["attack"]
        await (you.press("tab") if how == "key" else you.click(how))
        await you.until(lambda: str(NOPE) in moves(night))
        assert describe(you.app.screen)["typing"]
        await you.burst(*"ever", "enter")
        await you.sees("Cy: “no never”")
