"""Where the `hard` bot puts a defused explosive, or Doom."""

from random import Random

from exploding_tui.analysis.outlook import drawer_of
from exploding_tui.engine import Move
from exploding_tui.engine.cards.traits import DODGES
from tools.benchmarks.classic.judgement import Judgement


def choose_slot(judge: Judgement, rng: Random) -> Move:
    """A little noise keeps rivals from learning its planting."""
    view = judge.view
    if view.rules.solo:
        return view.legal[-1]
    worth = _countdown if view.to_insert == "doom" else _trap
    within_reach = view.legal[: view.owed + 2 * len(view.alive)]
    return max(
        dict.fromkeys((*within_reach, view.legal[-1])),
        key=lambda move: worth(judge, move) + judge.weights.trap_noise * rng.random(),
    )


def _countdown(judge: Judgement, move: Move) -> float:
    """Everyone sees Doom coming, so what counts is who cannot dodge it, and soon."""
    assert move.slot
    view = judge.view
    victim, draws_away = drawer_of(view, move.slot), max(1, move.slot - view.owed + 1)
    if victim == judge.me:
        return -judge.death / draws_away
    dodged = judge.can_dodge(victim)
    ready = any(card in DODGES for card in view.hand)
    comeback = (1.0 if ready else judge.death) / (len(view.alive) - 1) ** 2
    return (judge.weights.kill - dodged * comeback) / draws_away


def _trap(judge: Judgement, move: Move) -> float:
    assert move.slot
    view, w = judge.view, judge.weights
    depth = move.slot - view.owed
    victim = drawer_of(view, move.slot)
    if depth >= 2 * len(view.alive):
        return w.trap_bottom
    if victim == judge.me:
        return -judge.blow / max(1, depth + 1)
    if depth == 0:
        lead = judge.escapes(judge.me) - judge.escapes(victim)
        return w.trap_next * judge.blow_to(victim) + w.trap_lead * lead
    return (w.trap_later if depth <= 2 else w.trap_far) * judge.blow_to(victim)
