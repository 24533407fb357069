"""Carrying out a play that no Nope has stopped, or a charm's effect, one primitive at a time."""

from typing import NamedTuple, assert_never

from msgspec.structs import replace

from exploding_tui.engine import events as ev
from exploding_tui.engine.cards import actions as do
from exploding_tui.engine.cards.catalogue import Card, Cards
from exploding_tui.engine.charms.definition import (
    AddToPile,
    Effect,
    EffectStep,
    Gain,
    MoreTurns,
    Recover,
    ShowTop,
)
from exploding_tui.engine.moves import Move
from exploding_tui.engine.order import next_seat, turns_passed
from exploding_tui.engine.state import State, add_cards, remove_cards, takeable
from exploding_tui.engine.turns import Step, draw, end_turn, hand_over, roll, shuffle_pile


class Cause(NamedTuple):
    """Who brings an effect about, and on whom."""

    seat: int
    target: int | None = None
    wanted: Card | None = None
    cards: Cards = ()
    """For a charm, those of the play that set it off."""


def resolve_play(state: State, play: Move) -> Step:
    effect = state.rules.action(state.turn, play.verb).effect
    return carry_out(state, effect, Cause(state.turn, play.target, play.wanted))


def carry_out(state: State, effect: Effect, cause: Cause) -> Step:
    events: ev.Events = ()
    for primitive in effect:
        state, happened = _carry_out(state, primitive, cause)
        events += happened
    return state, events


def move_card(state: State, owner: int, taker: int, card: Card, pick: do.Pick) -> Step:
    hands = add_cards(remove_cards(state.hands, owner, (card,)), taker, (card,))
    return replace(state, hands=hands), (ev.Took(taker, owner, card, ev.TAKEN_BY[pick]),)


def in_plain_sight(step: Step) -> Step:
    """Say where face-up Doom lies, if this step may have moved it."""
    state, events = step
    movers = [event.seat for event in events if _rearranges(event)] if state.doom_up else ()
    if movers and state.doom_slot:
        return state, (*events, ev.DoomSeen(movers[0], state.doom_slot))
    return step


def _rearranges(event: ev.AnyEvent) -> bool:
    if isinstance(event, ev.Skipped):
        return event.buried
    movers = ev.Shuffled | ev.Inserted | ev.Reordered | ev.Swapped | ev.Rigged | ev.Buried
    return isinstance(event, movers)


def _carry_out(state: State, primitive: EffectStep, cause: Cause) -> Step:
    seat = cause.seat
    match primitive:
        case do.Take():
            return _take(state, primitive.pick, cause)
        case do.Peek():
            return state, (ev.Peeked(seat, state.pile[: primitive.depth]),)
        case do.Shuffle():
            return shuffle_pile(state), (ev.Shuffled(seat, after_defuse=False),)
        case do.EndTurn():
            state = _bury(state) if primitive.buries else state
            return end_turn(state), (ev.Skipped(seat, primitive.buries),)
        case do.PassTurns():
            return _pass_turns(state, primitive.attack, cause)
        case do.Draw():
            return draw(state, primitive.place)
        case do.TurnRound():
            return replace(state, direction=-state.direction), (ev.TurnedRound(seat),)
        case do.Reorder():
            return replace(state, phase="order"), ()
        case do.SwapEnds():
            pile = list(state.pile)
            pile[0], pile[-1] = pile[-1], pile[0]
            return replace(state, pile=tuple(pile)), (ev.Swapped(seat),)
        case do.LiftExplosives():
            state = shuffle_pile(state)
            lifted = sorted(state.pile, key=lambda card: card != "explosive")
            return replace(state, pile=tuple(lifted)), (ev.Rigged(seat),)
        case do.SeeHand():
            assert cause.target
            hand = state.hands[cause.target - 1]
            seen = ev.Spied(seat, cause.target, hand)
            return state, (seen if hand else ev.Missed(seat, cause.target, None),)
        case do.Bury():
            return _bury(state), (ev.Buried(seat),)
        case ShowTop():
            return state, (ev.Shown(seat, None, state.pile[: primitive.depth]),)
        case Gain():
            cards = (primitive.card,)
            hands, made = add_cards(state.hands, seat, cards), state.made + cards
            return replace(state, hands=hands, made=made), (ev.Gained(seat, cards, new=True),)
        case Recover():
            return _recover(state, seat, primitive.cards_from(cause.cards))
        case AddToPile():
            card = primitive.card
            state = replace(state, pile=(*state.pile, card), made=(*state.made, card))
            state = replace(state, doom_up=state.doom_up or card == "doom")
            return state, (ev.Added(seat, card),)
        case MoreTurns():
            state = replace(state, owed=state.owed + 1, attacked=True)
            return state, (ev.Attacked(seat, state.turn, state.owed),)
        case _:
            assert_never(primitive)


def _bury(state: State) -> State:
    return replace(state, pile=state.pile[1:] + state.pile[:1])


def _recover(state: State, seat: int, cards: Cards) -> Step:
    newest_first = list(reversed(state.discard))
    for card in cards:
        newest_first.remove(card)
    hands, discard = add_cards(state.hands, seat, cards), tuple(reversed(newest_first))
    return replace(state, hands=hands, discard=discard), (ev.Gained(seat, cards, new=False),)


def _pass_turns(state: State, attack: int, cause: Cause) -> Step:
    seat = cause.seat
    target = next_seat(state, seat) if cause.target is None else cause.target
    owed = turns_passed(attack, state.owed, state.attacked)
    event = ev.Attacked(seat, target, owed) if attack else ev.Skipped(seat, buried=False)
    return hand_over(state, target, owed), (event,)


def _take(state: State, pick: do.Pick, cause: Cause) -> Step:
    assert cause.target
    thief, owner, hand = cause.seat, cause.target, takeable(state, cause.target)
    if not hand or (cause.wanted and cause.wanted not in hand):
        return state, (ev.Missed(thief, owner, cause.wanted),)
    match pick:
        case "given":
            return replace(state, phase="give", to_act=owner), ()
        case "random":
            card = roll(state, hand)[0]
            return move_card(replace(state, rolls=state.rolls + 1), owner, thief, card, pick)
        case "named":
            assert cause.wanted
            return move_card(state, owner, thief, cause.wanted, pick)
        case _:
            assert_never(pick)
