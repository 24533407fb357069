"""The layer over the board on which an animation is drawn."""

from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.effects import Frame
from exploding_tui.ui.kit.painted import Painted


class Animation(Painted[Canvas]):
    DEFAULT_CSS = """
    Animation {
        layer: effects;
        position: absolute;
        display: none;
    }
    """

    def paint(self, canvas: Canvas, model: Canvas) -> None:
        canvas.paste(0, 0, model)

    def draw(self, frame: Frame | None) -> None:
        self.display = frame is not None
        if frame:
            offset, picture = frame
            self.styles.offset = offset
            self.styles.width, self.styles.height = picture.width, picture.height
            self.show(picture)
