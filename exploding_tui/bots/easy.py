"""The `easy` bot."""

from collections.abc import Sequence
from random import Random

from exploding_tui.analysis.knowledge import Knowledge, caught_up
from exploding_tui.analysis.outlook import aimed_at, drawer_of, play_stands
from exploding_tui.bots.heuristics import (
    charmed_escape,
    fair_game,
    first_sensible,
    is_simple_steal,
    least_useful_gift,
    safe_order,
    spying_on,
)
from exploding_tui.engine import AnyEvent, Move, View
from exploding_tui.engine.cards.traits import (
    DODGES,
    ESCAPES,
    PEEKS,
)
from exploding_tui.engine.moves import DRAW, NOPE, PASS


class EasyBot:
    """Never walks into an explosive that it has seen, but spends early and sets no traps."""

    def __init__(self) -> None:
        self._knowledge: Knowledge | None = None

    def choose(self, view: View, events: Sequence[AnyEvent], rng: Random) -> Move:
        match view.phase:
            case "give":
                return least_useful_gift(view)
            case "insert":
                return rng.choice(_slots(view))
            case "order":
                return safe_order(view, events)
            case "nope":
                minds = NOPE in view.legal and _is_hurt(view)
                return NOPE if minds and rng.random() < 0.6 else PASS
        self._knowledge = caught_up(self._knowledge, view, events)
        return _take_turn(self._knowledge, fair_game(view, events), rng) or DRAW


def _slots(view: View) -> Sequence[Move]:
    """Anywhere will do, but it does not count Doom down to itself."""
    if view.to_insert != "doom":
        return view.legal
    others = [move for move in view.legal if move.slot and drawer_of(view, move.slot) != view.seat]
    return others or view.legal[-1:]


def _is_hurt(view: View) -> bool:
    assert view.play
    return aimed_at(view, view.seat) and play_stands(view) and not view.action(view.play.verb).spies


def _take_turn(knowledge: Knowledge, victims: set[int], rng: Random) -> Move | None:
    view, risk = knowledge.view, knowledge.risk().chance
    if risk == 1:
        return charmed_escape(view) or first_sensible(knowledge, *DODGES)
    steals = [move for move in view.legal if move.target in victims and is_simple_steal(move)]
    if steals and rng.random() < 0.4:
        steal = rng.choice(steals)
        return spying_on(view, steal.target) or steal
    if risk and rng.random() < 0.1 + risk:
        return first_sensible(knowledge, *PEEKS, *reversed(ESCAPES))
    return None
