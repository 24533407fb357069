from collections import Counter
from copy import deepcopy
from itertools import chain
from random import Random

import pytest
from hypothesis import given
from msgspec.structs import replace

from exploding_tui.engine import (
    IllegalMove,
    legal_moves,
    new_game,
    parse_move,
    redact,
    reduce,
    view,
)
from exploding_tui.engine.cards import NEVER_HELD
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.events import (
    DoomSeen,
    Drew,
    Glimpsed,
    Inserted,
    Missed,
    Peeked,
    Reordered,
    Shown,
    Spied,
    Took,
)
from tests.strategies import any_rules, charmed_rules, mayhem_rules, seeds
from tools.harness.games import random_play

SOME_MOVES = [
    parse_move(text)
    for text in (
        *("draw", "future", "skip", "shuffle", "attack", "nope", "pass", "favor 1", "favor 2"),
        *("pair duck 2", "triple skip 1 defuse", "give defuse", "insert 0", "insert 2"),
        *("order 1", "order 2 2 1", "alter", "snipe 1", "spy 2", "pair joker 2", "rig", "dig"),
    )
]


@given(any_rules() | mayhem_rules | charmed_rules(), seeds)
def test_cards_are_conserved_and_the_game_ends(rules, seed):
    cards = Counter(dict(rules.counts))
    uses = sum(CHARMS[name].uses or 0 for own in rules.seat for name in own.charms)
    limit = 4 * (cards.total() + 3 * uses) * rules.players
    for count, (_, _, state, _) in enumerate(random_play(new_game(rules, seed), seed)):
        in_the_air = [state.to_insert] if state.phase == "insert" else []
        everywhere = Counter(chain(state.pile, state.discard, in_the_air, *state.hands))
        assert everywhere == cards + Counter(state.made)
        assert count < limit
    assert state.over
    assert state.alive == ((state.winner,) if state.winner else ())


@given(any_rules() | mayhem_rules | charmed_rules(), seeds)
def test_reduce_leaves_its_input_alone_and_accepts_only_legal_moves(rules, seed):
    rng = Random(seed)
    for before, move, after, events in random_play(new_game(rules, seed), seed):
        copy, other = deepcopy(before), rng.choice(SOME_MOVES)
        if other not in legal_moves(before):
            with pytest.raises(IllegalMove) as refusal:
                reduce(before, other)
            assert "is not a move" not in str(refusal.value)
        assert reduce(before, parse_move(str(move))) == (after, events)
        assert before == copy
        assert len({before, copy, move, events}) == 3


def scrambled(state, seat, rng):
    """The same game, but for what this seat cannot see."""
    others = [index for index in range(len(state.hands)) if index + 1 != seat]
    hidden = [card for card in state.pile if card not in NEVER_HELD]
    hidden += chain.from_iterable(state.hands[index] for index in others)
    rng.shuffle(hidden)
    hands = list(state.hands)
    for index in others:
        hands[index] = tuple(sorted(hidden.pop() for _ in hands[index]))
    pile = hidden + [card for card in state.pile if card in NEVER_HELD]
    rng.shuffle(pile)
    if state.doom_slot:
        pile.remove("doom")
        pile.insert(state.doom_slot - 1, "doom")
    return replace(state, seed="another", pile=tuple(pile), hands=tuple(hands))


@given(any_rules() | mayhem_rules | charmed_rules(), seeds)
def test_a_view_does_not_depend_on_what_is_hidden(rules, seed):
    rng = Random(seed)
    for _, _, state, _ in random_play(new_game(rules, seed), seed):
        seat = rng.choice([None, *range(1, rules.players + 1)])
        living = seat if seat in state.alive else None
        assert view(scrambled(state, living, rng), seat) == view(state, seat)


def twin_move(state, move, rng):
    """The same move with other secrets behind it. None if it would show a card to everyone."""
    twin = scrambled(state, state.to_act, rng)
    verb = (state.play or move).verb
    end = {"draw": 0, "dig": -1}.get(verb)
    if verb == "triple" or (end is not None and {state.pile[end], twin.pile[end]} & {*NEVER_HELD}):
        return None
    secret = verb in ("give", "order") or (verb == "insert" and state.to_insert != "doom")
    return twin, rng.choice(legal_moves(twin)) if secret else move


def given_away(events, rules):
    """What some charms tell everyone of hidden cards, as their text says."""
    misses = [e for e in events if isinstance(e, Missed) and rules.protected(e.target)]
    return [event for event in events if isinstance(event, Glimpsed | Shown)], misses


def told(events, seat):
    """But for Doom's slot, which the rules give away."""
    return [redact(event, seat) for event in events if not isinstance(event, DoomSeen)]


@given(any_rules() | mayhem_rules | charmed_rules(), seeds)
def test_what_rivals_and_spectators_are_told_does_not_depend_on_what_is_hidden(rules, seed):
    rng = Random(seed)
    for state, move, _, events in random_play(new_game(rules, seed), seed):
        thefts = [event for event in events if isinstance(event, Took)]
        involved = {state.turn, *(event.target for event in thefts)}
        involved |= {event.seat for event in events if isinstance(event, Took | Peeked)}
        for observer in (None, *sorted(set(range(1, rules.players + 1)) - involved)):
            twin = twin_move(state, move, rng)
            theirs = twin and reduce(*twin)[1]
            if twin and given_away(theirs, rules) == given_away(events, rules):
                assert told(theirs, observer) == told(events, observer)


@pytest.mark.parametrize(
    ("event", "knowers"),
    [
        (Drew(1, "duck"), [1]),
        (Peeked(1, ("duck",)), [1]),
        (Inserted(1, 2), [1]),
        (Inserted(1, 2, "doom"), [None, 1, 2, 3]),
        (Reordered(1, (2, 1)), [1]),
        (Spied(1, 2, ("duck",)), [1]),
        (Took(1, 2, "duck", "favor"), [1, 2]),
        (Took(1, 2, "duck", "pair"), [1, 2]),
        (Took(1, 2, "duck", "triple"), [None, 1, 2, 3]),
        (Drew(1, "explosive"), [None, 1, 2, 3]),
    ],
)
def test_who_is_told_each_secret(event, knowers):
    assert [seat for seat in (None, 1, 2, 3) if redact(event, seat) == event] == knowers
