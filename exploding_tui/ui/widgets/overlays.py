"""Widgets that lie over a whole screen."""

from textual.geometry import Size

from exploding_tui.ui.art.canvas import Canvas, wrap
from exploding_tui.ui.art.effects import Frame
from exploding_tui.ui.widgets.painted import Painted

SMALLEST = Size(76, 22)


class TooSmall(Painted[Size]):
    def paint(self, canvas: Canvas, model: Size) -> None:
        text = f"Terminal too small. Make it {model.width}×{model.height} or larger to go on."
        lines = wrap(text, canvas.width)
        for y, line in enumerate(lines, max(0, (canvas.height - len(lines)) // 2)):
            canvas.centre(y, line, self.palette.text)


class Animation(Painted[Canvas]):
    def paint(self, canvas: Canvas, model: Canvas) -> None:
        canvas.paste(0, 0, model)

    def draw(self, frame: Frame | None) -> None:
        self.display = frame is not None
        if frame:
            offset, picture = frame
            self.styles.offset = offset
            self.styles.width, self.styles.height = picture.width, picture.height
            self.show(picture)
