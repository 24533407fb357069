import pytest
from hypothesis import given
from hypothesis import strategies as st

from exploding_tui.analysis.knowledge import Knowledge, Risk
from exploding_tui.analysis.layouts import inserted, inserted_by_runs
from exploding_tui.analysis.pile import ALLOWANCE, FEW, PileBelief
from exploding_tui.engine import make_rules
from exploding_tui.engine.replay import Playback
from exploding_tui.narration.meter import insight_at, insights
from tools.harness.games import finished, position, seen_by
from tools.harness.large_games import peeks_and_plants, stored


@pytest.mark.parametrize("scale", [1, 5, 10, 15])
def test_the_work_for_each_event_does_not_grow_with_the_game(scale):
    view, events = seen_by(peeks_and_plants(scale), 1)
    assert 0 < Knowledge(view, events).pile.work <= 4 * len(events)


def test_a_small_pile_with_endless_insertions_stays_within_the_allowance():
    belief, unseen = PileBelief(40, Knowledge.MOST_LAYOUTS), {"explosive": 40, "blank": 0}
    belief.insert(20)
    for _ in range(30):
        belief.insert_secretly()
        for _ in range(10):
            belief.bury()
    assert belief.work < ALLOWANCE + Knowledge.MOST_LAYOUTS
    assert len(belief.worlds) <= FEW
    assert 0 < belief.chance("explosive", unseen) < 1


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_what_is_known_of_a_large_pile_is_true(seat):
    record = stored("many-insertions")
    playback = Playback(record)
    for moment, insight in enumerate(insights(record, seat)):
        pile, _ = playback.all_cards(moment)
        assert all(pile[at] == card for at, card in insight.pile.items())
        if insight.risk and insight.risk.chance in (0, 1):
            assert insight.risk.chance == (pile[0] == "explosive")


def test_a_peek_at_a_large_pile_outlasts_two_secret_slots():
    layout = ("explosive explosive duck " + "sock " * 200, "future skip skip", "defuse defuse")
    record = position(*layout, moves="future, skip, draw, insert 50, skip, draw, insert 50")
    # On top is the second explosive, or the first if it took either slot above the duck.
    exact = 1 / 203 + 202 / 203 * 2 / 203
    assert Knowledge(*seen_by(record, 1)).risk() == Risk(pytest.approx(exact), guessed=True)


@given(st.text("..AB", max_size=12), st.integers(1, 6))
def test_runs_stand_for_every_slot_and_rule_none_out(layout, most):
    stands_for = [run for run, slots in inserted_by_runs(layout, most) for _ in range(slots)]
    truths = [inserted(layout, index) for index in range(len(layout) + 1)]
    for run, truth in zip(stands_for, truths, strict=True):
        assert all(mark in (".", true) for mark, true in zip(run, truth, strict=True))


def test_one_pass_equals_working_out_each_moment_afresh():
    record = finished(make_rules("party"))
    playback = Playback(record)
    for seat in (1, 2):
        afresh = [insight_at(playback, moment, seat) for moment in range(playback.last + 1)]
        assert insights(record, seat) == afresh
