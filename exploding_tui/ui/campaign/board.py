"""A page that is one picture, with a pointer that keys and clicks move over it."""

from collections.abc import Callable, Iterable
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.message import Message

from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.campaign.sheet import CLICK_ONLY, Hotspot, Placed, Sheet
from exploding_tui.ui.kit.bars import Shortcut
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.kit.painted import Painted


class SheetBoard(Painted[tuple[Hotspot, Hotspot]]):
    """Its model is what is pointed at, and the last of those that could be chosen."""

    class Touched(Message):
        def __init__(self, spot: Hotspot | None) -> None:
            super().__init__()
            self.spot = spot

    def __init__(self, draw: Callable[[Sheet], None]) -> None:
        super().__init__()
        self._draw = draw
        self._placed: list[Placed] = []

    @property
    def placed(self) -> list[Placed]:
        self._picture()
        return self._placed

    def paint(self, canvas: Canvas, model: tuple[Hotspot, Hotspot]) -> None:
        sheet = Sheet(canvas, self.palette, *model)
        self._draw(sheet)
        sheet.pop_up()
        self._placed = [each for each in sheet.placed if each.row != CLICK_ONLY]
        canvas.link(self.size.region, partial(self.Touched, None))
        for each in sheet.placed:
            canvas.link(each.region, partial(self.Touched, each.spot))
        canvas.link(sheet.covered, partial(self.Touched, sheet.pointed))


class BoardPage(Page):
    """A click points at a thing, so that it can be read, and a second click chooses it."""

    BINDINGS = [
        bind("left", "along(-1)"),
        bind("right", "along(1)"),
        bind("up", "across(-1)"),
        bind("down", "across(1)"),
        bind("select", "select"),
    ]

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.board = SheetBoard(self.draw)
        self.pointed = self.offer = Hotspot("", "")
        self._clicked: Hotspot | None = None

    def draw(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def choose(self, spot: Hotspot) -> None:
        """Only a spot with a verb is chosen."""

    def body(self) -> ComposeResult:
        yield self.board

    def show_body(self) -> None:
        self.board.model = self.pointed, self.offer
        self.board.repaint()

    def shortcuts(self) -> Iterable[Shortcut]:
        yield Shortcut(self.pointed.verb or "Close", "select")

    def start_at(self, spot: Hotspot) -> None:
        """There is a new question, which no key or click that is on its way was meant for."""
        self.pointed = self.offer = spot
        self._clicked = None
        self.context.guard.arm()

    def point_at(self, spot: Hotspot) -> None:
        self.pointed, self._clicked = spot, None
        if spot.verb and not self.pops_up(spot):
            self.offer = spot
        self.update()

    def pops_up(self, spot: Hotspot) -> bool:
        return any(each.pops_up for each in self.board.placed if each.spot.id == spot.id)

    def action_select(self) -> None:
        if not self.pointed.verb:
            self.point_at(self.offer)
        elif self.context.guard.allows():
            self.choose(self.pointed)

    def action_back(self) -> None:
        if self.pops_up(self.pointed):
            self.point_at(self.offer)
        else:
            super().action_back()

    def action_along(self, by: int) -> None:
        if here := self._here():
            row = [each for each in self.board.placed if each.row == here.row]
            self.point_at(row[(row.index(here) + by) % len(row)].spot)

    def action_across(self, by: int) -> None:
        if not (here := self._here()):
            return
        placed = self.board.placed
        rows = list(dict.fromkeys(each.row for each in sorted(placed, key=lambda e: e.region.y)))
        if 0 <= (index := rows.index(here.row) + by) < len(rows):
            row = [each for each in placed if each.row == rows[index]]
            self.point_at(min(row, key=partial(self._distance, here)).spot)

    def _distance(self, here: Placed, there: Placed) -> tuple[bool, float]:
        """The pointer goes back to the offer that it left, or else to what is nearest."""
        return there.spot.id != self.offer.id, abs(there.region.center[0] - here.region.center[0])

    def _here(self) -> Placed | None:
        return next((each for each in self.board.placed if each.spot.id == self.pointed.id), None)

    @on(SheetBoard.Touched)
    def _touched(self, touched: SheetBoard.Touched) -> None:
        spot = touched.spot
        if spot is None:
            self.point_at(self.offer)
        elif spot.is_button or spot == self._clicked:
            self.point_at(spot)
            self.action_select()
        else:
            self.point_at(spot)
            self._clicked = spot
