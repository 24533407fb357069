"""Choices in mid-play. The game waits in a phase, which a move with the same verb answers."""

from collections.abc import Callable
from functools import lru_cache
from itertools import permutations

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.engine.cards.actions import REORDER_DEPTH
from exploding_tui.engine.effects import move_card
from exploding_tui.engine.events import Inserted, Reordered
from exploding_tui.engine.moves import Move, Moves
from exploding_tui.engine.state import State, takeable
from exploding_tui.engine.turns import Step, end_turn


class Choice(Struct, frozen=True, kw_only=True):
    """Its refusals are templates, which may name the `move`, the pile's `slots`, the `card` to put
    back and an `example` of an answer."""

    options: Callable[[State], Moves]
    answer: Callable[[State, Move], Step]
    not_an_option: str
    comes_first: str
    not_asked: str


def _gifts(state: State) -> Moves:
    return tuple([Move("give", card) for card in dict.fromkeys(takeable(state, state.to_act))])


def _give(state: State, move: Move) -> Step:
    assert move.card
    resumed = replace(state, phase="turn", to_act=state.turn)
    return move_card(resumed, state.to_act, state.turn, move.card, "given")


@lru_cache(maxsize=64)
def _slots(pile_size: int) -> Moves:
    return tuple([Move("insert", slot=slot) for slot in range(1, pile_size + 2)])


def _insert(state: State, move: Move) -> Step:
    assert move.slot
    card = state.to_insert
    pile = (*state.pile[: move.slot - 1], card, *state.pile[move.slot - 1 :])
    doom_up = state.doom_up or card == "doom"
    state = replace(state, pile=pile, phase="turn", to_insert="explosive", doom_up=doom_up)
    return end_turn(state), (Inserted(state.turn, move.slot, card),)


def _orders(state: State) -> Moves:
    places = range(1, min(REORDER_DEPTH, len(state.pile)) + 1)
    return tuple([Move("order", order=order) for order in permutations(places)])


def _order(state: State, move: Move) -> Step:
    top = tuple([state.pile[place - 1] for place in move.order])
    state = replace(state, pile=top + state.pile[len(top) :], phase="turn")
    return state, (Reordered(state.turn, move.order),)


CHOICES: dict[str, Choice] = {
    "give": Choice(
        options=_gifts,
        answer=_give,
        not_an_option="you hold no {move.card} to give",
        comes_first="the favor comes first: give a card",
        not_asked="nobody has asked for a favor",
    ),
    "insert": Choice(
        options=lambda state: _slots(len(state.pile)),
        answer=_insert,
        not_an_option="the slot must be from 1 (top) to {slots} (bottom)",
        comes_first="{card} must go back first: insert 1 to {slots}",
        not_asked="there is no defused explosive to put back",
    ),
    "order": Choice(
        options=_orders,
        answer=_order,
        not_an_option="name each card's old place once, as in '{example}'",
        comes_first="the cards must go back first: give their order, as in '{example}'",
        not_asked="there are no cards to put in order: play an Alter first",
    ),
}
