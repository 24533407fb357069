"""The games that seat 1 cannot tell apart, and how each move splits them."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, islice, permutations
from operator import attrgetter

from msgspec.structs import replace

from exploding_tui.common.errors import BadInput
from exploding_tui.engine import Move, State, legal_moves, redact, reduce
from exploding_tui.engine.cards import NEVER_HELD
from exploding_tui.engine.choices import CHOICES
from exploding_tui.engine.events import Events, Rigged, Took
from exploding_tui.engine.record import Record
from exploding_tui.engine.rules import FIRST_RULES
from exploding_tui.engine.setup import Position, from_position
from exploding_tui.engine.state import DEALING_ROLLS
from exploding_tui.engine.turns import Step

Worlds = tuple[State, ...]

KNOWN_RULES = FIRST_RULES
"""It plays on the real reducer, but `outcomes` knows only these rules' ways of using chance."""

NO_BEARING = {"rules", "seed", "rolls", "fixed_rolls", "discard", "out", "turn_number"}
"""Within one game, states that differ only in these can go on in the same ways."""
essence = attrgetter(*(field for field in State.__struct_fields__ if field not in NO_BEARING))


def key_of(worlds: Worlds) -> Hashable:
    return essence(worlds[0]) if len(worlds) == 1 else frozenset(map(essence, worlds))


def opening_worlds(record: Record) -> Worlds:
    """Every way to lay out the cards that the puzzle does not show."""
    assert record.position
    if not record.rules.is_within(KNOWN_RULES):
        raise BadInput("a puzzle cannot be proved under these rules")
    return tuple(from_position(record.rules, record.seed, p) for p in _layouts(record.position))


def _layouts(position: Position) -> Iterator[Position]:
    pile, hands, top = position.pile, position.hands, position.show_top
    shown = len(hands) if position.show_hands else 1
    for order in sorted(set(permutations(chain(pile[top:], *hands[shown:])))):
        cards = iter(order)
        dealt = tuple(tuple(islice(cards, len(hand))) for hand in hands[shown:])
        if not any(card in NEVER_HELD for card in chain(*dealt)):
            yield replace(position, pile=(*pile[:top], *cards), hands=hands[:shown] + dealt)


def outcomes(state: State, move: Move) -> list[Step]:
    """Every way that chance can take a move: each card a thief may get, each order of a pile."""
    after, events = step = reduce(state, move)
    if after.rolls == state.rolls:
        return [step]
    if theft := next((event for event in events if isinstance(event, Took)), None):
        hand = state.hands[theft.target - 1]
        rolls = [hand[index:] + hand[:index] for index in map(hand.index, dict.fromkeys(hand))]
    else:
        lifted = after.pile.count("explosive") if Rigged(state.turn) in events else 0
        orders = sorted(set(permutations(after.pile[lifted:])))
        rolls = [after.pile[:lifted] + order for order in orders]
    return [reduce(replace(state, rolls=DEALING_ROLLS, fixed_rolls=(r,)), move) for r in rolls]


def after_move(worlds: Worlds, move: Move) -> list[Worlds]:
    """What seat 1 may know after making this move."""
    return _told_apart([step for state in worlds for step in outcomes(state, move)])


def after_replies(worlds: Worlds) -> Iterator[Worlds]:
    """What seat 1 may know after any move of the rival who must act."""
    if len(worlds) == 1 and worlds[0].phase not in CHOICES:  # the move is made in the open
        for move in legal_moves(worlds[0]):
            yield from after_move(worlds, move)
    else:
        yield from _told_apart(_every_step(worlds))


def after_seeing(worlds: Worlds, move: Move, events: Events) -> Worlds:
    """What seat 1 knows once this move has really been made, with these events."""
    if worlds[0].to_act == 1:
        steps = [step for state in worlds for step in outcomes(state, move)]
    else:
        steps = _every_step(worlds)
    return _by_sight(steps)[_seen(events)]


def _every_step(worlds: Worlds) -> list[Step]:
    return [step for s in worlds for move in legal_moves(s) for step in outcomes(s, move)]


def _told_apart(steps: Sequence[Step]) -> list[Worlds]:
    return [(steps[0][0],)] if len(steps) == 1 else list(_by_sight(steps).values())


def _by_sight(steps: Sequence[Step]) -> dict[Events, Worlds]:
    groups: defaultdict[Events, dict[Hashable, State]] = defaultdict(dict)
    for state, events in steps:
        groups[_seen(events)][essence(state)] = state
    return {seen: tuple(states.values()) for seen, states in groups.items()}


def _seen(events: Events) -> Events:
    return tuple([redact(event, 1) for event in events])
