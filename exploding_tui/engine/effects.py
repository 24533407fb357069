"""Carrying out a play that no Nope has stopped, one primitive at a time."""

from typing import assert_never

from msgspec.structs import replace

from exploding_tui.engine.cards.actions import (
    Draw,
    EndTurn,
    LiftExplosives,
    PassTurns,
    Peek,
    Pick,
    Primitive,
    Reorder,
    SeeHand,
    Shuffle,
    SwapEnds,
    Take,
    TurnRound,
)
from exploding_tui.engine.cards.catalogue import Card
from exploding_tui.engine.events import (
    TAKEN_BY,
    Attacked,
    Events,
    Missed,
    Peeked,
    Rigged,
    Shuffled,
    Skipped,
    Spied,
    Swapped,
    Took,
    TurnedRound,
)
from exploding_tui.engine.moves import Move
from exploding_tui.engine.order import next_seat, turns_passed
from exploding_tui.engine.state import State, add_cards, remove_cards
from exploding_tui.engine.turns import Step, draw, end_turn, hand_over, roll, shuffle_pile


def resolve_play(state: State, play: Move) -> Step:
    events: Events = ()
    for primitive in state.rules.action(state.turn, play.verb).effect:
        state, happened = _carry_out(state, primitive, play)
        events += happened
    return state, events


def move_card(state: State, owner: int, card: Card, pick: Pick) -> Step:
    """From its owner's hand to that of the seat whose turn it is."""
    hands = add_cards(remove_cards(state.hands, owner, (card,)), state.turn, (card,))
    return replace(state, hands=hands), (Took(state.turn, owner, card, TAKEN_BY[pick]),)


def _carry_out(state: State, primitive: Primitive, play: Move) -> Step:
    seat = state.turn
    match primitive:
        case Take():
            return _take(state, primitive.pick, play)
        case Peek():
            return state, (Peeked(seat, state.pile[: primitive.depth]),)
        case Shuffle():
            return shuffle_pile(state), (Shuffled(seat, after_defuse=False),)
        case EndTurn():
            if primitive.buries:
                state = replace(state, pile=state.pile[1:] + state.pile[:1])
            return end_turn(state), (Skipped(seat, primitive.buries),)
        case PassTurns():
            return _pass_turns(state, primitive.attack, play)
        case Draw():
            return draw(state, primitive.place)
        case TurnRound():
            return replace(state, direction=-state.direction), (TurnedRound(seat),)
        case Reorder():
            return replace(state, phase="order"), ()
        case SwapEnds():
            pile = list(state.pile)
            pile[0], pile[-1] = pile[-1], pile[0]
            return replace(state, pile=tuple(pile)), (Swapped(seat),)
        case LiftExplosives():
            state = shuffle_pile(state)
            lifted = sorted(state.pile, key=lambda card: card != "explosive")
            return replace(state, pile=tuple(lifted)), (Rigged(seat),)
        case SeeHand():
            assert play.target
            hand = state.hands[play.target - 1]
            return state, (
                Spied(seat, play.target, hand) if hand else Missed(seat, play.target, None),
            )
        case _:
            assert_never(primitive)


def _pass_turns(state: State, attack: int, play: Move) -> Step:
    seat = state.turn
    target = next_seat(state, seat) if play.target is None else play.target
    owed = turns_passed(attack, state.owed, state.attacked)
    event = Attacked(seat, target, owed) if attack else Skipped(seat, buried=False)
    return hand_over(state, target, owed), (event,)


def _take(state: State, pick: Pick, play: Move) -> Step:
    assert play.target
    owner, hand = play.target, state.hands[play.target - 1]
    if not hand or (play.wanted and play.wanted not in hand):
        return state, (Missed(state.turn, owner, play.wanted),)
    match pick:
        case "given":
            return replace(state, phase="give", to_act=owner), ()
        case "random":
            card = roll(state, hand)[0]
            return move_card(replace(state, rolls=state.rolls + 1), owner, card, pick)
        case "named":
            assert play.wanted
            return move_card(state, owner, play.wanted, pick)
        case _:
            assert_never(pick)
