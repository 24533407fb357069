"""The last days of the Daily, a column for each."""

from typing import NamedTuple

from exploding_tui.play.daily import Day
from exploding_tui.ui.art.canvas import Canvas, clip
from exploding_tui.ui.kit.painted import Painted

MOST_DAYS = 28
_LABELS, _COLUMN = 11, 5


class Lately(NamedTuple):
    caption: str
    days: tuple[Day, ...]
    """The latest last."""


class Calendar(Painted[Lately]):
    DEFAULT_CSS = "Calendar { height: 5; }"

    def paint(self, canvas: Canvas, model: Lately) -> None:
        palette, room = self.palette, canvas.width - _LABELS - 2
        canvas.frame(self.size.region, palette.line)
        canvas.write(2, 0, f" {clip(model.caption, canvas.width - 6)} ", palette.accent, bold=True)
        canvas.write(2, 2, "Puzzle", palette.dim)
        canvas.write(2, 3, "Accuracy", palette.dim)
        days = model.days[-max(1, room // _COLUMN // 7) * 7 :]
        marks = {"solved": ("✓", palette.good), "failed": ("×", palette.bad)}
        nothing = ("·", palette.dim)
        for column, (day, puzzle, score) in enumerate(days, 1):
            x = _LABELS + column * (room // len(days)) - 3
            is_today = column == len(days)
            canvas.write(x, 1, f"{day:%a}", palette.accent if is_today else palette.dim)
            canvas.write(x + 1, 2, *marks.get(puzzle, nothing))
            if score:
                canvas.write(x, 3, f"{score.accuracy:3}", palette.text, bold=True)
            else:
                canvas.write(x + 1, 3, *nothing)
