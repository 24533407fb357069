"""What each play does once no Nope has stopped it. A card's effect lives here and nowhere else."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from exploding_tui.common.chance import shuffled
from exploding_tui.engine.cards import Card
from exploding_tui.engine.events import Attacked, Missed, Peeked, Shuffled, Skipped, Took
from exploding_tui.engine.moves import Move, Verb
from exploding_tui.engine.rules import PEEK_DEPTH
from exploding_tui.engine.state import State, add_cards, remove_alike
from exploding_tui.engine.turns import Step, end_turn, hand_over, shuffle_pile


def owed_after_attack(owed: int, attacked: bool) -> int:
    """The turns that an Attack hands on."""
    return owed + 2 if attacked else 2


def give(state: State, card: Card) -> Step:
    """The target's answer to a Favor."""
    return _take(replace(state, phase="turn", to_act=state.turn), state.to_act, card, "favor")


def _future(state: State, _: Move) -> Step:
    return state, (Peeked(state.turn, state.pile[:PEEK_DEPTH]),)


def _skip(state: State, _: Move) -> Step:
    buries = state.rules.skip == "bury"
    if buries:
        state = replace(state, pile=state.pile[1:] + state.pile[:1])
    return end_turn(state), (Skipped(state.turn, buries),)


def _shuffle(state: State, _: Move) -> Step:
    return shuffle_pile(state), (Shuffled(state.turn, after_defuse=False),)


def _attack(state: State, _: Move) -> Step:
    after = hand_over(state, owed_after_attack(state.owed, state.attacked))
    return after, (Attacked(state.turn, after.turn, after.owed),)


def _favor(state: State, move: Move) -> Step:
    assert move.target
    if not state.hands[move.target - 1]:
        return state, (Missed(state.turn, move.target, None),)
    return replace(state, phase="give", to_act=move.target), ()


def _pair(state: State, move: Move) -> Step:
    assert move.target
    hand = state.hands[move.target - 1]
    if not hand:
        return state, (Missed(state.turn, move.target, None),)
    card = shuffled(hand, state.seed, state.rolls)[0]
    return _take(replace(state, rolls=state.rolls + 1), move.target, card, "pair")


def _triple(state: State, move: Move) -> Step:
    assert move.target
    assert move.wanted
    if move.wanted not in state.hands[move.target - 1]:
        return state, (Missed(state.turn, move.target, move.wanted),)
    return _take(state, move.target, move.wanted, "triple")


def _take(state: State, target: int, card: Card, by: Literal["favor", "pair", "triple"]) -> Step:
    hands = add_cards(remove_alike(state.hands, target, (card,)), state.turn, (card,))
    return replace(state, hands=hands), (Took(state.turn, target, card, by),)


EFFECTS: dict[Verb, Callable[[State, Move], Step]] = {
    "future": _future,
    "skip": _skip,
    "shuffle": _shuffle,
    "attack": _attack,
    "favor": _favor,
    "pair": _pair,
    "triple": _triple,
}
