"""The rules that tests/data/scenarios.json leaves out."""

from collections import Counter

import pytest
from msgspec.structs import replace

from exploding_tui.engine import (
    IllegalMove,
    MalformedMove,
    Move,
    legal_moves,
    parse_move,
    reduce,
    view,
)
from exploding_tui.engine import events as ev
from exploding_tui.engine.refusals import why_illegal
from tools.harness.games import position, seen_by, state_at

THREE = "duck sock spoon cactus banana explosive explosive"


def legal(state):
    return sorted(map(str, legal_moves(state)))


def test_a_defused_explosive_is_reshuffled_into_every_place():
    state = state_at("explosive blank blank", "defuse")
    after = (reduce(replace(state, seed=str(seed)), Move("draw"))[0] for seed in range(40))
    assert {state.pile.index("explosive") for state in after} == {0, 1, 2}


def test_an_explosive_without_a_defuse_is_discarded():
    assert state_at("explosive blank", "", moves="draw").discard == ("explosive",)


def test_a_solo_win_can_come_from_drawing_a_useful_card():
    assert state_at("skip explosive", "", moves="draw").winner == 1


def test_with_rivals_a_pile_of_explosives_is_no_win():
    assert not state_at("duck explosive", "", "", moves="draw").over


def test_a_solo_skip_can_pass_and_a_solo_defuse_can_insert():
    assert state_at("explosive blank", "skip", moves="skip", skip="pass").pile[0] == "explosive"
    moves = "draw, insert 2, draw"
    assert state_at("explosive blank", "defuse", moves=moves, after_defuse="insert").winner == 1


def test_the_last_explosive_has_one_slot():
    assert legal(state_at("explosive", "defuse", "", moves="draw")) == ["insert 1"]


def test_a_peek_shows_three_cards_to_its_player_alone():
    record = position(THREE, "future", "", moves="future")
    assert seen_by(record, 1)[1][-1] == ev.Peeked(1, ("duck", "sock", "spoon"))
    assert seen_by(record, 2)[1][-1] == seen_by(record, None)[1][-1] == ev.Peeked(1, None)


def test_a_shuffle_keeps_the_turn():
    state = state_at(THREE, "shuffle", "", moves="shuffle")
    assert state.to_act == 1
    assert state.pile != tuple(THREE.split())
    assert Counter(state.pile) == Counter(THREE.split())


@pytest.mark.parametrize(
    ("moves", "seat", "owed"),
    [
        ("attack", 2, 2),
        ("attack, attack, attack", 1, 6),
        ("attack, skip, attack", 3, 3),
        ("attack, draw, draw, attack", 1, 2),
        ("attack, draw, draw, draw, draw, attack", 3, 2),
    ],
)
def test_attacks(moves, seat, owed):
    state = state_at(THREE, "attack", "attack skip", "attack", moves=moves)
    assert (state.to_act, state.owed) == (seat, owed)


def test_the_seat_after_an_explosion_is_not_under_attack():
    state = state_at("explosive explosive", "attack", "", "attack", moves="attack, draw, attack")
    assert (state.to_act, state.owed) == (1, 2)


def test_a_nope_round_goes_on_from_whoever_laid_the_last_card():
    hands = ("skip", "", "nope", "")
    pile = "explosive explosive explosive"
    assert state_at(pile, *hands, moves="skip").waiting == (2, 3, 4)
    assert state_at(pile, *hands, moves="skip, pass, nope").waiting == (4, 1, 2)


def test_a_seat_that_is_out_is_not_asked_nor_a_target_and_sees_no_hand():
    state = state_at("explosive explosive", "nope", "favor", "duck", moves="draw")
    assert legal(state) == ["draw", "favor 3"]
    assert reduce(state, Move("favor", target=3))[0].waiting == (3,)
    assert (view(state, 1).hand, view(state, 1).hand_sizes) == ((), (1, 1, 1))


def test_a_nope_in_the_pile_is_enough_to_open_a_round():
    assert legal(state_at("explosive nope", "skip", "", moves="skip")) == ["pass"]


@pytest.mark.parametrize("play", ["favor 2", "pair duck 2", "triple duck 2 nope"])
def test_nothing_happens_if_the_target_has_emptied_their_hand(play):
    hands = ("favor duck duck duck nope", "nope")
    state = state_at("explosive", *hands, moves=f"{play}, nope, nope, pass")
    assert (state.phase, state.to_act, state.hands[1]) == ("turn", 1, ())


def test_a_triple_asks_for_any_kind_that_a_hand_can_hold():
    state = state_at("explosive blank skip", "duck duck duck", "defuse")
    assert {m.wanted for m in legal_moves(state) if m.wanted} == {"defuse", "duck", "skip"}
    assert reduce(state, parse_move("triple duck 2 defuse"))[0].hands == (("defuse",), ())


def test_defuses_and_nopes_make_pairs():
    state = state_at("explosive", "defuse defuse nope nope", "duck")
    assert legal(state) == ["draw", "pair defuse 2", "pair nope 2"]


def test_a_pair_takes_each_card_as_often():
    state = state_at("explosive", "duck duck", "defuse sock sock sock")
    steals = (reduce(replace(state, seed=str(s)), Move("pair", "duck", 2)) for s in range(2000))
    assert 440 < sum(after.hands[0] == ("defuse",) for after, _ in steals) < 560


@pytest.mark.parametrize(
    ("moves", "public"),
    [("favor 2, give sock", None), ("pair duck 2", None), ("triple duck 2 sock", "sock")],
)
def test_who_sees_a_card_change_hands(moves, public):
    record = position(THREE, "favor duck duck duck", "sock", "", moves=moves)
    assert [seen_by(record, seat)[1][-1].card for seat in (1, 2, 3)] == ["sock", "sock", public]


@pytest.mark.parametrize(
    ("before", "move", "why"),
    [
        ("", "attack", "no Attack"),
        ("", "nope", "no play to answer"),
        ("", "give duck", "nobody has asked"),
        ("", "insert 1", "no defused explosive"),
        ("", "favor 1", "another player"),
        ("", "favor 3", "holds no cards"),
        ("", "favor 9", "from 1 to 3"),
        ("", "pair sock 2", "you hold 0 sock"),
        ("", "triple duck 2 explosive", "no hand in this game"),
        ("draw", "insert 4", r"to 3 \(bottom\)"),
        ("draw", "draw", "must go back first"),
        ("favor 2", "nope", "you hold no Nope"),
        ("favor 2", "draw", "nope or pass"),
        ("favor 2, pass, pass", "give duck", "no duck to give"),
        ("favor 2, pass, pass", "draw", "give a card"),
    ],
)
def test_a_refusal_says_why(before, move, why):
    hands = ("defuse favor duck duck duck", "sock", "")
    state = state_at("explosive nope explosive", *hands, moves=before)
    with pytest.raises(IllegalMove, match=why):
        reduce(state, parse_move(move))


def test_rarer_refusals():
    plain = state_at("explosive", "duck duck", "sock", combos=False)
    assert "no pairs" in why_illegal(view(plain, 1), Move("pair", "duck", 2))
    assert "not your move" in why_illegal(view(plain, 2), Move("draw"))
    assert "not a move" in why_illegal(view(plain, 1), Move("draw", target=2))
    fallen = state_at("explosive explosive", "sock", "duck duck", "sock", moves="draw")
    assert "seat 1 is out" in why_illegal(view(fallen, 2), Move("pair", "duck", 1))
    assert "is not a move" in why_illegal(view(fallen, 2), Move("pair", "duck", 3, "sock"))


@pytest.mark.parametrize(
    ("typed", "notation"),
    [
        ("\ufeff  DRAW \r\n", "draw"),
        ("See the Future", "future"),
        ("see-the-future", "future"),
        ("Favour  2", "favor 2"),
        ("triple Ducks 2 See the Future", "triple duck 2 future"),
        ("give defuses", "give defuse"),
    ],
)
def test_moves_as_people_type_them(typed, notation):
    assert str(parse_move(typed)) == notation


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("", "empty"),
        ("drwa", "did you mean 'draw'"),
        ("defuse", "on its own"),
        ("duck", "nothing on its own"),
        ("favor", "favor SEAT"),
        ("draw 2", "write 'draw'"),
        ("give dcuk", "did you mean 'duck'"),
        *((f"insert {slot}", "whole number") for slot in ("-1", "1.5", "9" * 5000, "x")),
    ],
)
def test_malformed_moves(typed, why):
    with pytest.raises(MalformedMove, match=why):
        parse_move(typed)
