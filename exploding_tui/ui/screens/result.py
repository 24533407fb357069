"""The end of a game: who won, the story behind it, and the way to the next one."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Vertical

from exploding_tui.coach.reviews import usual_seat
from exploding_tui.engine import make_rules
from exploding_tui.engine.record import Record
from exploding_tui.narration.faces import Mood, faces_at, seats_of
from exploding_tui.narration.standings import standings
from exploding_tui.narration.story import winner_of
from exploding_tui.play.kinds import kind_of
from exploding_tui.play.series import Series
from exploding_tui.play.weak_spots import note_lessons
from exploding_tui.present.hindsight import Hindsight
from exploding_tui.protocol.room import Person
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.paragraph import Paragraph, paragraphs
from exploding_tui.ui.kit.posters import Outcome, OutcomePoster
from exploding_tui.ui.screens.charts import ReviewChart, Timeline
from exploding_tui.ui.screens.reading import ReaderPage


def with_face(
    outcome: Outcome,
    record: Record,
    winner: int | None,
    context: Context,
    people: Sequence[Person] = (),
) -> Outcome:
    """The winner's, or the loser's in a solo game. A remote person has one only among `people`."""
    at, settings = (winner or 1) - 1, context.settings
    worn = {person.name: person.portrait for person in people}
    seats = [
        replace(seat, portrait=worn.get(seat.name, seat.portrait))
        for seat in seats_of(record, settings.portrait)
    ]
    is_known = seats[at].bot or seats[at].portrait or not record.seats[at].remote
    face = faces_at(seats)[at] if is_known else None
    mood: Mood = "winning" if winner else "exploding"
    return outcome._replace(ascii_only=settings.ascii, face=face, mood=mood)


class ResultScreen(ReaderPage):
    DEFAULT_CSS = """
    ResultScreen Reader { margin-top: 1; }
    /* Beside a timeline, only a tall screen has room for the chart. */
    ResultScreen ReviewChart, ResultScreen.-rivals ReviewChart.-wanted { display: none; }
    ResultScreen ReviewChart.-wanted { display: block; }
    ResultScreen.-rivals.-tall ReviewChart.-wanted { display: block; }
    ResultScreen.-rivals.-tall ReviewChart { height: 7; }
    """
    HELP = (
        "The story tells what nobody could see during the game. After a game with rivals, each "
        "line is one player's turns.\n"
        "Each bar is your chance of winning before a move: exact in most solo games, and an "
        "estimate with rivals. A mistake is marked ▲, and its cost is the fall in that chance "
        "against the best move. Accuracy scores your decisions, out of 100. In the review you "
        "can try each mistake again."
    )
    BINDINGS = [
        bind("select", "again"),
        bind_fixed("w", "watch"),
        bind_fixed("r", "review"),
        bind_fixed("t", "try('tactics')"),
        bind_fixed("p", "try('party')"),
    ]

    def __init__(
        self, context: Context, record: Record, series: Series | None, people: Sequence[Person]
    ) -> None:
        """Without a series, it lies over the page that asked for it."""
        super().__init__(context)
        self._record = record
        self._series = series
        self._people = people
        self._kind = kind_of(record)
        is_local = not any(seat.remote for seat in record.seats)
        self._rematch = self._kind.rematch(record) if series and is_local else None
        self._winner = winner_of(record)
        self._hindsight = Hindsight(record, context.executor, self.update)
        self._simple = record.label in ("roulette", "defuse")
        has_review = record.people or record.rules.solo
        self._seat = usual_seat(record) if has_review else None
        """Whose review shows here. Any seat's is a key away."""
        self._poster, self._chart = OutcomePoster(), ReviewChart()
        self.set_class(not record.rules.solo, "-rivals")
        self.BACK = "Back" if series is None else self._kind.result_exit.label

    def body(self) -> ComposeResult:
        yield self._poster
        timeline = [] if self._record.rules.solo else [Timeline(standings(self._record))]
        yield Vertical(*timeline, self._chart, self.reader, id="body", classes="-column")

    def heading(self) -> Title:
        return Title(*self._kind.result_heading(self._record))

    def shortcuts(self) -> Iterable[Shortcut]:
        if self._rematch:
            yield Shortcut(self._kind.rematch_label(self._record), "select")
        if not self._simple:
            yield Shortcut("Review", "r")
        if self._series:
            yield Shortcut("Replay", "w")
        if self._simple and self._series:
            yield Shortcut("Tactics", "t")
            yield Shortcut("Party", "p")
        yield from super().shortcuts()

    def show_body(self) -> None:
        super().show_body()
        outcome, record = self._outcome(), self._record
        self._poster.show(with_face(outcome, record, self._winner, self.context, self._people))
        if self._seat:
            self._chart.show(self._hindsight.reviews.get(self._seat))
        self._chart.set_class(bool(self._seat and self._hindsight.expects(self._seat)), "-wanted")

    def on_mount(self) -> None:
        self.context.guard.arm()
        self.work(self._look_back)

    async def _look_back(self) -> None:
        await self._hindsight.work_out(self._seat)
        if self._seat and (review := self._hindsight.reviews.get(self._seat)):
            note_lessons(self.context.store, self._record, review)

    def action_again(self) -> None:
        if self._rematch and self.context.guard.allows():
            self.post_message(requests.Begin(self._rematch, self._series))

    def action_back(self) -> None:
        if self._series:
            self.post_message(requests.Open(self._kind.result_exit.place))
        else:
            super().action_back()

    def action_watch(self) -> None:
        if self._series:
            self.post_message(requests.Watch(self._record))

    def action_review(self) -> None:
        # At the table this key plays a Reverse, so it may come just too late.
        if not self._simple and self.context.guard.allows():
            self.post_message(requests.ShowReview(self._record, usual_seat(self._record)))

    def action_try(self, mode: str) -> None:
        if self._simple and self._series and self.context.guard.allows():
            self.post_message(requests.Deal(make_rules(mode)))

    def _outcome(self) -> Outcome:
        winner, narrator = self._winner, self._hindsight.narrator
        if winner is None:
            return Outcome("BOOM", False, f"{narrator.subject(1)} exploded.")
        headline = f"{narrator.does(winner, 'win')}!"
        if narrator.you == winner:
            last = (
                "You beat the pile." if self._record.rules.solo else "You are the last one alive."
            )
            return Outcome("YOU WIN", True, last)
        if self._record.people and winner not in self._record.people:
            return Outcome("BOOM", False, headline)
        return Outcome("WINNER", True, headline)

    def text(self) -> Iterator[Paragraph]:
        record = self._record
        if self._series and len(self._series.winners) > 1:
            yield Paragraph(f"Series: {self._series.score(record.names)}", "accent")
        if self._seat and not record.rules.solo:
            yield Paragraph(*self._hindsight.accuracy(self._seat))
        yield from paragraphs(self._hindsight.story(self._seat))
        if self._seat and record.rules.solo:
            yield from paragraphs(self._hindsight.verdict(self._seat))
        elif self._seat:
            yield from paragraphs(self._hindsight.mistakes(self._seat))
        if self._simple and self._series:
            yield Paragraph("For real decisions, try Tactics or Party.", "good")
