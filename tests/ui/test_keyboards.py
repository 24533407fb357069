"""Caps Lock, other layouts, lone modifiers, stray bytes and clicks that arrive together."""

import pytest

from exploding_tui.common.stray_bytes import StrayByteFilter
from exploding_tui.engine import make_rules
from exploding_tui.ui.kit.requests import Open
from tests.ui.driving import Clock, playing
from tools.harness.games import dealt, position

KEPT = [
    "é李",
    "\x1b[A",
    "\x1bOP",
    "\x1b[[A",
    "\x1b[6~",
    "\x1b[1;5C",
    "\x1b[<0;3;4M",
    "\x1b[97;;97u",
]
STRAYS = [
    *(b"\xe9", b"\xff\xfe", b"\xf0\x9f", b"\x1b[MC\x84*", b"\x1b[M \xc3\xa9", b"\x1b[32;5;5M"),
    *(b"\x1b[?62;4c", b"\x1b]11;rgb:dd/dd/dd\x07", b"\x1bP>|xterm\x1b\\", b"\x1b[100~"),
    *(b"\x1b[1114112u", b"\x1b[100;1:3u"),
]


@pytest.mark.parametrize(
    "text", [*KEPT, "\x1b[3$", "\x1b[11^", "\x1b", "\x1b\x1b[B", "\x1b[200~a\nb\x1b[201~"]
)
def test_real_input_passes_wherever_it_is_split(text):
    data = text.encode()
    for split in range(len(data)):
        strays = StrayByteFilter()
        assert strays.feed(data[:split]) + strays.feed(data[split:]) == text


@pytest.mark.parametrize("stray", STRAYS)
def test_stray_bytes_vanish(stray):
    assert StrayByteFilter().feed(b"a" + stray + b"b") == "ab"
    for split in range(2, len(stray)):
        strays = StrayByteFilter()
        assert strays.feed(stray[:split]) + strays.feed(stray[split:] + b"b") == "b"


def test_a_sequence_that_never_ends_takes_no_later_key():
    strays = StrayByteFilter()
    assert strays.feed(b"\x1b[M") == ""
    strays.give_up()
    assert strays.feed(b"d") == "d"


async def test_a_text_box_keeps_the_case_and_the_script_that_were_typed(store):
    async with playing(store, opening=Open("settings")) as you:
        await you.burst("enter", "ctrl+u", *"McЯя", "shift+d", "enter")
        assert store.settings.values.name == "McЯяD"
        assert you.notices == []


async def test_another_layout_is_named_once_unless_the_key_is_bound(store):
    async with playing(store, position("blank " * 9 + "explosive", ""), keys={"draw": "в"}) as you:
        await you.burst("в", "В", "é")
        assert (you.moves(), you.notices) == (["draw"] * 2, [])
        await you.burst(*"ψйй")
        assert ["layout" in notice for notice in you.notices] == [True]


async def test_rebinding_waits_through_a_lone_modifier(store):
    async with playing(store, opening=Open("settings")) as you:
        await you.burst("tab", "enter", "left_control", "ctrl+caps_lock", "ctrl+g")
        assert list(store.settings.values.keys.values()) == ["ctrl+g"]


async def test_a_modifier_does_not_make_a_held_key_fresh(store):
    clock = Clock(0)
    async with playing(store, position("explosive " + "blank " * 9, "defuse"), clock=clock) as you:
        await you.burst("d")
        clock.now += 0.5
        await you.burst("left_shift", "D")
        assert you.moves() == ["draw"]


@pytest.mark.parametrize("clicks", [2, 3, 6])
@pytest.mark.parametrize("keys", [(), ("question_mark",)])
async def test_clicks_that_arrive_together_close_only_the_palette(store, keys, clicks):
    async with playing(store, dealt(make_rules())) as you:
        await you.press(*keys)
        beneath = you.app.screen_stack
        await you.press("ctrl+p")
        await you.click_at(*[(1, 1)] * clicks)
        assert you.app.screen_stack == beneath


@pytest.mark.parametrize("title", ["Statistics", "History", "Puzzles"])
async def test_a_burst_in_the_palette_runs_the_command_that_was_typed(store, title):
    async with playing(store) as you:
        await you.burst("ctrl+p", *title, "enter")
        assert f"EXPLODING · {title}" in you.text


async def test_keys_after_the_palette_reach_the_screen_that_it_opened(store):
    async with playing(store) as you:
        await you.burst("ctrl+p", *"Settings", "enter", "enter", *"Zoe", "enter")
        assert store.settings.values.name == "Zoe"


async def test_a_burst_that_matches_no_command_runs_none(store):
    async with playing(store) as you:
        await you.burst("ctrl+p", *"Parx", "enter")
        assert you.screen == "CommandPalette"
