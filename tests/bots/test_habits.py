"""Each character's habit really happens, where the plain level would do otherwise."""

from random import Random

import pytest

from exploding_tui.bots.arena import play_out
from exploding_tui.bots.roster import make_bot
from exploding_tui.engine import make_rules, new_game
from exploding_tui.engine.record import Seat
from exploding_tui.narration.cast import CAST
from exploding_tui.narration.characters import in_character
from tools.benchmarks.characters import WITH_HABITS, duels_won, ganging_up, playing, seated_first
from tools.benchmarks.lessons import worth
from tools.benchmarks.meter import readings
from tools.harness.games import position, seen_by

LONG = "sock spoon cactus banana " * 5
SAFE, RISKY = f"{LONG} explosive explosive", "sock explosive explosive"
FULL = "sock spoon cactus banana duck"

# The character, the pile and the hands, the moves so far, their seat, and their one answer.
SCENES = [
    ("Pip", (SAFE, "attack defuse", ""), "", 1, "attack"),
    ("Tilly", (SAFE, "favor", "duck attack defuse"), "favor 2", 2, "give attack"),
    ("Bram", (RISKY, "attack", "nope"), "attack", 2, "pass"),
    ("Otto", (RISKY, "skip attack", ""), "", 1, "draw"),
    ("Juno", (SAFE, "future", "nope"), "future", 2, "nope"),
    ("Wren", (f"explosive {LONG}", "defuse", ""), "draw", 1, "insert 21"),
    ("Hugo", (f"explosive {LONG}", "defuse", ""), "draw", 1, "insert 1"),
    ("Hugo", (f"explosive {LONG}", "attack", "defuse"), "attack, draw", 2, "insert 2"),
    ("Nell", ("sock " * 8 + "explosive", "future shuffle", ""), "", 1, "draw"),
    ("Arlo", (SAFE, "attack", "attack defuse"), "attack", 2, "attack"),
    ("Suki", (SAFE, "favor", "nope defuse"), "favor 2", 2, "pass"),
    ("Ravi", (SAFE, "favor defuse", "defuse", FULL), "", 1, "favor 3"),
    ("Edda", (SAFE, f"favor {FULL}", "favor duck defuse", "sock"),
     "favor 2, give duck, draw", 2, "favor 1"),
]  # fmt: skip


def choices(new_bot, record, seat):
    seen = seen_by(record, seat)
    return {str(new_bot().choose(*seen, Random(seed))) for seed in range(20)}


def test_every_habit_has_a_scene_and_one_owner():
    assert {scene[0] for scene in SCENES} == set(WITH_HABITS)
    assert len({CAST[name].habit for name in WITH_HABITS}) == len(WITH_HABITS)


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize(("name", "layout", "moves", "seat", "answer"), SCENES)
def test_a_habit_happens_every_time(level, name, layout, moves, seat, answer):
    record = position(*layout, moves=moves)
    assert choices(lambda: playing(name, level), record, seat) == {answer}
    assert choices(lambda: make_bot(level), record, seat) != {answer}


def test_otto_does_dodge_what_he_has_seen():
    record = position(f"explosive {LONG}", "future skip", "", moves="future")
    assert choices(lambda: playing("Otto", "normal"), record, 1) == {"skip"}


def test_alone_nobody_has_a_habit():
    record = position("blank explosive explosive", "skip")
    assert choices(lambda: playing("Otto", "normal"), record, 1) == {"skip"}


@pytest.mark.parametrize("level", ["hard", "random", "mine:Bot"])
def test_only_the_gentle_levels_have_habits(level):
    bot = make_bot("random")
    assert in_character(bot, Seat("Otto", level)) is bot


@pytest.mark.parametrize("names", [WITH_HABITS[:6], WITH_HABITS[6:]])
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_habits_make_only_legal_moves_with_mayhems_cards(names, level):
    for seed in "ab":
        start = new_game(make_rules("mayhem", players=6), seed)
        assert play_out(start, [playing(name, level) for name in names], seed)


@pytest.mark.slow
@pytest.mark.parametrize("name", WITH_HABITS)
def test_knowing_a_habit_pays_and_more_than_against_the_plain_level(name):
    (usual, informed), plain = (worth(name, has_it, 200) for has_it in (True, False))
    assert informed - usual > max(0, plain[1] - plain[0])


@pytest.mark.slow
def test_the_characters_seldom_gang_up():
    assert ganging_up(seated_first("normal"), 100) < 0.15


@pytest.mark.slow
def test_the_usual_rival_beats_random():
    assert duels_won("Otto", "normal", "random", 400) >= 0.9


@pytest.mark.slow
@pytest.mark.parametrize("name", ["Wren", "Hugo"])
def test_the_meter_allows_for_a_habit_that_picks_the_slot(name):
    shown, true = zip(*readings("easy", 15, ("party", 2), [name])["just after"], strict=True)
    assert abs(sum(shown) - sum(true)) < 0.1 * len(true)
