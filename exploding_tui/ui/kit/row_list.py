"""A list with a cursor. It formats only the rows on screen, so its length does not matter."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import events
from textual.geometry import Region

from exploding_tui.ui.art.canvas import Canvas, clip
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.reader import scrollbar

_TONES = {"won": "good", "solved": "good", "lost": "bad", "damaged": "bad", "unfinished": "accent"}


class Rows(NamedTuple):
    length: int
    row: Callable[[int], Sequence[str]]
    widths: tuple[int, ...]
    """0 takes the room that is left."""
    cursor: int
    header: Sequence[str] = ()
    main_column: int = 0


class RowList(Painted[Rows]):
    _top = 0

    async def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        await self.screen.run_action("move(1, False)")

    async def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        await self.screen.run_action("move(-1, False)")

    def paint(self, canvas: Canvas, model: Rows) -> None:
        palette, first = self.palette, 1 if model.header else 0
        step = 2 if 2 * model.length + first <= canvas.height + 1 and not model.header else 1
        room = max(1, (canvas.height - first + step - 1) // step)
        self._top = min(max(self._top, model.cursor - room + 1), model.cursor)
        self._top = max(0, min(self._top, model.length - room))
        spare = canvas.width - 3 - sum(model.widths) - len(model.widths)
        widths = [width or spare for width in model.widths]
        self._cells(canvas, 0, model.header, widths, None)
        for index in range(self._top, min(model.length, self._top + room)):
            y = first + (index - self._top) * step
            line = Region(0, y, canvas.width - 1, 1)
            if index == model.cursor:
                canvas.fill(line, palette.panel)
                canvas.write(0, y, "▶", palette.accent)
            self._cells(
                canvas, y, model.row(index), widths, model.main_column, index == model.cursor
            )
            canvas.link(line, f"touch({index})")
        if model.length > room:
            scrollbar(canvas, self._top, model.length, palette.line, palette.accent)

    def _cells(
        self,
        canvas: Canvas,
        y: int,
        cells: Sequence[str],
        widths: list[int],
        main: int | None,
        selected: bool = False,
    ) -> None:
        x = 2
        for column, (text, width) in enumerate(zip(cells, widths, strict=False)):
            tone = ("accent" if selected else "text") if column == main else _TONES.get(text, "dim")
            colour = getattr(self.palette, tone)
            canvas.write(x, y, clip(text, width), colour, bold=column == main)
            x += width + 1
