"""A fresh deal changes all that a seat has not seen, and nothing that it has."""

import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from exploding_tui.analysis import explosion_risk
from exploding_tui.analysis.meter import Meter
from exploding_tui.coach.redeal import redeal
from exploding_tui.engine import InvalidRules, make_rules
from exploding_tui.engine.record import Seat
from exploding_tui.engine.replay import Playback, last_state
from exploding_tui.storage.game_file import dump_game, parse_game
from tests.strategies import any_rules, mayhem_rules, seeds
from tools.harness.games import dealt, finished, position, seen_by

SAFE = "duck sock spoon cactus banana"


def all_seen(record, seat):
    playback = Playback(record)
    return [(playback.view(m, seat), playback.news(m, seat)) for m in range(playback.last + 1)]


def fresh_states(record, seat=1, count=80):
    return [last_state(redeal(record, seat, str(seed))) for seed in range(count)]


def slots_of(card, states):
    return {state.pile.index(card) + 1 for state in states}


@settings(max_examples=100)
@given(st.one_of(any_rules(), mayhem_rules, st.just(make_rules("party"))), seeds)
def test_the_seat_cannot_tell_the_new_game_from_the_old(rules, seed):
    game, rng = finished(rules, seed), Random(seed)
    game = replace(game, moves=game.moves[: rng.randint(0, len(game.moves))])
    seat = rng.randint(1, rules.players)
    fresh = redeal(game, seat, "once")
    again = redeal(parse_game(json.loads(dump_game(fresh))), seat, "twice")
    assert all_seen(game, seat) == all_seen(fresh, seat) == all_seen(again, seat)


def test_cards_that_were_seen_stay_and_the_rest_move():
    layout = (f"{SAFE} explosive explosive", "future spy", "skip", "attack")
    game = position(*layout, moves="future, spy 2")
    states = fresh_states(game)
    assert {(state.pile[:3], state.hands[1]) for state in states} == {
        (("duck", "sock", "spoon"), ("skip",))
    }
    assert {state.hands[2] for state in states} == {("attack",), ("cactus",), ("banana",)}


def test_a_shuffle_frees_an_explosive_that_was_seen():
    game = position(f"explosive {SAFE}", "future shuffle", "", moves="future, shuffle")
    assert slots_of("explosive", fresh_states(game)) == {1, 2, 3, 4, 5, 6}


def test_a_rivals_secret_slot_is_drawn_again_but_not_your_own():
    game = position(f"explosive {SAFE}", "defuse", "", moves="draw, insert 2, draw")
    game = replace(game, seats=(Seat("A", "random"), Seat("B")))
    assert slots_of("explosive", fresh_states(game, seat=1)) == {1}
    assert slots_of("explosive", fresh_states(game, seat=2)) == {1, 2, 3, 4, 5}


def test_a_rivals_secret_order_is_drawn_again():
    moves = "future, skip, alter, order 1 2 3"
    game = position(f"explosive {SAFE}", "future skip", "alter", moves=moves)
    assert slots_of("explosive", fresh_states(game)) == {1, 2, 3}


def test_face_up_doom_stays_put_through_a_shuffle():
    game = position(f"doom {SAFE}", "", "shuffle", moves="draw, insert 3, shuffle")
    assert slots_of("doom", fresh_states(game)) == {last_state(game).doom_slot}


def test_a_card_that_passed_between_rivals_could_be_either():
    layout = (f"{SAFE} explosive explosive", "spy skip", "favor", "defuse attack")
    game = position(*layout, moves="spy 3, skip, favor 3, give attack")
    assert {state.hands[1] for state in fresh_states(game)} == {("attack",), ("defuse",)}


def test_the_explosive_is_on_top_as_often_as_the_odds_say():
    game = position(f"explosive {SAFE} explosive", "future shuffle", "", moves="future, shuffle")
    tops = Counter(state.pile[0] for state in fresh_states(game, count=600))
    assert tops["explosive"] / 600 == pytest.approx(explosion_risk(*seen_by(game, 1)), abs=0.05)


@pytest.mark.parametrize("planter", ["hard", "random", "Ann"])
def test_a_rival_plants_on_top_as_often_as_the_meter_says(planter):
    moves, seats = "draw, insert 4", f"{planter},You"
    game = position(f"explosive {SAFE}", "defuse", "", moves=moves, seats=seats)
    tops = Counter(state.pile[0] for state in fresh_states(game, seat=2, count=600))
    meter = Meter(*seen_by(game, 2), [seat.bot for seat in game.seats])
    assert tops["explosive"] / 600 == pytest.approx(meter.risk().chance, abs=0.05)


def test_every_rival_keeps_the_defuse_that_the_rules_give():
    states = fresh_states(dealt(make_rules("party")), count=20)
    assert all("defuse" in hand for state in states for hand in state.hands)
    assert len({state.hands[1] for state in states}) > 10


def test_a_position_that_the_rules_could_not_deal_is_refused():
    game = redeal(dealt(make_rules("party")), 1, "1")
    short = replace(game.position, pile=game.position.pile[1:])
    with pytest.raises(InvalidRules, match="could not have dealt"):
        last_state(replace(game, position=short))
