"""A list to pick from: Textual's OptionList, with our keys, columns and a pointer."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from rich.segment import Segment
from textual import events
from textual.content import Content
from textual.css.styles import RulesMap
from textual.geometry import Offset
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets import OptionList

from exploding_tui.ui.art.canvas import Canvas, clip
from exploding_tui.ui.kit.guard import Meaning
from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.painted import palette_of
from exploding_tui.ui.kit.sizes import is_touched

MAIN, MUTED = "bold", "$foreground-muted"
_POINTER = "▶"
_INDENT = 2
_FIRST_ROWS = 500


class Cell(NamedTuple):
    text: str
    width: int | None = None
    """None takes the room that is left."""
    style: str = MUTED


class Row(Visual):
    """Its cells are asked for only when it is drawn, and are cut to fit its width."""

    def __init__(self, cells: Callable[[], Sequence[Cell]], height: Callable[[], int] = lambda: 1):
        self._cells, self._height = cells, height

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self._height()

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        cells = self._cells()
        spare = max(0, width - _INDENT - sum((cell.width or 0) + 1 for cell in cells))
        line = Content(" " * _INDENT)
        for cell in cells:
            room = spare if cell.width is None else cell.width
            line += Content.styled(clip(cell.text, room), cell.style).truncate(room + 1, pad=True)
        return line.render_strips(max(width, line.cell_length), 1, style, options)


class PickList(OptionList, inherit_bindings=False):
    """The first click on a row highlights it, and the next selects it."""

    BINDINGS = [
        bind("up", "cursor_up"),
        bind("down", "cursor_down"),
        bind("select", "select"),
        bind_fixed("pageup", "page_up"),
        bind_fixed("pagedown", "page_down"),
        bind_fixed("home", "first"),
        bind_fixed("end", "last"),
    ]

    def __init__(self, spaced: bool = True) -> None:
        """`spaced` leaves a line after each row, where there is room for that."""
        super().__init__()
        self._spaced = spaced
        self._later_rows: Iterator[Row] = iter(())

    @property
    def cursor(self) -> int:
        return self.highlighted or 0

    def show(self, length: int, cells: Callable[[int], Sequence[Cell]], cursor: int = 0) -> None:
        """The rest of a long list is added once the player heads for it, so it opens quickly."""
        self._later_rows = (Row(partial(cells, index), self._row_height) for index in range(length))
        self.set_options(islice(self._later_rows, cursor + _FIRST_ROWS))
        self.highlighted = min(cursor, length - 1) if length else None

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        if new_value > self.max_scroll_y / 2:
            self.add_options(self._later_rows)

    def on_resize(self) -> None:
        self.call_after_refresh(self.scroll_to_highlight)

    def action_last(self) -> None:
        self.add_options(self._later_rows)
        super().action_last()

    def action_cursor_up(self) -> None:
        if self.cursor == 0:
            self.action_last()
        else:
            super().action_cursor_up()

    def render_line(self, y: int) -> Strip:
        index, line = self.row_at(y)
        if line:
            return Strip.blank(self.size.width, self.rich_style)
        strip = super().render_line(y)
        if index != self.highlighted:
            return strip
        style = self.get_component_rich_style("option-list--option-highlighted")
        return Strip.join([Strip([Segment(_POINTER, style)]), strip.crop(1)])

    def row_at(self, y: int) -> tuple[int, int]:
        """The index of the row on this line of the widget, and which of the row's lines it is."""
        return divmod(self.scroll_offset.y + y, self._row_height())

    def meaning_at(self, offset: Offset) -> Meaning:
        return Meaning(self._index_at(offset))

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        offset = event.get_content_offset(self)
        if offset is None:
            return
        index = self._index_at(offset)
        if index == self.highlighted:
            self.action_select()
        elif index < self.option_count:
            self.highlighted = index

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        event.prevent_default()
        self.highlighted = self.cursor + 1

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        event.prevent_default()
        self.highlighted = self.cursor - 1

    def _index_at(self, offset: Offset) -> int:
        return self.row_at(offset.y)[0]

    def _row_height(self) -> int:
        if is_touched(self):
            return 2
        return 2 if self._spaced and 2 * self.option_count <= self.size.height else 1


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
