"""Charms in words: what they make of a seat's cards, and how many uses they have left."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import assert_never

from msgspec.structs import replace

from exploding_tui.common.errors import counted, in_words, listed
from exploding_tui.engine import Card, Rules, View
from exploding_tui.engine.cards import JUNK, Counts, title
from exploding_tui.engine.cards import actions as do
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.charms.definition import Recover
from exploding_tui.engine.moves import SINGLE_PLAYS, Move, Verb
from exploding_tui.engine.rules import SeatRules


def titles(names: Iterable[str]) -> str:
    return listed(CHARMS[name].title for name in names)


def uses_in_words(left: int | None) -> str:
    """Nothing, for a charm that has no number of uses."""
    if left is None:
        return ""
    return f"{counted(left, 'use')} left" if left else "used up"


def own_rules_in_brief(rules: Rules, seat: int) -> str:
    """What follows the seat's name in a sentence. Nothing, if it has no rules of its own."""
    own = next((own for own in rules.seat if own.number == seat), SeatRules(seat))
    clauses = [f"holds {titles(own.charms)}"] if own.charms else []
    if own.hand is not None or own.deal is not None:
        clauses.append(f"starts with {starting_cards(rules.hand_of(seat), rules.deal_of(seat))}")
    return ", and ".join(clauses)


def starting_cards(hand: Counts, deal: int) -> str:
    held = [f"{count} {title(card)}" for card, count in hand]
    held += [f"{counted(deal, 'card')} from the pile"] if deal else []
    return listed(held) if held else "no cards"


def own_rules_in_words(rules: Rules) -> Iterator[str]:
    """A sentence for each seat that has rules of its own."""
    yield from (f"Seat {own.number} {own_rules_in_brief(rules, own.number)}." for own in rules.seat)


def charms_in_play(rules: Rules) -> list[str]:
    return list(dict.fromkeys(name for own in rules.seat for name in own.charms))


def charms_awaiting(view: View, seat: int, cue: str) -> list[str]:
    """Those of the seat's charms that this cue sets off, and that are not used up."""
    cued = (n for n in view.rules.charms_of(seat) if (when := CHARMS[n].when) and when.cue == cue)
    return [name for name in cued if view.uses_left(seat, name) != 0]


def takes_the_play_back(name: str) -> bool:
    return Recover() in CHARMS[name].effect


def unseen_effect(name: str) -> str:
    """For a charm whose events tell an onlooker nothing."""
    match CHARMS[name].effect:
        case (do.Peek(depth), *_):
            return f"a look at the top {'card' if depth == 1 else f'{in_words(depth)} cards'}."
        case (do.EndTurn(), *_):
            return "one turn ended."
    return "it fired."


def charms_on_play(rules: Rules, seat: int | None, verb: Verb) -> tuple[str, ...]:
    """Those of the seat's charms without which this play would do something else."""
    return _charms_on_play(rules, seat, verb) if seat and rules.charms_of(seat) else ()


@lru_cache(maxsize=512)
def _charms_on_play(rules: Rules, seat: int, verb: Verb) -> tuple[str, ...]:
    held = rules.charms_of(seat)

    def action_without(name: str) -> do.Action:
        others = tuple(other for other in held if other != name)
        return replace(rules, seat=(SeatRules(seat, others),)).action(seat, verb)

    changers = (name for name in held if CHARMS[name].change and Move(verb).is_play)
    return tuple(name for name in changers if action_without(name) != rules.action(seat, verb))


def charms_on_card(rules: Rules, seat: int | None, card: Card) -> tuple[str, ...]:
    """Those that change what the card does in this seat's hand."""
    if card in SINGLE_PLAYS:
        return charms_on_play(rules, seat, SINGLE_PLAYS[card])
    if card in JUNK:
        return charms_on_play(rules, seat, "pair") if rules.combos else ()
    fumbling = card == "defuse" and rules.inserts
    return tuple(
        name
        for name in rules.charms_of(seat)
        if card in CHARMS[name].protects or (fumbling and CHARMS[name].fumbles)
    )


def card_help(rules: Rules, seat: int | None, card: Card) -> str:
    """What a card does in this seat's hand, with all that their charms make of it."""
    if not charms_on_card(rules, seat, card):
        return rules.help(seat, card)
    if card in SINGLE_PLAYS:
        return action_in_words(rules.action(seat, SINGLE_PLAYS[card]))
    if card in JUNK:
        return f"As a pair: {action_in_words(rules.action(seat, 'pair'))}"
    safe = " It cannot be taken from you." if card in rules.protected(seat) else ""
    return rules.help(seat, card) + safe


def action_in_words(action: do.Action) -> str:
    """As orders to its player."""
    return " ".join(_sentences(action))


def _sentences(action: do.Action) -> Iterator[str]:
    for step in dict.fromkeys(action.effect):
        yield _sentence(step, times=action.effect.count(step))
    if not action.can_be_noped:
        yield "It cannot be Noped."


def _sentence(step: do.Primitive, times: int) -> str:
    match step:
        case do.Peek():
            cards = "card" if step.depth == 1 else f"{in_words(step.depth)} cards"
            return f"See the top {cards}."
        case do.Reorder():
            return f"Put the top {in_words(do.REORDER_DEPTH)} in any order."
        case do.EndTurn():
            return f"{'Bury the top card. ' * step.buries}End one turn without drawing."
        case do.PassTurns():
            attack = f" The next player takes {step.attack} more." if step.attack else ""
            return f"End all your turns without drawing.{attack}"
        case do.Take(pick="random"):
            cards = "a random card" if times == 1 else f"{in_words(times)} random cards"
            return f"Steal {cards}."
        case do.Take():
            return f"Take a card that {'you name' if step.pick == 'named' else 'a rival picks'}."
        case do.Bury():
            return "Bury the top card."
        case do.Shuffle():
            return "Shuffle the pile."
        case do.Draw():
            return f"Draw the {step.place} card."
        case do.SwapEnds():
            return "Swap the top and bottom cards."
        case do.LiftExplosives():
            return "Put every explosive on top."
        case do.SeeHand():
            return "See a rival's hand."
        case do.TurnRound():
            return "Turn the order of play round."
        case _:
            assert_never(step)
