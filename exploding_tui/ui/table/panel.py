"""A part of the table that has a frame and a title, where there is room for them."""

from textual.geometry import Size

from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.kit.painted import Model, Painted


class Panel(Painted[Model]):
    TITLE = ""
    is_framed = True

    def paint_inside(self, canvas: Canvas, model: Model) -> None:
        raise NotImplementedError

    def legend(self, room: Size, model: Model) -> str:
        """Words for the right of the frame's top."""
        return ""

    def paint(self, canvas: Canvas, model: Model) -> None:
        if not self.is_framed:
            self.paint_inside(canvas, model)
            return
        canvas.frame(self.size.region, self.palette.line)
        canvas.write(1, 0, f" {self.TITLE} ", self.palette.dim, bold=True)
        room = self.size - Size(4, 2)
        if legend := self.legend(room, model):
            canvas.write(canvas.width - 3 - len(legend), 0, f" {legend} ", self.palette.dim)
        inside = Canvas(*room, canvas.background)
        self.paint_inside(inside, model)
        canvas.paste(2, 1, inside)
