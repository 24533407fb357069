"""How the `hard` bot means to get through its turn."""

from collections.abc import Sequence
from typing import NamedTuple

from exploding_tui.bots.heuristics import first_of, may_rig
from exploding_tui.engine import Move
from exploding_tui.engine.cards.actions import REORDER_DEPTH
from exploding_tui.engine.cards.traits import (
    ATTACKS,
    DIGS,
    EXITS,
    MERE_PEEKS,
    REORDERS,
    SHUFFLES,
    SKIPS,
    SWAPS,
)
from exploding_tui.engine.moves import DRAW
from exploding_tui.engine.order import next_seat, seat_after_play, turns_passed
from tools.benchmarks.classic.dangers import Danger, put_last, total, worst
from tools.benchmarks.classic.judgement import Judgement


class Plan(NamedTuple):
    score: float
    move: Move
    """Its first step."""


def best_of(plans: Sequence[Plan]) -> Plan:
    return max(plans, key=lambda plan: plan.score)


def plan_turn(judge: Judgement) -> Plan:
    plans = [_without_peeking(judge, judge.dangers)]
    if 0 < judge.dangers[0].chance < 1 and (peek := first_of(judge.view, *MERE_PEEKS)):
        plans.append(_peek_first(judge, peek))
    return best_of(plans)


def _peek_first(judge: Judgement, peek: Move) -> Plan:
    (risk, _), *below = judge.dangers
    others = (judge.suspicions.explosives - 1) / judge.suspicions.explosives
    fewer = (Danger(each.explosive * others, each.doom) for each in below)
    more = (Danger(min(1, each.explosive / (1 - risk)), each.doom) for each in below)
    if_deadly = _without_peeking(judge, [Danger(1.0), *fewer])
    if_safe = _without_peeking(judge, [Danger(), *more])
    score = risk * if_deadly.score + (1 - risk) * if_safe.score
    further = sum(each.explosive for each in below[:2] if each.explosive < 1)
    return Plan(score + judge.weights.foresight * further * judge.blow - judge.cost(peek), peek)


def _without_peeking(judge: Judgement, dangers: list[Danger]) -> Plan:
    view, top = judge.view, dangers[0]
    feared = max(map(judge.harm, dangers[: view.owed]))
    plans = [_draw_or_escape(judge, dangers)]

    def consider(play: Move, after: list[Danger], left_on_top: Danger) -> None:
        passed = judge.threat_to(next_seat(view, judge.me), left_on_top, judge.weights.push)
        plans.append(Plan(_draw_or_escape(judge, after).score - judge.cost(play) + passed, play))

    if feared > judge.harm(judge.shuffled) and (shuffle := first_of(view, *SHUFFLES)):
        consider(shuffle, [judge.shuffled] * len(dangers), Danger())
    if (dig := first_of(view, *DIGS)) and judge.harm(judge.bottom) < judge.harm(top):
        consider(dig, [judge.bottom, *dangers[:-1]], top if view.owed == 1 else Danger())
    if (swap := first_of(view, *SWAPS)) and judge.harm(judge.bottom) < judge.harm(top):
        swapped = [top if at == view.pile_size - 1 else each for at, each in enumerate(dangers)]
        consider(swap, [judge.bottom, *swapped[1:]], Danger())
    if feared and (alter := first_of(view, *REORDERS)):
        depth = min(REORDER_DEPTH, view.pile_size)
        ordered = put_last(dangers[:depth])
        consider(alter, ordered + dangers[depth:], worst(ordered[view.owed :]))
    return best_of(plans)


def _draw_or_escape(judge: Judgement, dangers: list[Danger]) -> Plan:
    """The best number of owed cards to draw before escaping the rest."""
    view, w = judge.view, judge.weights
    owed = min(view.owed, len(dangers))
    skips = [move for card in SKIPS if card in view.hand and (move := first_of(view, card))]
    held = sum(card in SKIPS for card in view.hand)
    exits = [move for move in view.legal if move.verb in EXITS]
    plans, drawn = [], 0.0
    for draws in range(owed):
        danger, left = dangers[draws], view.owed - draws
        for skip in skips:
            action = view.action(skip.verb)
            if action.buries and not draws:
                after = dangers[1:owed] + (dangers[1:2] if view.rules.solo else [])
                plans.append(Plan(-1 - judge.harm(total(after)), skip))
            elif action.rigs:
                if held >= left and (draws or may_rig(view)):
                    plans.append(Plan(drawn - left + _rig_gain(judge), DRAW if draws else skip))
            elif not view.rules.solo and held >= left:
                score = drawn - left + _passed_on(judge, skip, danger)
                plans.append(Plan(score, DRAW if draws else skip))
        for play in exits:
            score = drawn - judge.cost(play) + _exit_gain(judge, play, dangers[draws:], left)
            plans.append(Plan(score, DRAW if draws else play))
        drawn += (1 - danger.chance) * w.fresh_card - judge.harm(danger)
    return best_of([Plan(drawn, DRAW), *plans])


def _passed_on(judge: Judgement, escape: Move, danger: Danger) -> float:
    return judge.threat_to(seat_after_play(judge.view, escape), danger, judge.weights.push)


def _rig_gain(judge: Judgement) -> float:
    """The next seat meets an explosive. If they can dodge it, it may come round."""
    if not judge.suspicions.explosives:
        return 0.0
    rival = next_seat(judge.view, judge.me)
    dodged = judge.can_dodge(rival)
    return (1 - dodged) * judge.blow_to(rival) - dodged * judge.weights.backfire


def _exit_gain(judge: Judgement, play: Move, dangers: list[Danger], owed: int) -> float:
    w, rival, attack = (
        judge.weights,
        seat_after_play(judge.view, play),
        judge.view.action(play.verb).attack,
    )
    extra = worst(dangers[1 : turns_passed(attack, owed, judge.view.attacked)])
    gain = _passed_on(judge, play, dangers[0]) + judge.threat_to(rival, extra, w.extra_turn)
    if not attack:
        return gain
    return gain - w.backfire * max(judge.holds(rival, card) for card in ATTACKS)
