"""What lies ahead if everyone only draws, and which way play goes."""

from msgspec.structs import replace

from exploding_tui.analysis.outlook import drawer_of
from exploding_tui.engine import View
from exploding_tui.engine.cards.traits import CARD_ACTIONS
from exploding_tui.engine.order import Direction, next_seat
from exploding_tui.engine.rules import Rules
from exploding_tui.narration.narrator import Narrator

ARROWS: dict[Direction, str] = {1: "→", -1: "←"}


def due_to_draw(view: View, slot: int) -> int:
    """Who would draw the card that lies in this slot."""
    has_drawn = view.phase == "insert"
    return drawer_of(view if has_drawn else replace(view, owed=view.owed + 1), slot)


def can_turn_round(rules: Rules) -> bool:
    return any(action.turns_round and rules.count(card) for card, action in CARD_ACTIONS.items())


def can_know_the_pile(rules: Rules) -> bool:
    telling = (c for c, act in CARD_ACTIONS.items() if act.peek_depth or act.swaps or act.rigs)
    return (
        rules.after_defuse == "insert" or rules.count("doom") > 0 or any(map(rules.count, telling))
    )


def arrow(view: View) -> str:
    """Along the seat numbers. There is none in a game whose direction cannot change."""
    return ARROWS[view.direction] if can_turn_round(view.rules) and not view.over else ""


def who_is_next(view: View, narrator: Narrator) -> str:
    """The start of a title, in a game whose direction can change."""
    if not arrow(view):
        return ""
    return f"next {arrow(view)} {narrator.object(next_seat(view, view.turn))} · "
