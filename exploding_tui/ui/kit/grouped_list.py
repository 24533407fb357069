"""A list whose rows are bracketed into groups, named in a margin so that no name takes a row."""

from collections.abc import Callable, Sequence

from textual.strip import Strip

from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.kit.painted import palette_of
from exploding_tui.ui.kit.pick_list import Cell, PickList

_MARGIN = 12


class GroupedList(PickList):
    _groups: Sequence[str] = ()

    def show_groups(
        self, groups: Sequence[str], cells: Callable[[int], Sequence[Cell]], cursor: int
    ) -> None:
        """`groups` names the group of each row. The first group stands out."""
        self._groups = groups
        # The empty cell is cut off again to make way for the margin.
        self.show(len(groups), lambda index: (*cells(index), Cell("", _MARGIN - 1)), cursor)

    def render_line(self, y: int) -> Strip:
        row = super().render_line(y).crop(0, max(0, self.size.width - _MARGIN))
        return Strip.join([self._margin(*self.row_at(y)), row])

    def _margin(self, index: int, line: int) -> Strip:
        palette, groups = palette_of(self), self._groups
        canvas = Canvas(_MARGIN, 1, palette.table)
        if index >= len(groups):
            return canvas.strip(0)
        group = groups[index]
        opens = not line and group not in groups[:index]
        closes = group not in groups[index + 1 :]
        colour = palette.good if group == groups[0] else palette.dim
        if opens:
            canvas.write(0, 0, group.upper().rjust(_MARGIN - 2), colour, bold=True)
        if not (closes and line):
            canvas.write(_MARGIN - 1, 0, "╭" if opens else "╰" if closes else "│", colour)
        return canvas.strip(0)
