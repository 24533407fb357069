"""The rules of Exploding: pure functions over immutable values."""

from exploding_tui.engine import events
from exploding_tui.engine.cards import Card
from exploding_tui.engine.events import AnyEvent, Event, redact
from exploding_tui.engine.legal import legal_moves
from exploding_tui.engine.modes import make_rules
from exploding_tui.engine.moves import IllegalMove, MalformedMove, Move, parse_move
from exploding_tui.engine.reducer import reduce
from exploding_tui.engine.rules import InvalidRules, Rules
from exploding_tui.engine.setup import new_game
from exploding_tui.engine.state import State
from exploding_tui.engine.views import View, view

__all__ = [
    "AnyEvent",
    "Card",
    "Event",
    "IllegalMove",
    "InvalidRules",
    "MalformedMove",
    "Move",
    "Rules",
    "State",
    "View",
    "events",
    "legal_moves",
    "make_rules",
    "new_game",
    "parse_move",
    "redact",
    "reduce",
    "view",
]
