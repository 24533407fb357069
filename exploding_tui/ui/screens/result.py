"""The end of a game: who won, the story behind it, and the way to the next one."""

from collections.abc import Iterable, Iterator

from textual.app import ComposeResult
from textual.containers import Vertical

from exploding_tui.analysis.review import Review
from exploding_tui.coach.reviews import describe_review, review_game
from exploding_tui.coach.thinker import ThinkingFailed
from exploding_tui.common.errors import printable
from exploding_tui.engine import make_rules
from exploding_tui.engine.record import Record
from exploding_tui.host import lineup
from exploding_tui.host.series import Series
from exploding_tui.narration.listing import display_label
from exploding_tui.narration.narrator import Narrator
from exploding_tui.narration.standings import standings
from exploding_tui.narration.story import daily_share, gist, story, winner_of
from exploding_tui.puzzles.catalogue import Puzzle, puzzle_of, puzzles
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.paragraph import Paragraph
from exploding_tui.ui.kit.posters import Outcome, OutcomePoster
from exploding_tui.ui.screens.chart import ReviewChart
from exploding_tui.ui.screens.reading import ReaderPage
from exploding_tui.ui.screens.timeline import Timeline


class ResultScreen(ReaderPage):
    HELP = (
        "The story tells what nobody could see during the game. After a solo game, each bar is "
        "your chance of winning before a move, with perfect play from there on. A mistake is "
        "marked ▲, and its cost is the fall in that chance against the best move. Every other "
        "rise and fall is luck. After a game with rivals, each line is one player's turns."
    )
    BINDINGS = [
        bind("select", "again"),
        bind_fixed("w", "watch"),
        bind_fixed("c", "copy"),
        bind_fixed("t", "try('tactics')"),
        bind_fixed("p", "try('party')"),
    ]

    def __init__(self, context: Context, record: Record, series: Series | None = None) -> None:
        """Without a series, it is the review of a game that is being replayed."""
        super().__init__(context)
        self._record = record
        self._series = series
        self._is_local = not any(seat.remote for seat in record.seats)
        self._winner = winner_of(record)
        self._puzzle = puzzle_of(record.origin, record.label)
        self._narrator = Narrator(
            record.names, record.people[0] if len(record.people) == 1 else None
        )
        self._story = gist(record, self._narrator)
        """Until the thinker has the whole of it."""
        self._simple = not self._puzzle and record.label in ("roulette", "defuse")
        self._reviewing = record.rules.solo and not self._puzzle
        self._review: Review | None = None
        self._poster, self._chart = OutcomePoster(), ReviewChart()
        self.BACK = "Back" if series is None else "Puzzles" if self._puzzle else "Menu"

    def body(self) -> ComposeResult:
        yield self._poster
        picture = self._chart if self._record.rules.solo else Timeline(standings(self._record))
        yield Vertical(picture, self.reader, id="body", classes="-column")

    def heading(self) -> Title:
        record = self._record
        seed = "" if record.position else f"seed {printable(record.seed)}"
        aside = self._puzzle.place if self._puzzle else seed
        return Title(display_label(record.label), aside)

    def shortcuts(self) -> Iterable[Shortcut]:
        if self._series and self._is_local:
            again = "Again" if self._record.rules.solo or self._puzzle else "Rematch"
            yield Shortcut("Next puzzle" if self._next_puzzle() else again, "select")
        if self._series:
            yield Shortcut("Replay", "w")
        if self._record.origin == "daily":
            yield Shortcut("Copy result", "c")
        if self._simple and self._series:
            yield Shortcut("Tactics", "t")
            yield Shortcut("Party", "p")
        yield from super().shortcuts()

    def show_body(self) -> None:
        super().show_body()
        self._poster.show(self._outcome()._replace(ascii_only=self.context.settings.ascii))
        self._chart.display = self._reviewing or bool(self._review)
        self._chart.show(self._review)

    def on_mount(self) -> None:
        self.context.guard.arm()
        self.work(self._think)

    def action_again(self) -> None:
        if self._series and self._is_local and self.context.guard.allows():
            following = self._next_puzzle()
            record = following.record if following else lineup.rematch(self._record)
            self.post_message(requests.Begin(record, None if self._puzzle else self._series))

    def action_back(self) -> None:
        if self._puzzle and self._series:
            self.post_message(requests.Open("puzzles"))
        else:
            super().action_back()

    def action_watch(self) -> None:
        if self._series:
            self.post_message(requests.Watch(self._record))

    def action_copy(self) -> None:
        if self._record.origin == "daily":
            self.post_message(requests.Copy(daily_share(self._record)))

    def action_try(self, mode: str) -> None:
        if self._simple and self._series and self.context.guard.allows():
            self.post_message(requests.Deal(make_rules(mode)))

    async def _think(self) -> None:
        try:
            self._story = await self.context.thinker.think(story, self._record, self._narrator)
        except ThinkingFailed:
            self.post_message(requests.Warn("the story could not be worked out"))
        self.update()
        if self._reviewing:
            await self._fetch_review()

    async def _fetch_review(self) -> None:
        try:
            self._review = await self.context.thinker.think(review_game, self._record)
        except ThinkingFailed:
            self.post_message(requests.Warn("the review could not be worked out"))
        self._reviewing = False
        self.update()

    def _next_puzzle(self) -> Puzzle | None:
        if self._puzzle is None or self._winner != 1:
            return None
        return next(iter(puzzles()[puzzles().index(self._puzzle) + 1 :]), None)

    def _outcome(self) -> Outcome:
        winner, narrator = self._winner, self._narrator
        if winner is None:
            return Outcome("BOOM", False, f"{narrator.subject(1)} exploded.")
        headline = f"{narrator.does(winner, 'win')}!"
        if narrator.you == winner:
            last = (
                "You beat the pile." if self._record.rules.solo else "You are the last one alive."
            )
            return Outcome("SOLVED" if self._puzzle else "YOU WIN", True, last)
        if self._record.people and winner not in self._record.people:
            return Outcome("BOOM", False, headline)
        return Outcome("WINNER", True, headline)

    def text(self) -> Iterator[Paragraph]:
        record = self._record
        if record.origin == "daily":
            yield Paragraph(daily_share(record), "accent")
        if self._puzzle:
            solved = self._winner == 1
            lesson = self._puzzle.lesson if solved else "There is a sure way to win. Try again."
            yield from (Paragraph(lesson, "good" if solved else "accent"), Paragraph())
        if self._series and len(self._series.winners) > 1:
            yield Paragraph(f"Series: {self._series.score(record.names)}", "accent")
        if record.rules.solo:
            yield Paragraph(" ".join(self._story))
        else:
            yield from map(Paragraph, self._story)
        if self._review:
            summary, *mistakes = describe_review(self._review)
            yield Paragraph(summary, "accent")
            yield from (Paragraph(mistake, "dim") for mistake in mistakes)
        elif self._reviewing:
            yield Paragraph("Reviewing your moves…", "dim")
        elif record.rules.solo and not self._puzzle:
            yield Paragraph("There is no review: this deck is too large to work out.", "dim")
        if self._simple and self._series:
            yield Paragraph("For real decisions, try Tactics or Party.", "good")
