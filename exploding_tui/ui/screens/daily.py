"""Today's puzzle and today's deal, the days before, and a line to share."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.message import Message

from exploding_tui.coach.executor import ExecutorFailed
from exploding_tui.coach.reviews import review_game
from exploding_tui.common.errors import BadInput, counted
from exploding_tui.engine.cards import Cards
from exploding_tui.match import lineup
from exploding_tui.play import daily
from exploding_tui.play.daily import Day
from exploding_tui.play.puzzle import DailyPuzzle
from exploding_tui.present.notes import Note
from exploding_tui.ui.art.canvas import Canvas, clip
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind_fixed
from exploding_tui.ui.kit.notes import Notes
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.pick_list import MAIN, MUTED, Cell, PickList
from exploding_tui.ui.kit.posters import Pitch, Showcase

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


_DEAL_CARDS: Cards = ("skip", "future", "defuse")
_WAITING = "Your attempt is waiting where you left it."
_TOMORROW = "There is a new one tomorrow."


class _Half(NamedTuple):
    """The puzzle or the deal, as it stands."""

    pitch: Pitch
    status: Cell
    verb: str


class DailyScreen(Page):
    HELP = (
        "Everyone gets the same puzzle and the same Tactics deal, and both change at midnight "
        "UTC. Only your first attempt at each counts, and it has no hints.\n"
        "Even perfect play loses two deals in five, so the deal is scored by accuracy: how much "
        "of your chance of winning your moves kept, out of 100. Finish either half, however it "
        "goes, and your streak lives on."
    )
    BINDINGS = [bind_fixed("c", "copy")]

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._calendar, self._notes = Calendar(), Notes(id="share")
        self._rows, self._showcases = PickList(spaced=False), (Showcase(), Showcase())
        self._day = lineup.today()
        has_had_the_puzzle = daily.puzzle_outcome(self._day, context.store.key_values) != "untried"
        self._take_stock(cursor=int(has_had_the_puzzle))

    def body(self) -> ComposeResult:
        halves = Horizontal(*self._showcases, id="halves")
        yield Vertical(self._calendar, self._rows, halves, self._notes, id="body")

    def heading(self) -> Title:
        return Title("Daily", str(self._day))

    def shortcuts(self) -> Iterable[Shortcut]:
        yield Shortcut("Choose", "up", "down")
        yield Shortcut(self._halves[self._rows.cursor].verb, "select")
        if self._share:
            yield Shortcut("Copy result", "c")

    def show_body(self) -> None:
        for index, (showcase, half) in enumerate(zip(self._showcases, self._halves, strict=True)):
            showcase.set_class(index != self._rows.cursor, "-other")
            showcase.show(half.pitch)
        invitation = Note("Play either one, and get a line to share.", "dim")
        self._notes.show((Note(self._share, "accent") if self._share else invitation,))

    def on_mount(self) -> None:
        self.work(self._score_the_deals)

    async def get_ready_for_input(self) -> None:
        if self._day != lineup.today():
            self._day = lineup.today()
            self._take_stock(self._rows.cursor)
            self.update()
        await super().get_ready_for_input()

    @on(PickList.OptionHighlighted)
    def _highlighted(self) -> None:
        self.update()

    @on(PickList.OptionSelected)
    def _selected(self, message: PickList.OptionSelected) -> None:
        self._open(message.option_index)

    @on(Showcase.Clicked)
    def _clicked(self, message: Showcase.Clicked) -> None:
        self._open(self._showcases.index(message.showcase))

    def action_copy(self) -> None:
        if self._share:
            self.post_message(requests.Copy(self._share))

    def _open(self, half: int) -> None:
        self.post_message(self._deal_request() if half else self._puzzle_request())

    def _puzzle_request(self) -> Message:
        return requests.Begin(DailyPuzzle(self._day).record(self.context.store.key_values))

    def _deal_request(self) -> Message:
        if self._attempt:
            return requests.Resume(self._attempt.id)
        return requests.Begin(daily.deal_on(self._day, self.context.settings.name))

    def _take_stock(self, cursor: int) -> None:
        store, day = self.context.store, self._day
        self._days = tuple(
            daily.results_on(day - timedelta(ago), store) for ago in reversed(range(MOST_DAYS))
        )
        self._attempts = {attempt.day: attempt for attempt in store.games.first_attempts()}
        self._today, self._attempt = self._days[-1], self._attempts.get(str(day))
        has_result = self._today.puzzle != "untried" or self._today.score
        self._share = daily.share_line(day, store) if has_result else ""
        played = daily.attendance(day, store)
        streak = f"{counted(played.streak, 'day')} in a row · best {played.best_streak}"
        self._calendar.show(Lately(streak if played.days else "Start a streak", self._days))
        self._halves = (self._puzzle(), self._deal())
        self._rows.show(len(self._halves), self._cells, cursor)

    def _cells(self, index: int) -> tuple[Cell, ...]:
        half = self._halves[index]
        return Cell(half.pitch.title, 16, MAIN), half.status

    def _puzzle(self) -> _Half:
        kind = DailyPuzzle(self._day)
        puzzle, outcome = kind.puzzle, self._today.puzzle
        about = f"{puzzle.title}, rated {puzzle.rating}."
        if outcome != "untried":
            text, status, verb = f"You {outcome} it. {_TOMORROW}", str(outcome), "Practise"
        elif kind.unfinished(self.context.store):
            text, status, verb = _WAITING, "unfinished", "Continue"
        else:
            text, status, verb = "Only your first try counts, with no hints.", "to play", "Play"
        pitch = Pitch("Today's puzzle", f"{about} {text}", puzzle.teaches[:3])
        style = {"solved": "$success", "failed": "$error"}.get(outcome, MUTED)
        return _Half(pitch, Cell(status, 12, style), verb)

    def _deal(self) -> _Half:
        def half(text: str, status: str, verb: str, style: str = MUTED) -> _Half:
            return _Half(Pitch("Today's deal", text, _DEAL_CARDS), Cell(status, 12, style), verb)

        attempt, score = self._attempt, self._today.score
        if score:
            fate = "survived" if score.survived else "exploded"
            text = f"You {fate}, with an accuracy of {score.accuracy} out of 100. {_TOMORROW}"
            verb = "Result" if attempt else "Practise"
            return half(text, f"accuracy {score.accuracy}", verb, "$success")
        if attempt and attempt.over:
            return half(f"You {attempt.result} it. {_TOMORROW}", attempt.result, "Result")
        if attempt:
            return half(_WAITING, "unfinished", "Continue")
        if self.context.store.games.is_spent(str(self._day)):
            text = f"Your attempt was deleted or revealed, so any more are practice. {_TOMORROW}"
            return half(text, "no score", "Practise")
        text = "A game of Tactics, scored by accuracy and not by luck. One try, with no hints."
        return half(text, "to play", "Play")

    async def _score_the_deals(self) -> None:
        """A result may have been left before its review came, or be older than the scores."""
        store, think = self.context.store, self.context.executor.run
        for day in reversed(self._days):
            attempt = self._attempts.get(str(day.day))
            if attempt and attempt.over and not day.score:
                with suppress(BadInput, ExecutorFailed):
                    if review := await think(review_game, store.games.open(attempt.id).record):
                        daily.note_score(day.day, store, review)
                        self._take_stock(self._rows.cursor)
                        self.update()
