"""What hangs in the hand's place while nobody may see one."""

from rich.cells import cell_len, set_cell_size
from textual.geometry import Region
from textual.message import Message

from exploding_tui.ui.art.canvas import Canvas, wrap
from exploding_tui.ui.kit.keys import bind
from exploding_tui.ui.kit.painted import Painted


class Curtain(Painted[str], can_focus=True):
    BINDINGS = [bind("select", "pull")]
    _FOLDS = ("#5c1624", "#7d1c2c", "#a02436", "#b92f40", "#a02436", "#7d1c2c")

    class Pulled(Message):
        pass

    def action_pull(self) -> None:
        self.post_message(self.Pulled())

    def paint(self, canvas: Canvas, model: str) -> None:
        folds = [self._FOLDS[x % len(self._FOLDS)] for x in range(canvas.width - 4)]
        for x, fold in enumerate(folds, 2):
            canvas.fill(Region(x, 0, 1, canvas.height), fold)
            canvas.write(x, canvas.height - 1, "▄", "#e0a92e")
        lines = wrap(model, canvas.width - 10)
        width = max(map(cell_len, lines)) + 6
        top = (canvas.height - len(lines)) // 2
        for y, line in enumerate(("", *lines, ""), top - 1):
            padded = set_cell_size(" " * ((width - cell_len(line)) // 2) + line, width)
            canvas.centre(y, padded, "#ffffff", on="#2a1420", bold=True)
        canvas.link(self.size.region, self.Pulled)
