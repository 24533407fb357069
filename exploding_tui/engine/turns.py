"""How a turn ends: the draw, the explosive, and who goes next."""

from msgspec.structs import replace

from exploding_tui.common.chance import shuffled
from exploding_tui.engine.cards.actions import Place
from exploding_tui.engine.cards.catalogue import Card, Cards
from exploding_tui.engine.events import (
    Defused,
    Drew,
    Events,
    Exploded,
    Shuffled,
    Won,
)
from exploding_tui.engine.order import next_seat
from exploding_tui.engine.state import DEALING_ROLLS, State, add_cards, remove_cards

Step = tuple[State, Events]


def draw(state: State, place: Place) -> Step:
    seat, pile = state.turn, state.pile
    card, pile = (pile[0], pile[1:]) if place == "top" else (pile[-1], pile[:-1])
    drew = Drew(seat, card, place)
    if card == "explosive":
        state = replace(state, pile=pile)
        state, events = (
            _defuse(state) if "defuse" in state.hands[seat - 1] else _explode(state, card)
        )
        return state, (drew, *events)
    if card == "doom":
        if not state.doom_up:
            return replace(state, pile=pile, phase="insert", to_insert=card), (drew,)
        state, events = _explode(replace(state, pile=pile, doom_up=False), card)
        return state, (drew, *events)
    if card == "blank":
        state = replace(state, pile=pile, discard=(*state.discard, card))
    else:
        state = replace(state, pile=pile, hands=add_cards(state.hands, seat, (card,)))
    if state.rules.solo and pile.count("explosive") == len(pile):
        return replace(state, phase="over", winner=seat), (drew, Won(seat))
    return end_turn(state), (drew,)


def end_turn(state: State) -> State:
    if state.owed > 1:
        return replace(state, owed=state.owed - 1, turn_number=state.turn_number + 1)
    return hand_over(state, next_seat(state, state.turn), owed=1)


def hand_over(state: State, seat: int, owed: int) -> State:
    """Start this seat's turn. Owing more than one means being under attack."""
    number = state.turn_number + 1
    return replace(state, turn=seat, to_act=seat, owed=owed, attacked=owed > 1, turn_number=number)


def roll(state: State, cards: Cards) -> Cards:
    """These cards in the order that the next roll gives them."""
    index = state.rolls - DEALING_ROLLS
    if 0 <= index < len(state.fixed_rolls) and sorted(state.fixed_rolls[index]) == sorted(cards):
        return state.fixed_rolls[index]
    return shuffled(cards, state.seed, state.rolls)


def shuffle_pile(state: State) -> State:
    return replace(state, pile=roll(state, state.pile), rolls=state.rolls + 1)


def _defuse(state: State) -> Step:
    seat = state.turn
    hands = remove_cards(state.hands, seat, ("defuse",))
    state = replace(state, hands=hands, discard=(*state.discard, "defuse"))
    if state.rules.inserts_for(seat):
        return replace(state, phase="insert"), (Defused(seat),)
    state = shuffle_pile(replace(state, pile=("explosive", *state.pile)))
    return end_turn(state), (Defused(seat), Shuffled(seat, after_defuse=True))


def _explode(state: State, card: Card) -> Step:
    seat = state.turn
    exploded = Exploded(seat, state.turn_number, card)
    survivors = tuple([other for other in state.alive if other != seat])
    state = replace(state, out=(*state.out, seat), discard=(*state.discard, card))
    if len(survivors) > 1:
        state = hand_over(state, next_seat(state, seat), owed=1)
        return replace(state, alive=survivors), (exploded,)
    winner = survivors[0] if survivors else None
    state = replace(state, alive=survivors, phase="over", winner=winner)
    return state, (exploded, *map(Won, survivors))
