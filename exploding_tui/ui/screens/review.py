"""One seat's review: its chance of winning, its accuracy, and the mistakes that cost most."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from exploding_tui.analysis.review import ReviewedMove
from exploding_tui.coach.verdicts import DEAREST
from exploding_tui.engine.record import Record
from exploding_tui.narration.listing import display_label
from exploding_tui.present.hindsight import Hindsight
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind_fixed
from exploding_tui.ui.kit.paragraph import Paragraph, paragraphs
from exploding_tui.ui.screens.charts import ReviewChart
from exploding_tui.ui.screens.reading import ReaderPage


class ReviewScreen(ReaderPage):
    DEFAULT_CSS = """
    ReviewScreen Reader { margin-top: 1; }
    ReviewScreen ReviewChart { min-height: 7; }
    """
    BACK = "Back"
    HELP = (
        "Each bar is the chance of winning before a move, going only by what that seat knew "
        "then. With rivals it is an estimate, from the judge that gives the hints.\n"
        "A mistake is marked ▲, and its cost is how many percentage points the best move would "
        "have added. A difference too small for the judge to be sure of is not marked.\n"
        "Accuracy is the mean score of the decisions that mattered, with more weight on the "
        "worst. The figures in a reason come from playing both moves on in imagined games.\n"
        "Try again puts you back before each mistake, to find the better move. A digit opens the "
        "replay just before that one."
    )
    HELP_AT_HOME = "`exploding-tui review ID` lists every decision."
    BINDINGS = [
        bind_fixed("t", "retry"),
        bind_fixed("v", "next_seat"),
        bind_fixed("w", "watch(0)"),
        *(Binding(str(rank), f"see_mistake({rank})") for rank in range(1, DEAREST + 1)),
    ]

    def __init__(
        self, context: Context, record: Record, seat: int, replay: Callable[[int, int], None] | None
    ) -> None:
        """`replay` turns the replay beneath this page, if there is one, to a seat and a moment."""
        super().__init__(context)
        self._record, self._seat, self._replay = record, seat, replay
        self._hindsight = Hindsight(record, context.executor, self.update)
        self._chart = ReviewChart()

    def body(self) -> ComposeResult:
        yield Vertical(self._chart, self.reader, id="body", classes="-column")

    def heading(self) -> Title:
        name = f"Review · {display_label(self._record.label)}"
        return Title(name, "" if self._record.rules.solo else self._record.names[self._seat - 1])

    def shortcuts(self) -> Iterable[Shortcut]:
        if self._dearest():
            yield Shortcut("Try again", "t")
        for rank in range(1, len(self._dearest()) + 1):
            yield Shortcut(("Worst", "2nd", "3rd")[rank - 1], str(rank))
        if not self._dearest():
            yield Shortcut("Replay", "w")
        if not self._record.rules.solo:
            yield Shortcut("Seat", "v")
        yield from super().shortcuts()

    def further_shortcuts(self) -> Iterable[Shortcut]:
        return [Shortcut("Replay", "w")] if self._dearest() else []

    def show_body(self) -> None:
        super().show_body()
        self._chart.display = self._hindsight.expects(self._seat)
        self._chart.show(self._hindsight.reviews.get(self._seat))

    def text(self) -> Iterator[Paragraph]:
        yield from paragraphs(self._hindsight.verdict(self._seat))
        yield from (Paragraph(), Paragraph("The story", "heading"))
        yield from paragraphs(self._hindsight.story(self._seat))

    def on_mount(self) -> None:
        self._think()

    def action_next_seat(self) -> None:
        self._seat = self._seat % self._record.rules.players + 1
        self._think()
        self.update()

    def action_see_mistake(self, rank: int) -> None:
        if rank <= len(slips := self._dearest()):
            self.action_watch(slips[rank - 1].number - 1)

    def action_retry(self) -> None:
        if (review := self._hindsight.reviews.get(self._seat)) and review.mistakes:
            self.post_message(requests.Retry(self._record, self._seat, review.dearest_first))

    def action_watch(self, moment: int) -> None:
        if self._replay:
            self._replay(self._seat, moment)
            self.action_back()
        else:
            self.post_message(requests.WatchFrom(self._record, self._seat, moment))

    def _dearest(self) -> list[ReviewedMove]:
        review = self._hindsight.reviews.get(self._seat)
        return review.dearest_first[:DEAREST] if review else []

    def _think(self) -> None:
        # Each seat has a group of its own: cancelling work would restart the executor's process.
        self.work(partial(self._hindsight.work_out, self._seat), f"seat {self._seat}")
