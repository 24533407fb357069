"""When the `hard` bot robs a rival, and what it gives up when it is robbed."""

from exploding_tui.engine import Card, Move
from exploding_tui.engine.cards.traits import DODGES
from exploding_tui.engine.moves import pick_of
from tools.benchmarks.classic.judgement import Judgement
from tools.benchmarks.classic.plans import Plan


def plan_theft(judge: Judgement) -> Plan | None:
    """The steal that gains most, if any gains more than waiting would."""
    steals = [Plan(_profit(judge, move), move) for move in judge.view.legal if pick_of(move)]
    best = max(steals, key=lambda plan: plan.score, default=None)
    return best if best and best.score > 0 else None


def haul(judge: Judgement, move: Move) -> float:
    """What a steal is expected to bring."""
    assert move.target
    target = move.target
    likely = judge.likely(target)
    if move.wanted:
        return judge.holds(target, move.wanted) * _prize(judge, target, move.wanted)
    at_random = sum(count * _prize(judge, target, card) for card, count in likely.items() if count)
    at_random /= max(1.0, sum(likely.values()))
    if pick_of(move) == "random":
        return at_random
    cheapest, nothing_cheaper = 0.0, 1.0
    for card in sorted(likely, key=lambda card: judge.value(card, 1)):
        held = judge.holds(target, card)
        cheapest += nothing_cheaper * held * _prize(judge, target, card)
        nothing_cheaper *= 1 - held
    care = judge.suspicions.care(target)
    return care * cheapest + (1 - care) * at_random


def loss(judge: Judgement, move: Move) -> float:
    """What a rival's steal would cost this hand, with a Nope kept in it."""
    values = [judge.keep_value(card) for card in judge.view.hand]
    if move.wanted:
        return judge.keep_value(move.wanted) if move.wanted in judge.view.hand else 0.0
    return min(values) if pick_of(move) == "given" else sum(values) / len(values)


def _rescues(judge: Judgement) -> tuple[Card, ...]:
    return DODGES if judge.dangers[0].doom else ("defuse", *DODGES)


def _prize(judge: Judgement, target: int, card: Card) -> float:
    w = judge.weights
    prize = judge.gain_value(card) + w.robbery * judge.value(card, 2)
    if card == "defuse" and judge.likely(target)[card] < 1.5:
        prize += w.disarm
    if card in _rescues(judge) and not judge.holds_an_escape:
        prize += judge.harm(judge.dangers[0], w.rescue)
    return prize


def _profit(judge: Judgement, move: Move) -> float:
    view, w, top = judge.view, judge.weights, judge.dangers[0]
    cost = judge.cost(move)
    if move.card == "defuse":
        cost += w.last_defuse
    if move.verb == "pair" and move.card:
        more_to_come = view.hand.count(move.card) > 2 or judge.suspicions.unseen[move.card]
        if more_to_come:
            cost += w.triple_hope * min(1.0, view.pile_size / 20)
    cost += w.patience * min(1.0, view.pile_size / 20) * (1 - top.chance)
    unprotected = top.doom or "defuse" not in view.hand
    helpless = unprotected and move.card not in _rescues(judge)
    dying = top.chance if helpless else 0.0
    return haul(judge, move) - cost * (1 - dying)
