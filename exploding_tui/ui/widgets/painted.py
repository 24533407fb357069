"""The base of every widget: a model goes in, and a picture comes out."""

from typing import TYPE_CHECKING, Generic, TypeVar, cast

from textual import events
from textual.strip import Strip
from textual.widget import Widget

from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.palette import Palette

if TYPE_CHECKING:
    from exploding_tui.ui.app import ExplodingApp

Model = TypeVar("Model")


class Painted(Widget, Generic[Model]):
    """Only the cells that change are sent to the terminal, and nothing is ever recomposed."""

    def __init__(self, model: Model | None = None, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.model = model
        self._canvas: Canvas | None = None

    @property
    def palette(self) -> Palette:
        return cast("ExplodingApp", self.app).palette

    @property
    def ascii_only(self) -> bool:
        return cast("ExplodingApp", self.app).settings.ascii

    def paint(self, canvas: Canvas, model: Model) -> None:
        raise NotImplementedError

    def show(self, model: Model | None) -> None:
        if model != self.model:
            self.model = model
            self.repaint()

    def repaint(self) -> None:
        earlier, self._canvas = self._canvas, None
        if earlier is None or (earlier.width, earlier.height) != self.size:
            self.refresh()
        elif changes := list(self._picture().changes_from(earlier)):
            self.refresh(*changes)

    def render_line(self, y: int) -> Strip:
        canvas = self._picture()
        return canvas.strip(y) if y < canvas.height else Strip.blank(canvas.width)

    async def on_click(self, event: events.Click) -> None:
        """A click runs the same action as the key would."""
        offset = event.get_content_offset(self)
        action = offset is not None and self._picture().action_at(*offset)
        if action and self.screen.is_active:
            self.screen.call_next(self.screen.run_action, action)

    def _picture(self) -> Canvas:
        if self._canvas is None or (self._canvas.width, self._canvas.height) != self.size:
            self._canvas = Canvas(*self.size, self.palette.table)
            if self.model is not None:
                self.paint(self._canvas, self.model)
        return self._canvas
