"""The setting of your portrait, with a look at it."""

from exploding_tui.narration.faces import Mood
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.portraits import MEDIUM, TINY, paint_face
from exploding_tui.ui.kit.fields import Labelled, Stepper

_MOODS: tuple[Mood, ...] = ("waiting", "winning", "robbed", "defusing", "exploding")


class PortraitField(Stepper):
    def paint(self, canvas: Canvas, model: Labelled) -> None:
        super().paint(canvas, model)
        size = MEDIUM if canvas.height > MEDIUM.height else TINY
        places = range(2, canvas.width - size.width + 1, size.width + 1)
        for x, mood in zip(places, _MOODS, strict=False):
            paint_face(canvas, x, 1, model.value, mood, size, self.palette)
