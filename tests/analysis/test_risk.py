from collections import Counter, defaultdict
from itertools import count, permutations, product
from math import sqrt
from random import Random

import pytest
from hypothesis import given
from msgspec.structs import replace

from exploding_tui.analysis import explosion_risk
from exploding_tui.analysis.knowledge import Knowledge, Risk, caught_up, percent
from exploding_tui.engine import (
    Rules,
    legal_moves,
    make_rules,
    new_game,
    parse_move,
    redact,
    reduce,
    view,
)
from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import as_counts
from tests.strategies import any_rules, seeds
from tools.harness.games import position, random_play, seen_by


def knowledge(*layout, seat=1, **options):
    return Knowledge(*seen_by(position(*layout, **options), seat))


def every_order(state):
    orders = set(permutations(state.pile))
    return [(replace(state, pile=order), 1 / len(orders)) for order in orders]


def enumerate_on(worlds, move, seen):
    """Every game that seat 1 cannot tell from the real one after this move, with its weight."""
    after = defaultdict(float)
    for world, weight in worlds.items():
        secret = move.verb == "insert" and world.to_act != 1
        moves = legal_moves(world) if secret else [move]
        for each in moves:
            state, events = reduce(world, each)
            if tuple(redact(event, 1) for event in events) == seen:
                shuffled = any(isinstance(event, ev.Shuffled) for event in events)
                for outcome, share in every_order(state) if shuffled else [(state, 1)]:
                    after[outcome] += weight * share / len(moves)
    return after


@pytest.mark.parametrize("skip", ["pass", "bury"])
@pytest.mark.parametrize("after_defuse", ["insert", "reshuffle"])
def test_the_risk_equals_brute_force(after_defuse, skip):
    rules = Rules(
        players=2,
        after_defuse=after_defuse,
        skip=skip,
        hand=as_counts({"defuse": 3, "future": 3, "skip": 2, "shuffle": 1}),
        pile=as_counts({"explosive": 2, "duck": 2, "sock": 1, "blank": 1}),
    )
    odds = {"draw": 6, "shuffle": 0.3}
    for seed in range(60 if after_defuse == "insert" else 6):
        rng, state, history = Random(seed), new_game(rules, str(seed)), ()
        worlds = dict(every_order(state))
        while moves := legal_moves(state):
            if state.phase == "turn":
                deadly = sum(w for world, w in worlds.items() if world.pile[0] == "explosive")
                risk = explosion_risk(view(state, 1), history)
                assert risk == pytest.approx(deadly / sum(worlds.values()), abs=1e-9)
            (move,) = rng.choices(moves, [odds.get(move.verb, 1) for move in moves])
            state, events = reduce(state, move)
            seen = tuple(redact(event, 1) for event in events)
            worlds, history = enumerate_on(worlds, move, seen), history + seen


def chance_outcomes(world, move):
    """Where a move may lead, with the chance of each, whatever the seed would have picked."""
    state, events = reduce(world, move)
    if any(isinstance(event, ev.Shuffled | ev.Rigged) for event in events):
        rigged = any(isinstance(event, ev.Rigged) for event in events)
        lifted = state.pile.count("explosive") if rigged else 0
        orders = [s for s, _ in every_order(state) if set(s.pile[:lifted]) <= {"explosive"}]
        for each in orders:
            told = [
                replace(e, slot=each.doom_slot) if isinstance(e, ev.DoomSeen) else e for e in events
            ]
            yield each, told, 1 / len(orders)
    elif move.verb == "pair":
        hand = world.hands[move.target - 1]
        tries = (reduce(replace(world, seed=str(seed)), move) for seed in count())
        for card, copies in Counter(hand).items():
            state, events = next(step for step in tries if step[1][-1].card == card)
            yield replace(state, seed=world.seed), events, copies / len(hand)
    else:
        yield state, events, 1


def follow(worlds, move, seen, seat):
    """Like `enumerate_on`, for any seat and any card."""
    after = defaultdict(float)
    for world, weight in worlds.items():
        legal = legal_moves(world)
        secret = move.verb in ("insert", "order") and world.to_act != seat
        for each in legal if secret else {move} & {*legal}:
            for state, events, share in chance_outcomes(world, each):
                if tuple(redact(event, seat) for event in events) == seen:
                    after[state] += weight * share / (len(legal) if secret else 1)
    return after


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "hand", "pile", "house"),
    [
        (2, "alter alter future spy", "explosive explosive skip swap dig", {}),
        (2, "alter future skip", "explosive swap swap spy dig dig", {}),
        (3, "alter future skip joker", "explosive explosive sock duck duck spy", {"combos": True}),
        (2, "alter future dig swap", "explosive doom flee reverse snipe", {}),
        (2, "alter future rig shuffle", "explosive doom skip spy", {"skip": "bury"}),
        (2, "alter alter joker joker", "explosive explosive duck sock spy", {"combos": True}),
        (3, "alter dig swap spy", "explosive doom reverse flee snipe", {}),
        (3, "alter rig dig", "explosive doom swap blank", {"after_defuse": "reshuffle"}),
    ],
)
def test_the_risk_equals_brute_force_in_mayhem(players, hand, pile, house):
    rules = Rules(
        players=players,
        hand=as_counts(Counter(hand.split()) + Counter(defuse=2)),
        pile=as_counts(Counter(pile.split())),
        **{"after_defuse": "insert", "skip": "pass"} | house,
    )
    for seed, seat in product(range(20), range(1, players + 1)):
        rng, state, history = Random(seed), new_game(rules, str(seed)), ()
        worlds = dict(every_order(state))
        # One seat sees the top, and the next reorders it and draws: the hardest case.
        opening = ["future", "skip", "alter", "order 1 2 3", "draw"] if seed % 3 else []
        while seat in state.alive and (moves := legal_moves(state)):
            mind, total = Knowledge(view(state, seat), history), sum(worlds.values())
            for at in range(len(state.pile)):
                deadly = sum(w for world, w in worlds.items() if world.pile[at] == "explosive")
                expected = 1 if state.doom_slot == at + 1 else deadly / total
                assert mind.risk(at).chance == pytest.approx(expected, abs=1e-9)
            moves = [m for m in moves if m.verb != "triple" and m.card in (None, "duck", "sock")]
            (move,) = rng.choices(moves, [3 if move.verb == "draw" else 1 for move in moves])
            if opening and (planned := parse_move(opening.pop(0))) in moves:
                move = planned
            state, events = reduce(state, move)
            seen = tuple(redact(event, seat) for event in events)
            worlds, history = follow(worlds, move, seen, seat), history + seen


def party_draws(wanted):
    """For each draw in random games: the drawer's risk, the naive one, and what came up."""
    seed = 0
    while wanted > 0:
        seed += 1
        rules = make_rules("party", players=2 + seed % 4)
        history, minds = defaultdict(list), {}
        for state, move, _, events in random_play(new_game(rules, f"risk{seed}"), seed):
            if move.verb == "draw":
                seat, wanted = state.to_act, wanted - 1
                minds[seat] = caught_up(minds.get(seat), view(state, seat), history[seat])
                naive = state.pile.count("explosive") / len(state.pile)
                yield minds[seat].risk().chance, naive, state.pile[0] == "explosive"
            for seat in state.alive:
                history[seat] += [redact(event, seat) for event in events]


@pytest.mark.slow
def test_the_risk_is_calibrated_and_beats_counting():
    draws = list(party_draws(100_000))
    buckets = defaultdict(list)
    for risk, _, exploded in draws:
        buckets["sure" if risk in (0, 1) else int(risk * 10)].append((risk, exploded))
    for bucket in buckets.values():
        error = sum(exploded - risk for risk, exploded in bucket)
        assert abs(error) <= 4 * sqrt(sum(risk * (1 - risk) for risk, _ in bucket))
    ours, naive = (sum((d[i] - d[2]) ** 2 for d in draws) / len(draws) for i in (0, 1))
    print(f"Brier score over {len(draws):,} draws: {ours:.4f}, against {naive:.4f}")
    assert ours < naive


@given(any_rules(), seeds)
def test_what_is_known_is_true(rules, seed):
    seat, history, mind = Random(seed).choice([None, 1, rules.players]), [], None
    for _, _, state, events in random_play(new_game(rules, seed), seed):
        history += [redact(event, seat) for event in events]
        mind = caught_up(mind, view(state, seat), history)
        known = zip(mind.known_pile, state.pile, strict=True)
        assert all(card in (None, true) for card, true in known)
        for number, hand in enumerate(state.hands, 1):
            assert Counter(mind.hands[number].known) <= Counter(hand)
            assert mind.hands[number].size == len(hand)
    assert mind.known_pile == Knowledge(view(state, seat), history).known_pile


def test_a_peek_is_followed_through_draws_and_burials_until_a_shuffle():
    layout = ("blank explosive defuse blank blank", "future skip shuffle")
    assert knowledge(*layout, moves="future, draw").risk() == Risk(1.0)
    buried = knowledge(*layout, moves="future, draw, skip")
    assert buried.known_pile == ("defuse", None, None, "explosive")
    assert knowledge(*layout, moves="future, draw, shuffle").risk() == Risk(0.25)


def test_a_rivals_secret_slot_is_marked_until_a_peek_or_a_shuffle():
    layout, planted = ("explosive duck sock spoon", "defuse", "future shuffle"), "draw, insert 2"
    assert str(knowledge(*layout, seat=1, moves=planted).risk()) == "0%"
    assert str(knowledge(*layout, seat=2, moves=planted).risk()) == "~25%"
    assert str(knowledge(*layout, seat=2, moves=f"{planted}, future").risk()) == "0%"
    assert str(knowledge(*layout, seat=2, moves=f"{planted}, shuffle").risk()) == "25%"


def test_cards_are_followed_into_rivals_hands():
    pile, hands = "duck skip explosive explosive", ("future", "", "favor")
    assert knowledge(pile, *hands, moves="future, draw, draw").hands[2].known == ("skip",)
    moved = knowledge(pile, *hands, moves="future, draw, draw, favor 2, give skip")
    assert (moved.hands[2].known, moved.hands[3].known) == ((), ("skip",))


def test_a_secret_order_is_marked_only_on_the_cards_that_it_moved():
    layout = ("duck sock spoon explosive cactus", "alter", "swap")
    altered = knowledge(*layout, seat=2, moves="alter, order 1 2 3")
    assert [str(altered.risk(at)) for at in range(5)] == ["~20%"] * 3 + ["20%"] * 2
    assert str(knowledge(*layout, seat=2, moves="alter, order 1 2 3, draw, swap").risk()) == "25%"


def test_a_play_tells_which_of_the_altered_cards_a_rival_drew():
    layout = ("swap explosive duck sock", "future skip skip", "alter")
    moves = "future, skip, alter, order 1 3 2, draw, skip"
    assert knowledge(*layout, moves=moves).hands[2].known == ()
    after = knowledge(*layout, moves=f"{moves}, swap")
    assert after.pile.chance("swap", after.unseen, 2) == 0
    assert after.pile.chance("duck", after.unseen, 2) == pytest.approx(0.5)


def test_a_draw_tells_which_of_the_altered_cards_a_rival_holds():
    layout = ("duck sock explosive spoon", "future skip", "alter")
    after = knowledge(*layout, moves="future, skip, alter, order 1 2 3, draw, draw")
    assert (after.hands[2].known, after.risk()) == (("duck",), Risk(1.0))


@pytest.mark.parametrize("card", ["explosive", "doom"])
def test_a_card_that_is_being_put_back_is_not_unseen(card):
    lifted = knowledge(f"{card} duck explosive", "defuse", "", moves="draw")
    assert +lifted.unseen == Counter(duck=1, explosive=1)


def test_a_spy_settles_where_a_traced_card_went():
    layout = ("skip duck explosive explosive", "future spy flee", "sock", "favor")
    moves = "future, flee, draw, favor 2, give {}, draw, spy 2"
    kept, given = (knowledge(*layout, moves=moves.format(card)) for card in ("sock", "skip"))
    assert (kept.hands[3].maybe["skip"], given.hands[3].maybe["skip"]) == (0, 1)


def test_only_certainty_reads_as_0_or_100():
    assert [percent(p) for p in (0, 0.001, 0.5, 0.999, 1)] == ["0%", "1%", "50%", "99%", "100%"]
