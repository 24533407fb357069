"""The rules of Mayhem's cards that tests/data/mayhem.json leaves out."""

import pytest
from hypothesis import given
from msgspec.structs import replace

from exploding_tui.engine import (
    IllegalMove,
    InvalidRules,
    MalformedMove,
    legal_moves,
    make_rules,
    new_game,
    parse_move,
    redact,
    view,
)
from exploding_tui.engine import events as ev
from exploding_tui.engine.replay import digest
from tests.strategies import any_rules, mayhem_rules, seeds
from tools.harness.games import position, random_play, seen_by, state_at

PILE = "duck sock spoon explosive explosive explosive"


def legal(state):
    return sorted(map(str, legal_moves(state)))


@pytest.mark.parametrize("typed", ["order 3 1 2", "ORDER 312", " order 3, 1, 2 "])
def test_an_order_as_people_type_it(typed):
    assert str(parse_move(typed)) == "order 3 1 2"


@pytest.mark.parametrize("typed", ["order", "order top", "order 1 2 3 4", "order -1"])
def test_what_is_not_an_order(typed):
    with pytest.raises(MalformedMove, match="order 3 1 2"):
        parse_move(typed)


def test_every_order_of_equal_cards_is_legal_and_cannot_be_noped():
    layout = ("duck duck duck explosive", "alter", "nope")
    assert len(legal(state_at(*layout, moves="alter, pass"))) == 6
    assert state_at(*layout, moves="alter, pass, order 3 2 1").phase == "turn"
    assert legal(state_at("explosive", "alter", "", moves="alter")) == ["order 1"]
    with pytest.raises(IllegalMove, match="old place once"):
        state_at(*layout, moves="alter, pass, order 1 1 2")


def test_only_a_skip_buries():
    for card in ("reverse", "flee", "snipe 2"):
        state = state_at(PILE, card.split()[0], "", moves=card, skip="bury")
        assert (state.pile[0], state.turn) == ("duck", 2)


def test_nope_rounds_and_attacks_follow_the_reversed_order():
    layout = (PILE, "reverse", "nope", "", "attack")
    reversed_ = "reverse, pass, pass, pass"
    assert state_at(*layout, moves="reverse").waiting == (2, 3, 4)
    assert state_at(*layout, moves=f"{reversed_}, attack").waiting == (3, 2, 1)
    assert state_at(*layout, moves=f"{reversed_}, attack, pass, pass, pass").turn == 3


def test_snipes_stack_and_need_no_card_in_the_targets_hand():
    state = state_at(PILE, "snipe", "", "snipe", moves="snipe 3, draw, snipe 2")
    assert (state.turn, state.owed, state.attacked) == (2, 3, True)


def test_after_a_flee_the_next_seat_is_not_under_attack():
    state = state_at(PILE, "attack", "flee", "attack", moves="attack, flee, attack")
    assert (state.turn, state.owed) == (1, 2)


def test_a_spy_needs_a_card_to_look_at():
    assert legal(state_at(PILE, "spy", "", "duck")) == ["draw", "spy 3"]
    emptied = position(PILE, "spy nope", "nope", moves="spy 2, nope, nope, pass")
    assert seen_by(emptied, 1)[1][-1] == ev.Missed(1, 2, None)


def test_a_rig_under_attack_leaves_its_player_a_turn_and_does_not_lift_doom():
    record = position("doom duck sock explosive", "attack", "rig", moves="attack, rig")
    seen = seen_by(record, 2)[0]
    assert (seen.turn, seen.owed) == (2, 1)
    assert state_at("doom duck explosive", "rig", "", moves="rig").pile[0] == "explosive"


@pytest.mark.parametrize(
    ("hand", "move", "laid"),
    [
        ("duck duck joker", "pair duck 2", "duck duck"),
        ("duck duck joker joker", "triple duck 2 sock", "duck duck joker"),
        ("spoon joker joker", "triple spoon 2 sock", "spoon joker joker"),
        ("joker joker duck", "pair joker 2", "joker joker"),
    ],
)
def test_real_cards_are_spent_before_jokers(hand, move, laid):
    assert state_at(PILE, hand, "sock", moves=move).discard == tuple(laid.split())


def test_jokers_need_a_real_card_and_everyone_sees_them():
    assert legal(state_at(PILE, "joker joker", "sock")) == ["draw", "pair joker 2"]
    with pytest.raises(IllegalMove, match="you hold 1 duck and 1 joker"):
        state_at(PILE, "duck joker", "sock", moves="triple duck 2 sock")
    record = position(PILE, "duck joker", "sock", "", moves="pair duck 2")
    assert seen_by(record, None)[1][0].wilds == ("joker",)


def test_doom_is_inserted_under_either_rule_and_ends_one_turn():
    layout = ("doom duck sock", "attack", "defuse")
    state = state_at(*layout, moves="attack, draw, insert 3", after_defuse="reshuffle")
    assert (state.turn, state.owed, state.hands[1]) == (2, 1, ("defuse",))
    assert view(state, None).doom_slot == 3


def test_face_up_doom_can_be_dug():
    state = state_at("doom duck", "", "dig defuse", moves="draw, insert 2, dig")
    assert (state.winner, state.discard, state.doom_slot) == (1, ("dig", "doom"), None)


@given(any_rules() | mayhem_rules, seeds)
def test_the_public_events_always_give_dooms_slot(rules, seed):
    slot = None
    for _, _, state, events in random_play(new_game(rules, seed), seed):
        for event in (redact(event, None) for event in events):
            match event:
                case ev.Inserted(card="doom") | ev.DoomSeen():
                    slot = event.slot
                case ev.Drew(card="doom"):
                    slot = None
                case ev.Drew(place="top") if slot:
                    slot -= 1
        assert slot == view(state, None).doom_slot


@given(mayhem_rules, seeds)
def test_doom_is_never_dealt(rules, seed):
    pile = new_game(rules, seed).pile
    assert (pile.count("doom"), pile.count("explosive")) == (1, max(1, rules.players - 2))


def test_the_digest_covers_the_direction_and_doom():
    state = state_at("doom duck", "", "")
    variants = (state, replace(state, direction=-1), replace(state, doom_up=True))
    assert len(set(map(digest, variants))) == 3


@pytest.mark.parametrize("card", ["reverse", "flee", "snipe", "spy", "rig", "joker", "doom"])
def test_a_solo_game_is_refused_seven_of_the_cards(card):
    with pytest.raises(InvalidRules, match=f"solo game cannot have {card}"):
        make_rules("tactics", pile={card: 1})


def test_a_solo_game_may_have_the_other_three():
    assert make_rules("tactics", pile={"alter": 1, "dig": 1, "swap": 1}).count("dig") == 1


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"pile": {"doom": 2}}, "only one doom"),
        ({"hand": {"doom": 1}}, "cannot hold doom"),
        ({"pile": {"doom": 0}}, "too few explosives"),
        ({"pile": {"explosive": 1}}, "doom, which counts as one"),
        ({"players": 9}, "2 to 8 players"),
        ({"players": 1}, "2 to 8 players"),
    ],
)
def test_refused_rules(changes, cause):
    with pytest.raises(InvalidRules, match=cause):
        make_rules("mayhem", **changes)
