"""The other seats."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region
from textual.message import Message

from exploding_tui.common.errors import counted
from exploding_tui.engine.cards import DEFINITIONS, Cards
from exploding_tui.ui.art.canvas import DASHED, HEAVY, ROUND, Canvas, clip, wrap_within
from exploding_tui.ui.art.cards import BACK_COLOUR
from exploding_tui.ui.art.prose import write_prose
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.room import is_narrow

_WIDEST = 46


def rows_of_rivals(count: int, narrow: bool) -> int:
    if narrow:
        return min(3, max(1, -(-count // 3)))
    return 1 if count <= 5 else 2


class Rival(NamedTuple):
    seat: int
    name: str
    level: str
    cards: int
    known: Cards
    action: str
    owed: int
    """0 unless it is their turn."""
    out: bool
    mark: str = ""
    """Why they are not playing for themselves. It takes the place of their last action."""
    spied: bool = False
    """The viewer has seen their hand, which is then worth more room than their last action."""


class Seats(NamedTuple):
    rivals: tuple[Rival, ...]
    arrow: str
    """The direction of play, where it can change."""


class Rivals(Painted[Seats]):
    class Touched(Message):
        def __init__(self, seat: int) -> None:
            super().__init__()
            self.seat = seat

    def paint(self, canvas: Canvas, model: Seats) -> None:
        for rival, place in self._places():
            panel = Canvas(*place.size, self.palette.table)
            (self._boxed if place.height > 2 else self._compact)(panel, rival)
            canvas.paste(place.x, place.y, panel)
            canvas.link(place, partial(self.Touched, rival.seat))
            for x in (place.x - 1, place.right):
                y = place.y + (place.height - 1) // 2
                canvas.write(x, y, model.arrow, self.palette.accent, bold=True)

    def centre_of(self, seat: int) -> int:
        centres = (place.x + place.width // 2 for r, place in self._places() if r.seat == seat)
        return next(centres, self.size.width // 2)

    def _places(self) -> Iterator[tuple[Rival, Region]]:
        rivals, room = self.model.rivals if self.model else (), self.size
        rows = rows_of_rivals(len(rivals), is_narrow(self))
        columns = max(1, -(-len(rivals) // rows))
        width, height = min(_WIDEST, (room.width - 1) // columns), room.height // rows
        left = (room.width - width * columns + 1) // 2
        for index, rival in enumerate(rivals):
            row, column = divmod(index, columns)
            yield rival, Region(left + column * width, row * height, width - 1, height)

    def _boxed(self, panel: Canvas, rival: Rival) -> None:
        palette, room = self.palette, panel.width - 4
        lines = DASHED if rival.out else HEAVY if rival.owed else ROUND
        edge = palette.accent if rival.owed else palette.line
        panel.frame(Region(0, 0, panel.width, panel.height), edge, lines)
        name = f" {clip(_name(rival), room)} "
        x = panel.write(1, 0, name, self._colour(rival), bold=not rival.out)
        if rival.level and cell_len(name + rival.level) <= room:
            panel.write(x, 0, f"{rival.level} ", palette.dim)
        turns = {0: "", 1: " playing "}.get(rival.owed, f" {rival.owed} turns ")
        panel.write(panel.width - 1 - len(turns), panel.height - 1, turns, edge, bold=True)
        self._status(panel, 2, rival, room)
        if rival.out:
            return
        if panel.height > 3:
            self._cards(panel, rival, room)
        elif rival.known and room - len(turns) > 3:
            known = f" {clip(' '.join(_known(rival)), room - len(turns))} "
            write_prose(panel, 1, 2, known, palette.dim, palette)

    def _compact(self, panel: Canvas, rival: Rival) -> None:
        edge = self.palette.accent if rival.owed else self.palette.line
        panel.write(0, 0, "╭", edge)
        panel.write(0, 1, "╰", edge)
        owed = f" ×{rival.owed}" if rival.owed > 1 else ""
        name = clip(_name(rival), panel.width - 1 - len(owed)) + owed
        panel.write(1, 0, name, self._colour(rival), bold=not rival.out)
        if rival.spied and rival.known and not (rival.out or rival.mark):
            seen = clip(" ".join([f"{rival.cards}▮", *_known(rival)]), panel.width - 1)
            write_prose(panel, 1, 1, seen, self.palette.text, self.palette)
        else:
            self._status(panel, 1, rival, panel.width - 1)

    def _status(self, panel: Canvas, x: int, rival: Rival, room: int) -> None:
        if rival.out:
            text = f"OUT {rival.action}"
            panel.write(x, 1, text if len(text) <= room else "OUT", self.palette.bad)
            return
        if rival.mark:
            x = panel.write(x, 1, f"{rival.cards}▮ ", self.palette.text)
            mark = clip(rival.mark, room - len(f"{rival.cards}▮ "))
            panel.write(x, 1, mark, self.palette.bad, bold=True)
            return
        cards, brief = counted(rival.cards, "card"), rival.action.removeprefix("played ")
        forms = [f"{cards} · {rival.action}", f"{cards} · {brief}", f"{rival.cards}▮ {brief}"]
        if is_narrow(self):
            forms.append(f"{rival.cards}▮ {brief.removesuffix('!')}")
            room = max(room, min(len(forms[-1]), panel.width - x - 1))  # up to the frame
        forms = forms if brief else [cards]
        text = next((form for form in forms if len(form) <= room), clip(forms[-1], room))
        write_prose(panel, x, 1, text, self.palette.text, self.palette)

    def _cards(self, panel: Canvas, rival: Rival, room: int) -> None:
        """The cards that the viewer knows by name, after a mark for each of the rest."""
        hidden = "▮" * min(room, rival.cards - len(rival.known))
        text = " ".join(filter(None, [hidden, *_known(rival)]))
        if rival.known and (rival.spied or is_narrow(self)):
            text = " ".join(_known(rival))
        for y, line in enumerate(wrap_within(text, room, panel.height - 3), 2):
            write_prose(panel, 2, y, line, self.palette.ink(BACK_COLOUR), self.palette)

    def _colour(self, rival: Rival) -> str:
        palette = self.palette
        return palette.dim if rival.out else palette.accent if rival.owed else palette.text


def _known(rival: Rival) -> list[str]:
    """A whole hand may not fit, so what a Spy saw starts with the best of it."""
    best_first = sorted(rival.known, key=lambda card: -DEFINITIONS[card].worth)
    counts = Counter(best_first if rival.spied else rival.known)
    return [card.capitalize() + (f"×{n}" if n > 1 else "") for card, n in counts.items()]


def _name(rival: Rival) -> str:
    return f"{'▶' if rival.owed else ''}{rival.seat} {rival.name}"
