from collections import defaultdict
from functools import cache

import pytest
from msgspec.structs import replace

from exploding_tui.analysis import solver
from exploding_tui.analysis.knowledge import Knowledge
from exploding_tui.analysis.solver import exact_chances, solver_for
from exploding_tui.coach.reviews import judge_game, review_game
from exploding_tui.coach.verdicts import describe_review
from exploding_tui.engine import Move, Rules, legal_moves, make_rules, new_game, reduce, view
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import as_counts
from exploding_tui.engine.replay import Playback
from tests.analysis.test_risk import every_order
from tools.harness.games import finished, position, random_play, seen_by


@pytest.mark.parametrize(
    ("mode", "chance"),
    [("roulette", 1 / 17), ("defuse", 0.498534922533), ("tactics", 0.601746564675)],
)
def test_known_values(mode, chance):
    assert solver_for(make_rules(mode)).start == pytest.approx(chance, abs=1e-9)


def test_tactics_by_only_drawing():
    as_blanks = {"future": 0, "skip": 0}
    rules = make_rules("tactics", hand=as_blanks, pile=as_blanks | {"blank": 15})
    assert solver_for(rules).start == pytest.approx(0.076541218010, abs=1e-9)


@cache
def brute_force(worlds):
    """The real engine on every order that the player cannot tell apart. All are as likely."""
    any_one = next(iter(worlds))
    return float(any_one.winner == 1) if any_one.over else max(move_values(worlds).values())


def outcomes(worlds, move):
    """For all that the player may see happen, the worlds that are left, and its chance."""
    groups, weights = defaultdict(set), defaultdict(float)
    for world in worlds:
        state, events = reduce(world, move)
        state = replace(state, rolls=0, turn_number=0, discard=())
        shuffled = any(isinstance(event, ev.Shuffled) for event in events)
        groups[events] |= {s for s, _ in every_order(state)} if shuffled else {state}
        weights[events] += 1 / len(worlds)
    return groups, weights


def move_values(worlds):
    values = {}
    for move in legal_moves(next(iter(worlds))):
        groups, weights = outcomes(worlds, move)
        values[move] = sum(weights[key] * brute_force(frozenset(groups[key])) for key in groups)
    return values


@pytest.mark.parametrize(
    ("pile", "hand", "skip"),
    [
        ({"explosive": 2, "blank": 2, "defuse": 1}, {"defuse": 1}, "bury"),
        ({"explosive": 1, "blank": 3, "future": 1}, {"skip": 1, "future": 1}, "bury"),
        ({"explosive": 2, "blank": 2, "skip": 1}, {"defuse": 1, "future": 2}, "bury"),
        ({"explosive": 2, "blank": 1, "shuffle": 1, "defuse": 1}, {"future": 1, "skip": 2}, "bury"),
        ({"explosive": 1, "blank": 3, "future": 1}, {"shuffle": 2, "skip": 1}, "pass"),
        ({"explosive": 2, "blank": 3}, {"alter": 1, "dig": 1}, "bury"),
        ({"explosive": 2, "blank": 3}, {"future": 1, "swap": 2}, "pass"),
        ({"explosive": 2, "blank": 2, "swap": 1}, {"alter": 1, "skip": 1}, "bury"),
        ({"explosive": 1, "blank": 2, "alter": 1, "dig": 1}, {"swap": 1, "defuse": 1}, "bury"),
        ({"explosive": 2, "blank": 2, "dig": 1}, {"alter": 1, "shuffle": 1, "skip": 1}, "bury"),
    ],
)
def test_the_solver_equals_brute_force(pile, hand, skip):
    state = new_game(Rules(skip=skip, hand=as_counts(hand), pile=as_counts(pile)), "1")
    for seed in range(10):
        worlds, history = frozenset(world for world, _ in every_order(state)), ()
        for before, move, _, events in random_play(state, seed):
            chances = exact_chances(Knowledge(view(before, 1), history))
            assert chances == pytest.approx(move_values(worlds), abs=1e-9)
            worlds, history = frozenset(outcomes(worlds, move)[0][events]), history + events


def test_200_cards_of_blanks_and_defuses_are_exact():
    assert solver_for(make_rules("roulette", pile={"blank": 199})).start == pytest.approx(1 / 200)
    assert 0.9 < solver_for(make_rules(pile={"blank": 66, "defuse": 130, "explosive": 3})).start < 1


@pytest.mark.parametrize(
    "rules",
    [
        make_rules("party"),
        make_rules("defuse", after_defuse="insert"),
        make_rules("defuse", deal=1, pile={"blank": 0}),
        make_rules("tactics", pile={"blank": 900}),
        make_rules("defuse", pile={"blank": 400, "defuse": 500}),
    ],
)
def test_what_the_solver_declines(rules):
    assert solver_for(rules) is None


def test_the_solver_stops_at_its_limit(monkeypatch):
    monkeypatch.setattr(solver, "MAX_POSITIONS", 20_000)
    assert solver_for(make_rules("tactics", pile={"blank": 11})) is None


def test_a_pile_that_is_shown_is_solved_as_shown():
    record = position("blank explosive", "")
    record = replace(record, position=replace(record.position, show_top=2))
    assert list(exact_chances(Knowledge(*seen_by(record, 1))).values()) == [1.0]


def test_a_safe_top_card_may_be_better_swapped_than_drawn():
    record = position("blank explosive blank explosive", "dig dig future swap", moves="future")
    chances = exact_chances(Knowledge(*seen_by(record, 1)))
    assert (chances[Move("draw")], chances[Move("swap")]) == (0, 1)
    record = position("blank explosive blank explosive", "dig dig future swap")
    record = replace(record, position=replace(record.position, show_top=4))
    assert exact_chances(Knowledge(*seen_by(record, 1)))[Move("future")] == 1


def test_a_review_prices_each_mistake():
    review = review_game(position("explosive blank", "future skip", moves="draw"))
    assert (review.curve, review.cost, review.luck) == ((1.0, 0.0), 0.5, -0.5)
    assert describe_review(review)[1] == (
        "Turn 1: drawing cost 50.0 points. Better: play See the Future. That cuts the chance that "
        "your next draw is an explosive from about 50% to 0%. Lesson: Look first, and dodge only "
        "if you must."
    )


def test_a_review_names_the_better_order():
    record = position("blank explosive blank", "alter", moves="alter, order 2 1 3, draw")
    told = describe_review(review_game(record))
    assert "2 1 3 cost 100.0 points. Better: put them back in the order 1 3 2." in told[1]


def test_orders_are_appraised_past_the_solver():
    moves = "alter, order 2 1 3, draw"
    record = position("blank explosive blank", "alter dig swap", moves=moves, after_defuse="insert")
    review = review_game(record)
    assert not review.exact
    assert [slip.number for slip in review.mistakes] == [3]


@pytest.mark.slow
def test_over_many_games_luck_averages_out():
    games = [finished(make_rules("tactics"), str(seed)) for seed in range(300)]
    reviews = [judge_game(game, 1, Playback(game)) for game in games]
    assert abs(sum(review.luck for review in reviews) / 300) < 0.07
    assert sum(review.cost for review in reviews) / 300 > 0.3


def test_a_game_past_the_solver_gets_a_simulated_review():
    moves = "draw, insert 1, draw"
    review = review_game(position("explosive blank", "defuse", moves=moves, after_defuse="insert"))
    assert not review.exact
    assert [(slip.number, slip.cost) for slip in review.mistakes] == [(2, 1.0)]
