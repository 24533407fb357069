from collections import Counter
from random import Random

import pytest
from hypothesis import given

from exploding_tui.analysis.estimates import likely_hand
from exploding_tui.analysis.knowledge import Knowledge
from exploding_tui.bots.arena import play_out
from exploding_tui.bots.roster import LEVELS, make_bot
from exploding_tui.bots.simulation import Contest, simulate
from exploding_tui.coach.hints import hint
from exploding_tui.coach.odds import odds
from exploding_tui.engine import make_rules, new_game
from exploding_tui.narration.narrator import Narrator
from tests.strategies import any_rules, seeds
from tools.harness.games import position, seen_by

SKILLED_LEVELS = ["easy", "normal", "hard"]
LONG = "sock spoon cactus banana " * 3


def choice(level, *layout, seat=1, **options):
    return str(make_bot(level).choose(*seen_by(position(*layout, **options), seat), Random(1)))


@given(any_rules(), seeds)
def test_bots_play_any_valid_rules(rules, seed):
    rng = Random(seed)
    levels = [level for level in LEVELS if level != "hard" or not rules.solo]
    bots = [make_bot(rng.choice(levels)) for _ in range(rules.players)]
    winner = play_out(new_game(rules, seed), bots, seed)
    assert winner in range(1, rules.players + 1) or rules.solo


@pytest.mark.parametrize("level", SKILLED_LEVELS)
def test_no_bot_walks_into_an_explosive_that_it_saw(level):
    assert choice(level, "explosive duck", "future skip", "", moves="future") == "skip"


@pytest.mark.parametrize("level", SKILLED_LEVELS)
def test_no_bot_gives_away_its_defuse(level):
    assert (
        choice(level, "explosive", "favor", "defuse duck", seat=2, moves="favor 2") == "give duck"
    )


def test_hard_reads_a_peek_followed_by_a_skip():
    seen = seen_by(position(f"explosive {LONG}", "future skip", "skip", moves="future, skip"), 2)
    assert str(make_bot("hard").choose(*seen, Random(1))) == "skip"


def test_hard_saves_its_nope_for_what_matters():
    layout = (f"{LONG} explosive", "future duck duck duck", "nope defuse")
    assert choice("hard", *layout, seat=2, moves="future") == "pass"
    assert choice("hard", *layout, seat=2, moves="triple duck 2 defuse") == "nope"


def test_hard_traps_a_helpless_rival():
    layout = (f"explosive {LONG} explosive", "defuse", "", "")
    assert choice("hard", *layout, moves="draw") == "insert 1"


def test_twin_games_give_equal_views_logs_odds_hints_and_bot_moves():
    mine = "future skip duck duck favor"
    twins = [
        position(
            "explosive sock spoon attack explosive cactus",
            *("defuse favor future", "banana shuffle", mine),
            moves="future, favor 2, give banana, draw, insert 3, draw",
        ),
        position(
            "explosive cactus explosive banana shuffle sock",
            *("defuse favor future", "attack spoon", mine),
            moves="future, favor 2, give attack, draw, insert 6, draw",
        ),
    ]

    def all_it_shows(record):
        view, events = seen_by(record, 3)
        mind = Knowledge(view, events)
        moves = [make_bot(level).choose(view, events, Random(1)) for level in LEVELS]
        log = list(map(Narrator(record.names, 3).tell, events))
        return view, log, mind.risk(), likely_hand(mind, 1), hint(view, events, record.names), moves

    assert seen_by(twins[0], 1) != seen_by(twins[1], 1)
    assert all_it_shows(twins[0]) == all_it_shows(twins[1])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("bot", "rival", "games", "least"),
    [
        ("easy", "random", 200, 0.75),
        ("normal", "random", 200, 0.85),
        ("normal", "easy", 2000, 0.525),  # a narrow lead: equal bots would pass 1 time in 80
        ("hard", "normal", 200, 0.6),
    ],
)
def test_the_levels_are_in_order(bot, rival, games, least):
    contest = Contest(make_rules("party", players=2), (bot, rival), "order")
    assert contest.play(range(games))[0] >= games * least


@pytest.mark.slow
def test_alone_hard_plays_perfectly():
    wins = Contest(make_rules("tactics"), ("hard",), "solo").play(range(600))[0]
    assert wins / 600 == pytest.approx(0.6017, abs=0.06)


@pytest.mark.slow
def test_a_seed_gives_the_same_result_for_any_number_of_jobs():
    contest = Contest(make_rules("party", players=2), ("hard", "easy"), "jobs")
    one, two = (sum(simulate(contest, 130, jobs), Counter()) for jobs in (1, 2))
    assert one == two
    assert one.total() == 130


@pytest.mark.slow
def test_an_estimate_holds_the_true_value():
    # With one Defuse and the bottom slot, the one explosive can never be drawn twice.
    sure = odds(make_rules("defuse", after_defuse="insert"))
    assert (sure.exact, sure.win_chance) == (False, 1)
    low, high = odds(make_rules("roulette", after_defuse="insert")).interval
    assert low < 1 / 17 < high
