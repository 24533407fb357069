"""Which plays the `hard` bot spends a Nope on."""

from exploding_tui.analysis.outlook import aimed_at, play_stands
from exploding_tui.engine.cards.actions import Action
from exploding_tui.engine.moves import ACTIONS
from tools.benchmarks.classic.dangers import Danger, worst
from tools.benchmarks.classic.judgement import Judgement
from tools.benchmarks.classic.thefts import haul, loss


def worth_a_nope(judge: Judgement) -> bool:
    own = judge.view.turn == judge.me
    harm = -judge.weights.insist * _own_gain(judge) if own else _harm(judge)
    return (harm if play_stands(judge.view) else -harm) > judge.weights.nope


def _own_gain(judge: Judgement) -> float:
    play, top = judge.view.play, judge.dangers[0]
    assert play
    action = ACTIONS[play.verb]
    if action.pick:
        return haul(judge, play)
    if action.escapes:
        spared = judge.view.owed if action.ends_all_turns else 1
        return judge.harm(worst(judge.dangers[:spared]))
    if _changes_the_draw(action):
        return judge.harm(_spared(judge, action))
    if action.peek_depth:
        return min(judge.harm(top), judge.weights.future)
    return 0.0


def _harm(judge: Judgement) -> float:
    view, w, top = judge.view, judge.weights, judge.dangers[0]
    assert view.play
    action, at_me = ACTIONS[view.play.verb], aimed_at(view, judge.me)
    if action.escapes:
        mine = judge.harm(_handed_over(judge, action)) if at_me else 0.0
        return w.nope_escape * (judge.threat_to(view.turn, top) + mine)
    if _changes_the_draw(action):
        return judge.threat_to(view.turn, _spared(judge, action), w.nope_shuffle)
    if action.peek_depth:
        return judge.threat_to(view.turn, top, w.nope_peek)
    if action.pick and at_me:
        return w.nope_theft * (1 + w.robbery) * loss(judge, view.play)
    return 0.0


def _changes_the_draw(action: Action) -> bool:
    return action.shuffles or action.digs or action.swaps or action.reorders


def _spared(judge: Judgement, action: Action) -> Danger:
    """How much less its player would have to fear."""
    before, after = judge.dangers[0], judge.danger_after(action)
    return Danger(before.explosive - after.explosive, before.doom - after.doom)


def _handed_over(judge: Judgement, escape: Action) -> Danger:
    if escape.rigs:
        return Danger(1.0) if judge.suspicions.explosives else judge.shuffled
    return worst(judge.dangers[: max(1, escape.attack)])
