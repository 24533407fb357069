"""The moves that `hard` chooses among, and how much its network likes each."""

from math import exp

from exploding_tui.analysis.outlook import ways_out
from exploding_tui.bots.learned.features import Features
from exploding_tui.bots.learned.memory import Memory
from exploding_tui.bots.learned.network import Network, network
from exploding_tui.bots.learned.roles import worth
from exploding_tui.engine import Move, View
from exploding_tui.engine.moves import DRAW

_WORTH_ASKING_FOR = 0.4
_TOP_SLOTS = 12


def candidates(view: View, memory: Memory) -> list[Move]:
    """It leaves out what is never better than some other move, and any draw into certain harm."""
    unsafe = _unsafe_draws(view, memory) if view.phase == "turn" and not view.rules.solo else []
    return [move for move in view.legal if _is_worth_a_thought(move, view) and move not in unsafe]


def _is_worth_a_thought(move: Move, view: View) -> bool:
    if move.slot:
        return move.slot <= _TOP_SLOTS or move.slot >= view.pile_size
    return move.wanted is None or worth(move.wanted) >= _WORTH_ASKING_FOR


def deadly_places(view: View, memory: Memory) -> set[int]:
    """Where an explosive or face-up Doom is known to lie, 0 being the top."""
    deadly = {position for position, danger in enumerate(memory.pile.dangers) if danger == 1}
    return deadly | {view.doom_slot - 1} if view.doom_slot else deadly


def _unsafe_draws(view: View, memory: Memory) -> list[Move]:
    deadly = deadly_places(view, memory)
    can_get_out = 0 in deadly and bool(ways_out(view, deadly))
    unsafe = [DRAW] if can_get_out else []
    cornered = 0 in deadly and not can_get_out
    if view.doom_slot == view.pile_size or (view.pile_size - 1 in deadly and not cornered):
        unsafe += [move for move in view.legal if move.is_play and view.action(move.verb).digs]
    return unsafe


SHARPNESS = 2.0
"""In training it tries poorer moves on purpose. This makes them rarer, and keeps real mixtures."""


def likings(features: Features, moves: list[Move], player: Network | None = None) -> list[float]:
    """The odds of each against the favourite, which has 1. Training passes its own `player`."""
    player = player or network("player")
    scores = player.scores(features.situation(), list(map(features.move, moves)))
    best = max(scores)
    return [exp(SHARPNESS * (score - best)) for score in scores]
