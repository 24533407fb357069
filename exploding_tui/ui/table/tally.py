"""How many of each kind of card are in the discards, and how many are not."""

from textual.geometry import Size

from exploding_tui.art.pictures import ART
from exploding_tui.present.scene import Count, Counts
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.cards import MEDIUM, SMALL, CardSize, card_face
from exploding_tui.ui.table.game_log import LogWanted
from exploding_tui.ui.table.panel import Panel

WIDTH_FOR_TWO_COLUMNS = 31
_CAPTION_ROWS = 2
_HEADINGS = "gone left"
_NAME_WIDTH = len("Explosive ")


class CardTally(Panel[Counts]):
    """As pictures, as a list, or in two columns: the first of these that fits."""

    TITLE = "Discards"

    def paint(self, canvas: Canvas, model: Counts) -> None:
        super().paint(canvas, model)
        canvas.link(self.size.region, LogWanted)

    def legend(self, room: Size, model: Counts) -> str:
        if _picture_size(len(model), room):
            return ""
        return _HEADINGS if len(model) <= room.height else "gone/all"

    def paint_inside(self, canvas: Canvas, model: Counts) -> None:
        if size := _picture_size(len(model), Size(canvas.width, canvas.height)):
            self._as_pictures(canvas, model, size)
        elif len(model) <= canvas.height:
            for y, count in enumerate(model):
                self._listed(canvas, y, count)
        else:
            self._in_columns(canvas, model)

    def _as_pictures(self, canvas: Canvas, model: Counts, size: CardSize) -> None:
        across = min(len(model), (canvas.width + 1) // (size.width + 1))
        width, height = (canvas.width + 1) // across, canvas.height // -(-len(model) // across)
        height = min(height, size.height + _CAPTION_ROWS + 1)
        for index, count in enumerate(model):
            row, column = divmod(index, across)
            tile = Canvas(size.width, height, canvas.background)
            tile.paste(0, 0, card_face(count.card, size))
            tile.centre(size.height, f"{count.gone} gone", self.palette.dim)
            tile.centre(size.height + 1, f"{count.left} left", self.palette.text, bold=True)
            canvas.paste(column * width + (width - size.width) // 2, row * height, tile)

    def _listed(self, canvas: Canvas, y: int, count: Count) -> None:
        palette, right = self.palette, canvas.width - len(_HEADINGS)
        self._title(canvas, 0, y, count)
        self._pips(canvas, _NAME_WIDTH, y, count, right - _NAME_WIDTH)
        canvas.write(right + 1, y, f"{count.gone:3}", palette.dim)
        canvas.write(right + 4, y, f"{count.left:5}", palette.text if count.left else palette.dim)

    def _in_columns(self, canvas: Canvas, model: Counts) -> None:
        columns = 2 if self.size.width >= WIDTH_FOR_TWO_COLUMNS else 1
        rows = min(canvas.height, -(-len(model) // columns))
        if len(model) > rows * columns:
            rows -= 1
            more = f"{len(model) - rows * columns} more in the log"
            canvas.write(0, rows, more, self.palette.dim)
        starts = [0, canvas.width // 2 + 2][:columns]
        edges = [*starts, canvas.width + 2]
        for index, count in enumerate(model[: rows * columns]):
            column, y = divmod(index, rows)
            self._title(canvas, edges[column], y, count)
            share = f" {count.gone}/{count.gone + count.left}"
            colour = self.palette.text if count.gone else self.palette.dim
            canvas.write(edges[column + 1] - 2 - len(share), y, share, colour)

    def _title(self, canvas: Canvas, x: int, y: int, count: Count) -> None:
        colour = self.palette.ink(ART[count.card].colour) if count.left else self.palette.dim
        canvas.write(x, y, count.card.capitalize(), colour, bold=count.left > 0)

    def _pips(self, canvas: Canvas, x: int, y: int, count: Count, room: int) -> None:
        """One for each card, or fewer in proportion."""
        total = count.gone + count.left
        pips = min(total, room)
        lit = -(-count.left * pips // max(1, total))  # a charm may have yet to make the first
        x = canvas.write(x, y, "●" * lit, self.palette.ink(ART[count.card].colour))
        canvas.write(x, y, "○" * (pips - lit), self.palette.line)


def _picture_size(kinds: int, room: Size) -> CardSize | None:
    for size in (MEDIUM, SMALL):
        across = (room.width + 1) // (size.width + 1)
        if kinds <= across * (room.height // (size.height + _CAPTION_ROWS)):
            return size
    return None
