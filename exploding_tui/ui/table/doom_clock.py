"""The countdown to face-up Doom."""

from typing import NamedTuple

from rich.cells import cell_len

from exploding_tui.engine import View
from exploding_tui.narration.narrator import Narrator
from exploding_tui.ui.art.canvas import Canvas, clip
from exploding_tui.ui.art.effects import DOOM_PAPER
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.table.forecast import due_to_draw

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
