"""The meter allows for how rivals plant."""

from itertools import pairwise, product
from random import Random
from statistics import mean

import pytest

from exploding_tui.analysis import explosion_risk, meter
from exploding_tui.analysis.meter import Meter
from exploding_tui.analysis.planting import (
    EVEN,
    STRANGER,
    Planting,
    measured_plantings,
    planting_of,
    setting,
)
from exploding_tui.bots.roster import LEVELS
from exploding_tui.engine import make_rules, redact, view
from exploding_tui.engine.events import Inserted
from exploding_tui.engine.replay import replay
from exploding_tui.narration.meter import insights
from tools.benchmarks.meter import CAMPAIGN, readings
from tools.benchmarks.planting import Plant, fitted
from tools.harness.games import finished, position, seen_by

PILE = "explosive " + "sock " * 9
PLANTED = "draw, insert 10"


def risk(level, moves=PLANTED, pile=PILE, seat=2):
    record = position(pile, "defuse defuse skip", "future shuffle defuse", moves=moves)
    return Meter(*seen_by(record, seat), [level, None]).risk()


@pytest.mark.parametrize("level", ["easy", "random"])
def test_an_even_planter_leaves_every_slot_alike(level):
    assert (str(risk(level)), risk(level).hider) == ("~10%", 1)


@pytest.mark.parametrize("level", [None, "my_bot:Careful"])
def test_people_and_custom_bots_are_taken_to_favor_the_top(level):
    assert risk(level).chance == pytest.approx(0.45 + 0.25 / 10)
    second = risk(level, f"{PLANTED}, draw").chance
    assert second == pytest.approx((0.12 + 0.025) / (1 - 0.475))


def test_explosion_risk_still_takes_every_slot_alike():
    record = position(PILE, "defuse", "", moves=PLANTED, seats="normal,Ann")
    assert explosion_risk(*seen_by(record, 2)) == pytest.approx(0.1)
    assert insights(record, 2)[-1].risk.chance > 0.3


def test_the_true_slot_does_not_show():
    assert risk("normal", "draw, insert 1") == risk("normal", "draw, insert 10")


def test_a_slot_against_all_planting_is_never_ruled_out():
    assert risk("normal", f"{PLANTED}{', draw' * 9}").chance == 1
    assert 0 < risk("normal", f"{PLANTED}, draw").chance < 0.05


@pytest.mark.parametrize(
    ("moves", "seat", "hider"),
    [
        (PLANTED, 1, None),
        (f"{PLANTED}, draw, draw", 2, 1),
        (f"{PLANTED}, future", 2, 1),
        (f"{PLANTED}, shuffle", 2, None),
        ("draw, insert 1, draw, insert 4", 2, None),
        ("draw, insert 1, draw, insert 4", 1, 2),
    ],
)
def test_the_hider_is_named_until_the_trap_is_sprung_or_shuffled_away(moves, seat, hider):
    assert risk("normal", moves, seat=seat).hider == hider


def test_it_follows_the_turns_owed_and_the_seats_alive(monkeypatch):
    asked, true = [], []
    monkeypatch.setattr(meter, "setting", lambda _, *details: asked.append(details[:2]))
    for seed in range(40):
        record = finished(make_rules("mayhem", players=2 + seed % 4), str(seed))
        steps = list(replay(record))
        events = [redact(event, None) for _, happened in steps for event in happened]
        Meter(view(steps[-1][0], None), events, ["easy"] * record.rules.players)
        for (before, _), (_, happened) in pairwise(steps):
            if any(isinstance(e, Inserted) and e.card == "explosive" for e in happened):
                true.append((len(before.alive), before.owed))
    assert asked == true
    assert len(set(true)) > 6


def test_planting_counts_from_the_hiders_last_draw_and_fits_a_short_pile():
    planting = Planting(anywhere=10, top=10, near=(40, 20), bottom=20)
    assert planting.favored(owed=1, slots=9) == {1: 0.5, 2: 0.2, 9: 0.2}
    assert planting.favored(owed=3, slots=9) == {1: 0.1, 3: 0.4, 4: 0.2, 9: 0.2}
    assert planting.favored(owed=2, slots=2) == {1: 1 / 8, 2: 6 / 8}


def test_every_level_has_a_planting_for_every_setting_that_rules_out_no_slot():
    assert set(measured_plantings()) == set(LEVELS)
    for level, mode, players in product(LEVELS, ("party", "mayhem"), (2, 5)):
        for details in product(range(2, players + 1), (1, 2), (3, 20)):
            planting = planting_of(level, setting(make_rules(mode, players=players), *details))
            assert planting.anywhere > 0
            assert (planting is EVEN) == (level in ("easy", "random"))


def test_the_fit_finds_a_known_planting():
    rng, plants = Random(1), []
    for slots in (4, 12, 30):
        favored = STRANGER.favored(1, slots)
        each = (1 - sum(favored.values())) / slots
        weights = [each + favored.get(slot, 0) for slot in range(1, slots + 1)]
        plants += [Plant("", 1, slots, s) for s in rng.choices(range(1, slots + 1), weights, k=999)]
    assert fitted(plants).favored(1, 20) == pytest.approx(STRANGER.favored(1, 20), abs=0.03)


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_just_after_a_plant_it_is_within_ten_points_of_the_truth(level):
    """If this fails after a bot has changed: python -m tools.benchmarks.meter LEVEL --write"""
    tables = [CAMPAIGN] if level == "planner" else [("party", 4), ("mayhem", 2)]
    games = 60 if level == "planner" else 40
    pairs = [pair for table in tables for pair in readings(level, games, table)["just after"]]
    assert len(pairs) > 100
    shown, true = map(mean, zip(*pairs, strict=True))
    assert shown == pytest.approx(true, abs=0.1)
