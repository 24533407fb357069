"""Hints, reviews and odds where the networks and the solver do not know the rules."""

from random import Random

import pytest
from msgspec.structs import replace

from exploding_tui.analysis.knowledge import Knowledge
from exploding_tui.analysis.meter import Meter
from exploding_tui.analysis.solver import exact_chances
from exploding_tui.bots.planner import PlannerBot
from exploding_tui.coach.hints import hint
from exploding_tui.coach.odds import odds
from exploding_tui.coach.reasons import reason_for
from exploding_tui.coach.reviews import review_game
from exploding_tui.engine import legal_moves, make_rules, parse_move
from exploding_tui.engine.replay import last_state
from exploding_tui.engine.rules import SeatRules
from exploding_tui.narration.narrator import Narrator
from tests.duels import charmed
from tools.harness.games import seen_by

NAMES = ("You", "Pip")
LAST_CARD = ("explosive", "shuffle", "")


def test_a_hint_uses_a_charm():
    advice = hint(*seen_by(charmed(*LAST_CARD, first="dice"), 1), NAMES)
    assert str(advice.move) == "shuffle"
    assert advice.reason.endswith("that Pip meets the next explosive from 0% to 100%.")


def test_a_review_marks_a_way_out_that_only_a_charm_gave():
    (slip,) = review_game(charmed(*LAST_CARD, first="dice", moves="draw")).mistakes
    assert (str(slip.best), slip.cost) == ("shuffle", 1)


def test_a_review_marks_a_certain_death_even_if_the_chance_was_slim():
    pile = "explosive " + "blank " * 4 + "explosive"
    hands = "future shuffle", "skip skip"
    slip = review_game(charmed(pile, *hands, first="cloak", moves="future, draw")).mistakes[-1]
    assert (str(slip.best), slip.cost) == ("shuffle", slip.chance)
    assert slip.chance < 0.14


@pytest.mark.slow
def test_a_review_does_not_choose_between_equal_moves():
    """Nothing is known of the pile and nobody can look, so a shuffle changes nothing."""
    for size in range(3, 13):
        for moves in ("draw", "shuffle"):
            layout = ("blank " * size + "explosive", "shuffle", "")
            assert not review_game(charmed(*layout, first="cloak", moves=moves)).mistakes


@pytest.mark.slow
def test_a_review_never_marks_a_move_that_a_hint_gave():
    record = charmed(
        "blank skip explosive blank blank", "defuse future skip", "attack", first="shovel"
    )
    while not (state := last_state(record)).over:
        is_mine = state.to_act == 1
        move = hint(*seen_by(record, 1), NAMES).move if is_mine else legal_moves(state)[0]
        record = replace(record, moves=(*record.moves, move))
    review = review_game(record)
    assert review.decisions
    assert not review.mistakes


@pytest.mark.slow
def test_nothing_is_called_exact_in_a_solo_game_with_a_charm():
    record = charmed("explosive blank blank", "future", first="trapdoor", moves="draw")
    start = seen_by(record.up_to(0), 1)
    assert exact_chances(Knowledge(*start)) is None
    advice, review = hint(*start, ["You"]), review_game(record)
    assert (str(advice.move), review.exact) == ("future", False)
    assert "~" in advice.reason
    rules = make_rules("roulette", pile={"blank": 200})
    assert odds(rules).exact
    assert not odds(replace(rules, seat=(SeatRules(1, ("seesaw",)),))).exact


def test_the_planner_moves_alike_in_games_that_differ_only_in_secrets():
    twins = [
        ("blank explosive skip blank nope", "defuse future attack", "attack duck"),
        ("blank duck attack blank explosive", "defuse future attack", "skip nope"),
    ]
    records = [charmed(*layout, first="omen", second="gavel") for layout in twins]
    assert seen_by(records[0], 1) == seen_by(records[1], 1)
    for seed in range(3):
        first, second = (PlannerBot().choose(*seen_by(r, 1), Random(seed)) for r in records)
        assert first == second


def test_a_reason_allows_for_charms():
    def cause(charm):
        game = charmed("explosive blank", "future skip", "", first=charm, moves="future")
        seen, events = seen_by(game, 1)
        moves, meter = map(parse_move, ("skip", "draw")), Meter(seen, events, [None, None])
        return reason_for(*moves, meter, events, Narrator(NAMES, 1)).causes[0]

    assert "Pip meets the next explosive" in cause("")
    assert "you draw an explosive before play moves on" in cause("shovel")
