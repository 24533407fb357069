"""The widgets that draw a headline and its notes."""

from rich.cells import cell_len
from textual.widget import Widget

from exploding_tui.present.notes import Headline, Note
from exploding_tui.ui.art.canvas import Canvas, clip, wrap, wrap_within
from exploding_tui.ui.art.prose import write_prose
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.sizes import is_narrow


class HeadlineBar(Painted[Headline]):
    def paint(self, canvas: Canvas, model: Headline) -> None:
        palette, tag = self.palette, f" {model.tag} "
        # The tag's place is held by as many letters, so that the text wraps around it.
        held = "#" * cell_len(tag) + " " if model.tag else ""
        rows = canvas.height if is_narrow(self) else 1
        first, *rest = wrap_within(held + model.text, canvas.width - 3, max(1, rows))
        if len(rest) == 1 and " " not in rest[0] and " " in first[len(held) :]:
            first, word = first.rsplit(" ", 1)  # no word is left on a line by itself
            rest = [clip(f"{word} {rest[0]}", canvas.width - 3)]
        y = (canvas.height - len(rest)) // 2
        x = _margin(self, canvas, f" {model.tag}  {model.text}" if model.tag else model.text)
        if model.tag:
            x = canvas.write(x, y, tag, palette.table, on=palette.accent, bold=True) + 1
        text = first[len(held) :] if rest else clip(model.text, canvas.width - x - 1)
        write_prose(canvas, x, y, text, palette.text, palette)
        for row, line in enumerate(rest, y + 1):
            write_prose(canvas, _margin(self, canvas, line), row, line, palette.text, palette)


class Notes(Painted[tuple[Note, ...]]):
    """Shows as many of the notes as fit, in order."""

    DEFAULT_CSS = "Notes { height: 2; }"

    def paint(self, canvas: Canvas, model: tuple[Note, ...]) -> None:
        y, width = 0, canvas.width - 3
        for note in model:
            room = canvas.height - y
            if not room or (y and len(wrap(note.text, width)) > room):
                return
            for line in wrap_within(note.text, width, room):
                x, colour = _margin(self, canvas, line), self.palette.colour_of(note.tone)
                write_prose(canvas, x, y, line, colour, self.palette)
                y += 1


def _margin(widget: Widget, canvas: Canvas, line: str) -> int:
    if widget.styles.text_align == "center":
        return max(2, (canvas.width - cell_len(line)) // 2)
    return 2
