"""What lies ahead if everyone only draws: who meets each card, and the countdown to Doom."""

from typing import NamedTuple

from msgspec.structs import replace
from rich.cells import cell_len

from exploding_tui.analysis.outlook import drawer_of
from exploding_tui.engine import View
from exploding_tui.engine.order import Direction, next_seat
from exploding_tui.engine.rules import Rules
from exploding_tui.narration.narrator import Narrator
from exploding_tui.ui.art.canvas import Canvas, clip
from exploding_tui.ui.art.effects import DOOM_PAPER
from exploding_tui.ui.kit.painted import Painted

ARROWS: dict[Direction, str] = {1: "→", -1: "←"}


def due_to_draw(view: View, slot: int) -> int:
    """Who would draw the card that lies in this slot."""
    has_drawn = view.phase == "insert"
    return drawer_of(view if has_drawn else replace(view, owed=view.owed + 1), slot)


def can_turn_round(rules: Rules) -> bool:
    return any(action.turns_round for action in rules.possible_actions)


def can_know_the_pile(rules: Rules) -> bool:
    telling = (act.peek_depth or act.swaps or act.rigs for act in rules.possible_actions)
    return rules.inserts or rules.count("doom") > 0 or any(telling)


def arrow(view: View) -> str:
    """Along the seat numbers. There is none in a game whose direction cannot change."""
    return ARROWS[view.direction] if can_turn_round(view.rules) and not view.over else ""


def who_is_next(view: View, narrator: Narrator) -> str:
    """The start of a title, in a game whose direction can change."""
    if not arrow(view):
        return ""
    return f"next {arrow(view)} {narrator.object(next_seat(view, view.turn))} · "


_URGENT_PAPER = "#b3202c"


class Doom(NamedTuple):
    slot: int
    victim: str
    fate: str
    """Who gets it, in words."""
    is_due: bool
    """It falls to the player whose turn it is, before anyone else draws."""


def doom_in(view: View, narrator: Narrator) -> Doom | None:
    if view.doom_slot is None or view.over:
        return None
    seat = due_to_draw(view, view.doom_slot)
    fate = f"{narrator.does(seat, 'get')} it"
    return Doom(view.doom_slot, narrator.object(seat), fate, view.doom_slot <= view.owed)


class DoomClock(Painted[Doom]):
    def paint(self, canvas: Canvas, model: Doom) -> None:
        canvas.fill(self.size.region, _URGENT_PAPER if model.is_due else DOOM_PAPER)
        forms, room = _forms(model), canvas.width - 2
        text = next((form for form in forms if cell_len(form) <= room), clip(forms[-1], room))
        canvas.centre(canvas.height // 2, text, "#ffffff", bold=True)


def _forms(doom: Doom) -> list[str]:
    """The longest first."""
    brief = "DOOM on top" if doom.slot == 1 else f"DOOM in {doom.slot}"
    count = brief if doom.slot == 1 else f"{brief} draws"
    return [
        f"{count} · {doom.fate} if everyone only draws",
        f"{count} · {doom.fate} if all just draw",
        f"{count} · {doom.fate}",
        f"{brief} · {doom.fate}",
        f"{brief}: {doom.victim}",
    ]
