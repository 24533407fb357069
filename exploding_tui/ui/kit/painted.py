"""The base of the widgets that are drawn on a canvas: a model goes in, and a picture comes out."""

from functools import partial
from typing import Generic, TypeVar

from textual import events
from textual.geometry import Offset, Region, Size
from textual.strip import Strip
from textual.widget import Widget

from exploding_tui.art.palette import PALETTES, Palette
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.kit.filters import AsciiFilter
from exploding_tui.ui.kit.guard import Meaning

Model = TypeVar("Model")


def palette_of(widget: Widget) -> Palette:
    palette = PALETTES["light" if widget.app.has_class("-light-mode") else "dark"]
    ascii_only = any(isinstance(each, AsciiFilter) for each in widget.app.get_line_filters())
    return palette._replace(ascii_only=True) if ascii_only else palette


class Painted(Widget, Generic[Model]):
    """Only the cells that change are sent to the terminal, and nothing is ever recomposed."""

    DEFAULT_CSS = "Painted { width: 1fr; height: 1fr; }"

    def __init__(self, model: Model | None = None, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.model = model
        self._canvas: Canvas | None = None
        self._painted_with: Palette | None = None

    @property
    def palette(self) -> Palette:
        return palette_of(self)

    def paint(self, canvas: Canvas, model: Model) -> None:
        raise NotImplementedError

    def show(self, model: Model | None) -> None:
        if model != self.model:
            self.model = model
            self.repaint()

    def repaint(self) -> None:
        earlier, self._canvas = self._canvas, None
        if earlier is None and not self.display:
            return  # it is painted when it is next shown
        if earlier is None or not self._fits(earlier):
            self.refresh()
        elif changes := list(self._picture().changes_from(earlier)):
            self.refresh(*changes)

    def render_lines(self, crop: Region) -> list[Strip]:
        self._picture()  # to see that it is still good once, and not for every line
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        canvas = self._canvas or self._picture()
        return canvas.strip(y) if y < canvas.height else Strip.blank(canvas.width)

    def meaning_at(self, offset: Offset) -> Meaning:
        link = self._picture().link_at(*offset)
        # Each painting makes its links anew, and partials are equal only to themselves.
        return Meaning((link.func, link.args) if isinstance(link, partial) else link)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (message := self._picture().link_at(*offset)):
            self.post_message(message())

    def _fits(self, canvas: Canvas) -> bool:
        same_size = (canvas.width, canvas.height) == self.size
        return same_size and self._painted_with == self.palette

    def _picture(self) -> Canvas:
        if self._canvas is None or not self._fits(self._canvas):
            self._painted_with = self.palette
            self._canvas = Canvas(*self.size, self.palette.table)
            if self.model is not None:
                self.paint(self._canvas, self.model)
        return self._canvas


class Growing(Painted[Model]):
    """Where its height is `auto`, it takes the rows that its model needs."""

    def rows_for(self, model: Model, width: int) -> int:
        raise NotImplementedError

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 1 if self.model is None else self.rows_for(self.model, width)

    def show(self, model: Model | None) -> None:
        changed = model != self.model
        super().show(model)
        if changed and model is not None and self.styles.is_auto_height:
            outgrown = self.rows_for(model, self.size.width) != self.size.height
            self.refresh(layout=outgrown)
