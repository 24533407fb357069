"""Which moves can be made. The reducer accepts these and nothing else."""

from functools import lru_cache

from exploding_tui.engine.cards.catalogue import Card, Cards
from exploding_tui.engine.cards.traits import WILD
from exploding_tui.engine.choices import CHOICES
from exploding_tui.engine.moves import (
    ACTIONS,
    COMBO_SIZES,
    DRAW,
    NOPE,
    PASS,
    SINGLE_PLAYS,
    Move,
    Moves,
    Verb,
    matching,
)
from exploding_tui.engine.state import Hands, State

Seats = tuple[int, ...]

_WILD = frozenset(WILD)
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
        rules, rivals = state.rules, _rivals(state.alive, seat)
        holders = rivals if all(hands) else _holders(rivals, hands)
        return _turn_moves(hand, rivals, holders, rules.holdable, rules.combos)
    return () if phase == "over" else CHOICES[phase].options(state)


@lru_cache(maxsize=256)
def _rivals(alive: Seats, seat: int) -> Seats:
    return tuple([other for other in alive if other != seat])


def _holders(rivals: Seats, hands: Hands) -> Seats:
    return tuple([rival for rival in rivals if hands[rival - 1]])


@lru_cache(maxsize=1024)
def _turn_moves(hand: Cards, rivals: Seats, holders: Seats, kinds: Cards, combos: bool) -> Moves:
    moves = [DRAW]
    has_wilds = not _WILD.isdisjoint(hand)  # `matching` on every hand slows Party by 12%
    for card in dict.fromkeys(hand):
        usable = len(matching(card, hand)) if has_wilds else hand.count(card)
        moves += _plays(card, usable if combos else 1, rivals, holders, kinds)
    return tuple(moves)


@lru_cache(maxsize=2048)
def _plays(card: Card, usable: int, rivals: Seats, holders: Seats, kinds: Cards) -> Moves:
    """Every play of up to `usable` cards of one kind."""
    ways: list[tuple[Verb, Card | None]] = []
    if (alone := SINGLE_PLAYS.get(card)) in ACTIONS:
        ways.append((alone, None))
    ways += [(verb, card) for verb, size in COMBO_SIZES.items() if usable >= size]
    targets = {"nobody": (None,), "rival": rivals, "holder": holders}
    return tuple(
        Move(verb, laid, target, wanted)
        for verb, laid in ways
        for target in targets[ACTIONS[verb].target]
        for wanted in (kinds if ACTIONS[verb].pick == "named" else (None,))
    )
