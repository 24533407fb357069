"""Which moves can be made. The reducer accepts these and nothing else."""

from functools import lru_cache

from exploding_tui.engine.cards import Card, Cards
from exploding_tui.engine.moves import DRAW, NOPE, PASS, SINGLE_PLAYS, Move
from exploding_tui.engine.state import State

Moves = tuple[Move, ...]

_PASS_ONLY = (PASS,)
_NOPE_OR_PASS = (NOPE, PASS)


def legal_moves(state: State) -> Moves:
    """Every move open to the seat that must act."""
    phase = state.phase
    seat = state.to_act
    hands = state.hands
    hand = hands[seat - 1]
    if phase == "nope":
        return _NOPE_OR_PASS if "nope" in hand else _PASS_ONLY
    if phase == "turn":
        rules = state.rules
        targets = tuple([other for other in state.alive if other != seat and hands[other - 1]])
        return _turn_moves(hand, targets, rules.holdable if rules.combos else ())
    if phase == "give":
        return tuple([Move("give", card) for card in dict.fromkeys(hand)])
    if phase == "insert":
        return _insertions(len(state.pile))
    return ()


@lru_cache(maxsize=1024)
def _turn_moves(hand: Cards, targets: tuple[int, ...], combo_kinds: Cards) -> Moves:
    moves = [DRAW]
    for card in dict.fromkeys(hand):
        moves += _plays(card, hand.count(card), targets, combo_kinds)
    return tuple(moves)


@lru_cache(maxsize=1024)
def _plays(card: Card, held: int, targets: tuple[int, ...], combo_kinds: Cards) -> Moves:
    moves = []
    if card == "favor":
        moves += [Move("favor", target=target) for target in targets]
    elif card in SINGLE_PLAYS and card != "nope":
        moves.append(Move(SINGLE_PLAYS[card]))
    if combo_kinds and held >= 2:
        moves += [Move("pair", card, target) for target in targets]
    if held >= 3:
        moves += [Move("triple", card, seat, wanted) for seat in targets for wanted in combo_kinds]
    return tuple(moves)


@lru_cache(maxsize=64)
def _insertions(pile_size: int) -> Moves:
    return tuple([Move("insert", slot=slot) for slot in range(1, pile_size + 2)])
