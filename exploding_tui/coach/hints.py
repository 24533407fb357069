"""Hints, with their reasons."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from exploding_tui.analysis.knowledge import Knowledge, percent
from exploding_tui.analysis.outlook import buries, drawer_at, drawer_of
from exploding_tui.analysis.review import Appraisal
from exploding_tui.analysis.solver import solver_for
from exploding_tui.bots.hard import HardBot
from exploding_tui.bots.orders import cards_to_order, threat
from exploding_tui.bots.suspicions import Suspicions
from exploding_tui.coach.odds import appraise
from exploding_tui.coach.reviews import short_name
from exploding_tui.engine import AnyEvent, Move, Rules, View
from exploding_tui.engine.cards import Cards, title
from exploding_tui.engine.moves import ACTIONS, wilds_spent
from exploding_tui.engine.order import seat_after_play
from exploding_tui.narration.narrator import Narrator


class Hint(Struct, frozen=True):
    move: Move
    advice: str
    reason: str


def warm_up(rules: Rules) -> None:
    """Solve a game before its first hint is asked for."""
    solver_for(replace(rules, deal=0))


def hint(view: View, events: Sequence[AnyEvent], names: Sequence[str]) -> Hint:
    narrator = Narrator(names, view.seat)
    if view.rules.solo and (appraisal := appraise(view, events)):
        move, reason = appraisal.best, _chances(appraisal, view)
    else:
        move = HardBot().choose(view, events, Random(len(events)))
        if move.verb == "order":
            reason = _order_reason(move, view, cards_to_order(events), narrator)
        else:
            reason = _reason(move, Knowledge(view, events), Suspicions(view, events), narrator)
    return Hint(move, narrator.command(move, view), reason)


def _chances(appraisal: Appraisal, view: View) -> str:
    ranked = sorted(appraisal.chances.items(), key=lambda item: -round(item[1], 9))
    mark, decimals = ("~", 0) if appraisal.margin else ("", 1)
    slots = view.pile_size + 1
    figures = (f"{short_name(move, slots)} {mark}{percent(p, decimals)}" for move, p in ranked)
    return f"Chance to win: {', '.join(figures)}."


def _reason(move: Move, knowledge: Knowledge, suspicions: Suspicions, narrator: Narrator) -> str:
    view, risk = knowledge.view, knowledge.risk()
    danger = "The top card is an explosive" if risk.chance == 1 else f"The risk is {risk}"
    if view.doom_slot == 1:
        danger = "Doom is on top"
    if suspicions.risk().chance > risk.chance + 0.1:
        danger += ", but your rivals' moves suggest worse"
    match move.verb:
        case "draw" if risk.chance == 0:
            return "The top card is safe."
        case "draw" if len(view.legal) == 1:
            return "You have nothing else to play."
        case "draw" if view.doom_slot == 1:
            return "Doom is on top, and nothing that you hold gets you past it."
        case "draw":
            cover = "you hold a Defuse" if "defuse" in view.hand else "no play is worth its card"
            return f"{danger}, and {cover}."
        case "give":
            return "It is the card that you will miss least."
        case "insert":
            return _trap_reason(move, view, narrator)
        case "nope":
            return f"This one matters. {narrator.nope_effect(view)}"
        case "pass":
            return "Keep your Nope for something that matters more."
    if ACTIONS[move.verb].pick:
        return _theft_reason(move, knowledge, narrator)
    if move.target and ACTIONS[move.verb].spies:
        return f"Before you aim a card at {narrator.object(move.target)}, see what is in that hand."
    return f"{danger}: {_remedy(move, knowledge, narrator)}."


def _remedy(play: Move, knowledge: Knowledge, narrator: Narrator) -> str:
    view, action = knowledge.view, ACTIONS[play.verb]
    if view.rules.solo and buries(action, view.rules):
        return "send it to the bottom"
    if action.rigs and knowledge.explosives:
        if view.owed > 1:
            return "end one turn, though it puts an explosive on top for your next"
        return f"put an explosive on top for {narrator.object(seat_after_play(view, play))}"
    if action.rigs:
        return "shuffle the pile, and end a turn without drawing"
    if action.turns_round and view.owed == 1:
        return f"turn play round, and leave it to {narrator.object(seat_after_play(view, play))}"
    if action.attack and play.target:
        return f"make {narrator.object(play.target)} draw instead"
    if action.escapes:
        return f"leave {'it' if view.owed == 1 else 'the drawing'} to someone else"
    if action.shuffles:
        deadly = knowledge.explosives + bool(view.doom_slot)
        return f"a shuffle makes it {percent(deadly / view.pile_size)}"
    if action.digs or action.swaps:
        verb = "draw" if action.digs else "bring up"
        return f"{verb} the bottom card, whose risk is {knowledge.risk(view.pile_size - 1)}"
    if action.reorders:
        return "see the top cards, and put the safest first"
    if action.peek_depth:
        return "look before you spend more"
    return "this is your best play"


def _theft_reason(move: Move, knowledge: Knowledge, narrator: Narrator) -> str:
    assert move.target
    owner = narrator.subject(move.target)
    if move.wanted:
        sure = knowledge.hands[move.target].sure[move.wanted]
        return f"{owner} {'holds' if sure else 'may well hold'} {title(move.wanted)}."
    holds = "is likely to hold" if knowledge.hands[move.target].unknown else "holds"
    wilds = wilds_spent(move, knowledge.view.hand)
    spent = f"what you spend, {title(wilds[0])} included" if wilds else "what you spend"
    return f"What {owner} {holds} is worth more than {spent}."


def _order_reason(move: Move, view: View, cards: Cards, narrator: Narrator) -> str:
    ordered = [cards[place - 1] for place in move.order]
    slot = next((slot for slot, card in enumerate(ordered, 1) if threat(card, view)), None)
    if slot is None:
        return "No card here can hurt you now, so take the best for yourself."
    victim, card = drawer_at(view, slot), title(ordered[slot - 1])
    if victim == view.seat:
        return f"No order spares you, but this one puts off the worst: {card} is card {slot}."
    return f"You draw safely, and if everyone only draws, {narrator.object(victim)} meets {card}."


def _trap_reason(move: Move, view: View, narrator: Narrator) -> str:
    assert move.slot
    victim = drawer_of(view, move.slot)
    if view.to_insert == "doom":
        return (
            f"No Defuse stops it now. If everyone only draws, it reaches {narrator.object(victim)}."
        )
    if victim == view.seat or move.slot > view.owed + 2 * len(view.alive):
        return "That keeps it as far from you as can be."
    return f"If everyone only draws, {narrator.object(victim)} gets it."
