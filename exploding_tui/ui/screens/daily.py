"""Today's three puzzles and today's run, the days before, and a grid to share."""

from collections.abc import Iterable
from datetime import timedelta
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from exploding_tui.common.errors import counted
from exploding_tui.play import daily
from exploding_tui.play.campaign.content import KITS
from exploding_tui.play.campaign.saving import daily_kit
from exploding_tui.play.daily import LEVELS, TRIES, Day, Level
from exploding_tui.play.puzzle import DailyPuzzle
from exploding_tui.present.notes import Note
from exploding_tui.ui.art.canvas import Canvas, clip
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind_fixed
from exploding_tui.ui.kit.notes import Notes
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.pick_list import MAIN, MUTED, Cell, PickList
from exploding_tui.ui.kit.posters import Pitch
from exploding_tui.ui.screens.listing import ListPage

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
        days = model.days[-max(1, room // _COLUMN // 7) * 7 :]
        canvas.frame(self.size.region, palette.line)
        canvas.write(2, 0, f" {clip(model.caption, canvas.width - 6)} ", palette.accent, bold=True)
        canvas.write(2, 2, "Puzzles", palette.dim)
        canvas.write(2, 3, "Run, deal" if any(d.old_score for d in days) else "Run", palette.dim)
        for column, day in enumerate(days, 1):
            x = _LABELS + column * (room // len(days)) - 3
            is_today = column == len(days)
            canvas.write(x, 1, f"{day.day:%a}", palette.accent if is_today else palette.dim)
            for y, (text, is_good) in enumerate((_puzzles_on(day), _run_on(day)), 2):
                ink = palette.good if is_good else palette.text if text else palette.dim
                canvas.write(x, y, (text or "·").center(3), ink)


def _puzzles_on(day: Day) -> tuple[str, bool]:
    if any(tries.results for tries in day.puzzles.values()):
        solved = sum(tries.solved for tries in day.puzzles.values())
        return f"{solved}/{len(LEVELS)}", solved == len(LEVELS)
    return {None: "", True: "✓", False: "×"}[day.old_puzzle], bool(day.old_puzzle)


def _run_on(day: Day) -> tuple[str, bool]:
    if day.run and day.run.acts:
        is_won = day.run.state == "won"
        return "won" if is_won else f"{sum(map(sum, day.run.acts))}W", is_won
    return str(day.old_score.accuracy) if day.old_score else "", False


class _Part(NamedTuple):
    name: str
    pitch: Pitch
    status: Cell
    verb: str


class DailyScreen(ListPage):
    DEFAULT_CSS = """
    DailyScreen Calendar { margin: 0 1; }
    DailyScreen #parts { width: 38; }
    DailyScreen.-narrow #parts { width: 100%; height: auto; }
    """
    HELP = (
        "Everyone gets the same three puzzles and the same run, and they change at your own "
        "midnight. You have three tries at each puzzle, with no hints, and one run. It does not "
        "disturb your own campaign.\n"
        "Finish one try or one duel, however it goes, and your streak lives on. The calendar "
        "shows the puzzles that you solved, and the duels that you won (W). For a day before "
        "version 2.0 it shows your accuracy in that day's deal."
    )
    BINDINGS = [bind_fixed("c", "copy")]

    def __init__(self, context: Context) -> None:
        super().__init__(context, PickList(spaced=False))
        self._calendar, self._notes = Calendar(), Notes(id="share")
        self._take_stock()

    def body(self) -> ComposeResult:
        yield self._calendar
        yield Horizontal(Vertical(self.rows, self._notes, id="parts"), self.showcase, id="choice")

    def heading(self) -> Title:
        return Title("Daily", str(self._today.day))

    def shortcuts(self) -> Iterable[Shortcut]:
        yield Shortcut("Choose", "up", "down")
        yield Shortcut(self._parts[self.rows.cursor].verb, "select")
        if self._today.is_begun:
            yield Shortcut("Copy the grid", "c")

    def show_body(self) -> None:
        self.showcase.show(self._parts[self.rows.cursor].pitch)
        self._notes.show(self._grid or (Note("Play any of them, and get a grid to share.", "dim"),))

    async def get_ready_for_input(self) -> None:
        if self._today.day != self.context.store.today():
            self._take_stock()
            self.update()
        await super().get_ready_for_input()

    def choose(self, index: int) -> None:
        if index < len(LEVELS):
            puzzle = DailyPuzzle(self._today.day, LEVELS[index]).puzzle
            self.post_message(requests.Begin(puzzle.record))
        else:
            self.post_message(requests.Open("daily run"))

    def action_copy(self) -> None:
        if self._today.is_begun:
            grid = daily.grid(self._today.day, self.context.store, for_a_chat=True)
            self.post_message(requests.Copy("\n".join(grid)))

    def _take_stock(self) -> None:
        store, day = self.context.store, self.context.store.today()
        days = [daily.results_on(day - timedelta(ago), store) for ago in reversed(range(MOST_DAYS))]
        self._today = today = days[-1]
        lines = daily.grid(day, store)[:-1] if today.is_begun else []
        self._grid = tuple(Note(line, "accent") for line in lines)
        played = daily.attendance(store)
        streak = f"{counted(played.streak, 'day')} in a row · best {played.best_streak}"
        self._calendar.show(Lately(streak if played.days else "Start a streak", tuple(days)))
        self._parts = (*map(self._puzzle, LEVELS), self._run())
        cursor = LEVELS.index(today.next_level) if today.next_level else len(LEVELS)
        self.rows.show(len(self._parts), self._cells, cursor)

    def _cells(self, index: int) -> tuple[Cell, ...]:
        return Cell(self._parts[index].name, style=MAIN), self._parts[index].status

    def _puzzle(self, level: Level) -> _Part:
        kind, tries = DailyPuzzle(self._today.day, level), self._today.puzzles[level]
        left = TRIES - len(tries.results)
        text, status, style, verb = kind.tries_left(tries), "to play", MUTED, "Play"
        if tries.are_over:
            status, style = ("solved", "$success") if tries.solved else ("failed", "$error")
            verb = "Practise"
        elif kind.unfinished(self.context.store):
            status, verb = "unfinished", "Continue"
        elif tries.results:
            status = f"{left} {'try' if left == 1 else 'tries'} left"
        name = f"{level.capitalize()} puzzle"
        pitch = Pitch(f"{name} · rated {kind.puzzle.rating}", text, kind.puzzle.teaches[:3])
        return _Part(name, pitch, Cell(status, 13, style), verb)

    def _run(self) -> _Part:
        kit, run = KITS[daily_kit(self._today.day)], self._today.run
        cards = tuple(dict.fromkeys(kit.deck))[:3]
        pitch = Pitch(f"Today's run · {kit.title} kit", f"{kit.text} You get one run.", cards)
        verb = "Play" if not run else "Continue" if run.state == "going" else "Result"
        style = "$success" if run and run.state == "won" else MUTED
        return _Part("The run", pitch, Cell(run.words if run else "to play", 13, style), verb)
