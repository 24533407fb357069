"""The line that says what to do, and the lines that explain."""

from typing import Literal, NamedTuple

from exploding_tui.ui.art.canvas import Canvas, clip, wrap
from exploding_tui.ui.art.prose import write_prose
from exploding_tui.ui.widgets.painted import Painted


class Headline(NamedTuple):
    text: str
    tag: str = ""
    """Set when the game is waiting for the player."""


class HeadlineBar(Painted[Headline]):
    def paint(self, canvas: Canvas, model: Headline) -> None:
        palette, x, y = self.palette, 2, canvas.height // 2
        if model.tag:
            tag = f" {model.tag} "
            x = canvas.write(x, y, tag, palette.table, on=palette.accent, bold=True) + 1
        write_prose(canvas, x, y, clip(model.text, canvas.width - x - 1), palette.text, palette)


class Note(NamedTuple):
    text: str
    tone: Literal["text", "dim", "good", "bad", "accent"] = "text"


class Notes(Painted[tuple[Note, ...]]):
    """Shows as many of the notes as fit, in order."""

    def paint(self, canvas: Canvas, model: tuple[Note, ...]) -> None:
        y, width = 0, canvas.width - 3
        for note in model:
            lines = wrap(note.text, width)
            room = canvas.height - y
            if len(lines) > room:
                if y or not room:
                    return
                lines = (*lines[: room - 1], clip(" ".join(lines[room - 1 :]), width))
            for line in lines:
                write_prose(canvas, 2, y, line, getattr(self.palette, note.tone), self.palette)
                y += 1
