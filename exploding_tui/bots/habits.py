"""The characters' habits. Each narrows the moves that a level's bot may choose from."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Literal, NamedTuple

from msgspec.structs import replace

from exploding_tui.analysis.knowledge import Knowledge, caught_up
from exploding_tui.analysis.outlook import play_stands
from exploding_tui.bots.heuristics import is_simple_steal
from exploding_tui.bots.protocol import Bot
from exploding_tui.engine import AnyEvent, Move, View
from exploding_tui.engine.cards import DEFINITIONS
from exploding_tui.engine.cards.traits import ATTACKS, DODGES, PEEKS
from exploding_tui.engine.events import Attacked, Drew, Played, Skipped, Took
from exploding_tui.engine.moves import NOPE, pick_of

Habit = Literal[
    "attacks at once", "gives good gifts", "never Nopes", "dodges only when sure",
    "Nopes the first thing", "hides it at the bottom", "hides it on top", "never peeks",
    "attacks back", "never Nopes a theft", "robs the biggest hand", "steals back",
]  # fmt: skip
"""Each is named by the words that a player reads."""

_LOOKS = [card for card in PEEKS if card not in DODGES]


class _Situation(NamedTuple):
    view: View
    events: Sequence[AnyEvent]
    risk: float


class CreatureOfHabit:
    def __init__(self, bot: Bot, habit: Habit) -> None:
        self._bot = bot
        self._narrow = _NARROWINGS[habit]
        self._knowledge: Knowledge | None = None

    def choose(self, view: View, events: Sequence[AnyEvent], rng: Random) -> Move:
        if view.rules.solo or len(view.legal) == 1:
            return self._bot.choose(view, events, rng)
        self._knowledge = caught_up(self._knowledge, view, events)
        situation = _Situation(view, events, self._knowledge.risk().chance)
        allowed = tuple(self._narrow(situation)) or view.legal
        if len(allowed) == 1:
            return allowed[0]
        move = self._bot.choose(replace(view, legal=allowed), events, rng)
        return move if move in allowed else rng.choice(allowed)  # it would rather have drawn


def _never_peek(now: _Situation) -> list[Move]:
    return [move for move in now.view.legal if move.verb not in _LOOKS]


def _give_good_gifts(now: _Situation) -> list[Move]:
    spare = [card for card in now.view.hand if card != "defuse"]
    if now.view.phase != "give" or not spare:
        return []
    return [Move("give", max(spare, key=lambda card: DEFINITIONS[card].worth))]


def _never_nope(now: _Situation) -> list[Move]:
    return [move for move in now.view.legal if move != NOPE]


def _never_nope_a_theft(now: _Situation) -> list[Move]:
    play = now.view.play
    return _never_nope(now) if play and pick_of(play) else []


def _nope_the_first_thing(now: _Situation) -> list[Move]:
    view = now.view
    return [NOPE] if NOPE in view.legal and view.turn != view.seat and play_stands(view) else []


def _dodge_only_when_sure(now: _Situation) -> list[Move]:
    return [move for move in now.view.legal if move.verb not in DODGES or now.risk == 1]


def _attack_at_once(now: _Situation) -> list[Move]:
    return [move for move in now.view.legal if move.verb in ATTACKS]


def _attack_back(now: _Situation) -> list[Move]:
    turn_ends = (e for e in reversed(now.events) if isinstance(e, Attacked | Drew | Skipped))
    return _attack_at_once(now) if isinstance(next(turn_ends, None), Attacked) else []


def _hide_on_top(now: _Situation) -> list[Move]:
    """But under the cards that it has yet to draw itself."""
    return _hiding_places(now.view)[: now.view.owed][-1:]


def _hide_at_the_bottom(now: _Situation) -> list[Move]:
    return _hiding_places(now.view)[-1:]


def _hiding_places(view: View) -> list[Move]:
    return list(view.legal) if view.phase == "insert" and view.to_insert == "explosive" else []


def _rob_the_biggest_hand(now: _Situation) -> list[Move]:
    view = now.view
    sizes = {seat: view.hand_sizes[seat - 1] for seat in view.alive if seat != view.seat}
    richest = [seat for seat, size in sizes.items() if size == max(sizes.values())]
    allowed = [move for move in view.legal if not pick_of(move) or move.target in richest]
    return [move for move in allowed if is_simple_steal(move)] or allowed


def _steal_back(now: _Situation) -> list[Move]:
    """One try for each thief."""
    thieves: set[int | None] = set()
    for event in now.events:
        if isinstance(event, Took) and event.target == now.view.seat:
            thieves.add(event.seat)
        elif isinstance(event, Played) and event.seat == now.view.seat and pick_of(event.move):
            thieves.discard(event.move.target)
    return [move for move in now.view.legal if is_simple_steal(move) and move.target in thieves]


_NARROWINGS: dict[Habit, Callable[[_Situation], list[Move]]] = {
    "attacks at once": _attack_at_once,
    "gives good gifts": _give_good_gifts,
    "never Nopes": _never_nope,
    "dodges only when sure": _dodge_only_when_sure,
    "Nopes the first thing": _nope_the_first_thing,
    "hides it at the bottom": _hide_at_the_bottom,
    "hides it on top": _hide_on_top,
    "never peeks": _never_peek,
    "attacks back": _attack_back,
    "never Nopes a theft": _never_nope_a_theft,
    "robs the biggest hand": _rob_the_biggest_hand,
    "steals back": _steal_back,
}
"""Each gives the moves that the habit allows now, or none where it has nothing to say."""
