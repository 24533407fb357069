"""The inference, the meter and the sampler under every charm."""

from collections import Counter, defaultdict
from itertools import chain, permutations
from random import Random

import pytest
from hypothesis import given
from msgspec.structs import replace

from exploding_tui.analysis.drawers import who_draws, who_draws_it_back
from exploding_tui.analysis.knowledge import Knowledge
from exploding_tui.analysis.meter import Meter
from exploding_tui.analysis.outlook import ways_out
from exploding_tui.analysis.sampler import Sampler
from exploding_tui.bots.arena import steps
from exploding_tui.bots.roster import make_bot
from exploding_tui.engine import Rules, effects, legal_moves, new_game, redact, reduce, turns, view
from exploding_tui.engine.cards import NEVER_HELD, as_counts
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.rules import SeatRules
from exploding_tui.play.campaign.content import BOSSES
from tests.duels import boss_duel, charmed, holding
from tests.strategies import DUEL, charmed_rules, seeds
from tools.harness.games import seen_by


def check_what_is_sure(meter, state):
    assert len(meter.pile) == len(state.pile)
    assert all(state.pile[at] == card for at, card in meter.pile.known().items())
    for at, card in enumerate(state.pile):
        is_deadly = card == "explosive" or at + 1 == state.doom_slot
        assert meter.risk(at).chance != float(not is_deadly)
    for seat, belief in meter.hands.items():
        hand = Counter(state.hands[seat - 1])
        assert belief.size == hand.total()
        assert +belief.sure <= hand
        for card, others in belief.ruled_out.items():
            assert hand[card] - belief.sure[card] <= belief.unknown - others


def check_a_sample(meter, state, rng):
    sample, seat = Sampler(meter).sample(rng), meter.view.seat
    assert view(sample, seat) == meter.view
    assert sorted(chain(sample.pile, *sample.hands)) == sorted(chain(state.pile, *state.hands))
    assert not set(chain(*sample.hands)) & set(NEVER_HELD)
    check_what_is_sure(meter, sample)


def check_a_game(rules, seed, level):
    start, rng = new_game(rules, seed), Random(seed)
    seats = range(1, rules.players + 1)
    meters = {seat: Meter(view(start, seat), (), [None] * rules.players) for seat in seats}
    for state, events in steps(start, [make_bot(level) for _ in seats], seed):
        for seat in () if state.over else state.alive:
            meters[seat].advance(view(state, seat), [redact(event, seat) for event in events])
            if events:
                check_what_is_sure(meters[seat], state)
                check_a_sample(meters[seat], state, rng)


@pytest.mark.parametrize("charm", CHARMS)
def test_what_is_called_sure_is_true_and_samples_fit(charm):
    check_a_game(holding(DUEL, charm), charm, "random")


@pytest.mark.parametrize("boss", BOSSES)
def test_the_same_against_each_boss(boss):
    for seed, level in enumerate(("random", "normal", "normal")):
        check_a_game(boss_duel(boss, seed), str(seed), level)


@pytest.mark.slow
@given(charmed_rules(), seeds)
def test_the_same_for_any_mix(rules, seed):
    check_a_game(rules, seed, "random")


class Unrolled(Exception):
    pass


def every_outcome(state, move, patch, rolled=()):
    """Each way that the move's shuffles and thefts can come out, with its chance."""
    script = iter(rolled)

    def roll(_, cards):
        if (order := next(script, None)) is None:
            raise Unrolled(cards)
        return order

    def roll_for_a_theft(_, cards):
        if (order := next(script, None)) is None:
            raise Unrolled(cards, "only the first counts")
        return order

    patch.setattr(turns, "roll", roll)
    patch.setattr(effects, "roll", roll_for_a_theft)
    try:
        return [(*reduce(state, move), 1.0)]
    except Unrolled as unrolled:
        cards, *is_a_theft = unrolled.args
    orders = [(card,) for card in cards] if is_a_theft else set(permutations(cards))
    return [
        (after, events, chance / len(orders))
        for order in orders
        for after, events, chance in every_outcome(state, move, patch, (*rolled, order))
    ]


def told(events):
    return tuple(redact(event, 1) for event in events)


def worlds_after(worlds, move, seen):
    after = defaultdict(float)
    with pytest.MonkeyPatch.context() as patch:
        for world, weight in worlds.items():
            is_secret = move.verb in ("insert", "order") and world.to_act != 1
            moves = legal_moves(world) if is_secret else [move]
            for each in moves:
                for state, events, chance in every_outcome(world, each, patch):
                    if told(events) == seen:
                        after[state] += weight * chance / len(moves)
    return after


SMALL = Rules(
    players=2,
    after_defuse="insert",
    skip="pass",
    combos=True,
    hand=as_counts({"defuse": 2, "future": 2, "skip": 1, "shuffle": 1, "attack": 1, "nope": 1}),
    pile=as_counts({"explosive": 2, "blank": 3, "duck": 1}),
)


def check_against_brute_force(rules, seed):
    rng, state = Random(seed), new_game(rules, seed)
    worlds = {replace(state, pile=order): 1.0 for order in set(permutations(state.pile))}
    knowledge = Knowledge(view(state, 1), ())
    while moves := legal_moves(state):
        for at in range(len(state.pile)):
            deadly = (
                weight
                for world, weight in worlds.items()
                if world.pile[at] == "explosive" or world.doom_slot == at + 1
            )
            assert knowledge.risk(at).chance == pytest.approx(sum(deadly) / sum(worlds.values()))
        (move,) = rng.choices(moves, [0.1 if move.card else 1 for move in moves])
        state, events = reduce(state, move)
        worlds = worlds_after(worlds, move, told(events))
        knowledge.advance(view(state, 1), told(events))


@pytest.mark.parametrize("charm", [name for name, charm in CHARMS.items() if name != "factory"])
def test_the_risk_equals_brute_force(charm):
    check_against_brute_force(holding(SMALL, charm), charm)


@pytest.mark.parametrize(
    "charms",
    [
        pytest.param("factory", marks=pytest.mark.slow),
        "spyglass omen compass",
        "candle trapdoor fossil lantern",
        "prism omen shovel",
    ],
)
def test_the_risk_equals_brute_force_against_a_rival_with(charms):
    rules = replace(SMALL, seat=(SeatRules(2, tuple(charms.split())),))
    for seed in range(3):
        check_against_brute_force(rules, str(seed))


def test_a_seat_that_exploded_is_never_sampled_with_a_defuse():
    layout = ("blank blank explosive explosive blank", "", "defuse", "duck")
    knowledge = Knowledge(*seen_by(charmed(*layout, moves="draw, draw, draw"), 1))
    hands = {Sampler(knowledge).sample(Random(seed)).hands for seed in range(20)}
    assert hands == {((), ("defuse",), ("duck",))}


def test_two_hands_that_each_lack_a_kind_are_both_sampled_without_it():
    layout = ("explosive explosive", "duck duck duck sock sock sock", "defuse", "skip")
    moves = "triple duck 2 duck, triple sock 3 defuse"
    knowledge = Knowledge(*seen_by(charmed(*layout, moves=moves), 1))
    hands = {Sampler(knowledge).sample(Random(seed)).hands for seed in range(20)}
    assert hands == {((), ("defuse",), ("skip",))}


def test_samples_meet_the_explosive_as_often_as_the_meter_says():
    layout = ("blank blank explosive blank blank", "", "future")
    record = charmed(*layout, second="omen", moves="draw, future")
    knowledge, rng = Knowledge(*seen_by(record, 1)), Random(1)
    places = Counter(Sampler(knowledge).sample(rng).pile.index("explosive") for _ in range(900))
    assert [knowledge.risk(at).chance for at in range(4)] == pytest.approx([1 / 3] * 3 + [0])
    assert [places[at] / 900 for at in range(4)] == pytest.approx([1 / 3] * 3 + [0], abs=0.05)


@pytest.mark.parametrize(
    ("first", "second", "drawers"),
    [
        ("", "", [2, 1, 2, 1]),
        ("spring", "", [2, 2, 1, 2]),
        ("", "lantern trapdoor", [1, 1, 2, 1]),
        ("", "fan", [None] * 4),
    ],
)
def test_who_meets_a_hidden_explosive_allows_for_charms(first, second, drawers):
    layout = ("explosive blank blank blank", "defuse", "")
    seen, _ = seen_by(charmed(*layout, first=first, second=second, moves="draw"), 1)
    assert [who_draws_it_back(seen, slot) for slot in (1, 2, 3, 4)] == drawers


def test_who_meets_the_bottom_card_allows_for_the_seesaw():
    seen, _ = seen_by(charmed("blank blank blank explosive", "", "", second="seesaw"), 1)
    assert who_draws(seen, 4, "explosive") == 1


@pytest.mark.parametrize(
    ("pile", "card", "charm"),
    [("explosive blank", "future", "prism"), ("explosive", "shuffle", "dice")],
)
def test_a_charm_can_make_a_way_out(pile, card, charm):
    assert ways_out(seen_by(charmed(pile, card, "", first=charm), 1)[0]) == [card]
    assert ways_out(seen_by(charmed(pile, card, "", second=charm), 1)[0]) == []
