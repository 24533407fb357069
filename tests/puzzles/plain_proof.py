"""A slow second prover, to check the game's own. It shares nothing with it but the engine.

It keeps whole states, tells them apart by their views, and finds luck by trying many seeds.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice, permutations

from msgspec.structs import replace

from exploding_tui.engine import Move, State, View, legal_moves, redact, reduce, view
from exploding_tui.engine.cards import NEVER_HELD
from exploding_tui.engine.events import Events
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import last_state
from exploding_tui.engine.setup import Position

SEEDS = [str(number) for number in range(120)]


Step = tuple[State, Events]
Worlds = frozenset[State]
"""The games that seat 1 cannot tell apart."""


def worlds(record: Record) -> Worlds:
    """Every way to lay out the cards that the puzzle does not show."""
    assert record.position
    return frozenset(last_state(replace(record, position=p)) for p in _layouts(record.position))


def _layouts(position: Position) -> Iterator[Position]:
    pile, hands, top = position.pile, position.hands, position.show_top
    shown = len(hands) if position.show_hands else 1
    for order in set(permutations(chain(pile[top:], *hands[shown:]))):
        cards = iter(order)
        dealt = tuple(tuple(islice(cards, len(hand))) for hand in hands[shown:])
        if not any(card in NEVER_HELD for card in chain(*dealt)):
            yield replace(position, pile=(*pile[:top], *cards), hands=hands[:shown] + dealt)


@cache
def outcomes(state: State, move: Move) -> set[Step]:
    """Every way that chance can take a move."""
    first = reduce(state, move)
    if first[0].rolls == state.rolls:
        return {first}
    steps = (reduce(replace(state, seed=seed), move) for seed in SEEDS)
    return {(replace(after, seed=state.seed, rolls=state.rolls), told) for after, told in steps}


def as_seat_1_tells_apart(steps: Iterable[Step]) -> Iterator[Worlds]:
    groups: defaultdict[tuple[View, Events], set[State]] = defaultdict(set)
    for state, events in steps:
        groups[view(state, 1), tuple(redact(event, 1) for event in events)].add(state)
    return map(frozenset, groups.values())


def forces_win(states: Worlds, move: Move) -> bool:
    steps = (step for state in states for step in outcomes(state, move))
    return all(map(can_win, as_seat_1_tells_apart(steps)))


@cache
def can_win(states: Worlds) -> bool:
    """Against every order, all luck, and rivals who see everything and work together."""
    any_one = next(iter(states))
    if any_one.over or 1 in any_one.out:
        return any_one.winner == 1
    if any_one.to_act == 1:
        return any(forces_win(states, move) for move in legal_moves(any_one))
    steps = (step for s in states for move in legal_moves(s) for step in outcomes(s, move))
    return all(map(can_win, as_seat_1_tells_apart(steps)))
