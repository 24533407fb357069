"""The game in three pictures, for a menu that has the room."""

from exploding_tui.engine import Card
from exploding_tui.ui.art.canvas import Canvas, wrap_within
from exploding_tui.ui.art.cards import SMALL, card_face
from exploding_tui.ui.art.prose import write_prose
from exploding_tui.ui.kit.painted import Painted

Steps = tuple[tuple[Card, str, str], ...]

HOW_TO_PLAY: Steps = (
    ("explosive", "1 Draw", "Each turn ends with a draw. An explosive puts you out."),
    ("skip", "2 Dodge", "Play cards first, to peek, to steal or to avoid the draw."),
    ("defuse", "3 Survive", "A Defuse saves you once. The last one alive wins."),
)


class Primer(Painted[Steps]):
    DEFAULT_CSS = f"Primer {{ height: {SMALL.height + 2}; }}"

    def paint(self, canvas: Canvas, model: Steps) -> None:
        palette, width = self.palette, (canvas.width - 3) // len(model)
        canvas.frame(self.size.region, palette.line)
        canvas.write(2, 0, " How to play ", palette.accent, bold=True)
        for step, (card, title, text) in enumerate(model):
            left = 2 + step * width
            canvas.paste(left, 1, card_face(card, SMALL))
            left += SMALL.width + 2
            canvas.write(left, 1, title, palette.text, bold=True)
            lines = wrap_within(text, max(1, width - SMALL.width - 3), SMALL.height - 1)
            for y, line in enumerate(lines, 2):
                write_prose(canvas, left, y, line, palette.dim, palette)
