"""Reads off a solution which ideas it turns on."""

from collections.abc import Iterator

from exploding_tui.engine import legal_moves
from exploding_tui.engine.cards.traits import ESCAPES
from exploding_tui.engine.events import Defused, Exploded, Played
from exploding_tui.engine.moves import DRAW, NOPE, PASS
from exploding_tui.puzzles.ideas import IDEAS
from exploding_tui.puzzles.study import Ply, Study


def ideas_of(study: Study) -> tuple[str, ...]:
    """The rarest first."""
    found = {idea for ply in study.solution() for idea in _ideas_at(ply, study)}
    return tuple(idea for idea in IDEAS if idea in found) or ("count",)


def _ideas_at(ply: Ply, study: Study) -> Iterator[str]:
    state, move, events = ply.before.state, ply.move, ply.after.events
    if any(isinstance(event, Exploded) and event.by == "doom" for event in events):
        yield "doom"
    if not study.is_only_move(ply):
        return
    if len(ply.before.worlds) > 1:
        yield "blind"
    if move.verb in IDEAS and (move.verb != "reverse" or len(state.alive) > 2):
        yield move.verb
    if move == PASS and NOPE in legal_moves(state):
        yield "patience"
    if any(isinstance(event, Played) and event.wilds for event in events):
        yield "joker"
    if move.verb in ("attack", "snipe") and state.attacked:
        yield "stack"
    could_escape = any(card in ESCAPES for card in state.hands[0])
    if move == DRAW and could_escape and any(isinstance(event, Defused) for event in events):
        yield "sacrifice"
