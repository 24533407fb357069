"""Wins and streaks."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Digits

from exploding_tui.coach.executor import ExecutorFailed
from exploding_tui.coach.expectation import Expectation
from exploding_tui.coach.lessons import LESSONS
from exploding_tui.coach.odds import odds
from exploding_tui.coach.reviews import review_game, usual_seat
from exploding_tui.common.cycling import cycled
from exploding_tui.common.errors import counted
from exploding_tui.narration.listing import display_label, solo_line
from exploding_tui.play.daily import attendance
from exploding_tui.play.history import scorebook
from exploding_tui.play.progress import choose_idea
from exploding_tui.play.weak_spots import RECENT_GAMES, SHOWN, WeakSpots, note_lessons
from exploding_tui.storage.statistics import Tally
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind
from exploding_tui.ui.kit.paragraph import Paragraph
from exploding_tui.ui.screens.reading import ReaderPage

_WHAT_COUNTS = "Practice games, puzzles and games from a chosen seed do not count."
_TILES = ("Games", "Wins", "Streak", "Daily streak")


class StatisticsScreen(ReaderPage):
    DEFAULT_CSS = """
    StatisticsScreen #tiles { height: 5; margin: 0 2 1 0; }
    StatisticsScreen.-narrow #tiles { layout: grid; grid-size: 2; height: 10; }
    StatisticsScreen #tiles Digits {
        width: 1fr;
        text-align: center;
        color: $primary;
        border: round $foreground 30%;
        border-title-color: $foreground;
        border-subtitle-color: $foreground 60%;
    }
    """
    HELP = (
        f"{_WHAT_COUNTS} The Daily's streak is of days played in a row. Lately shows a win as ● "
        "and a loss as ○.\n"
        f"The lessons come from the reviews of your last {RECENT_GAMES} games. A lesson's digit "
        "opens puzzles that practise it.\n"
        "Once others have played at this keyboard, each name has a page, so a guest's loss does "
        "not end your streak. The page for the keyboard counts each game once: from the seat with "
        "your name, or else the first person's."
    )
    BINDINGS = [
        bind("left", "turn(-1)"),
        bind("right", "turn(1)"),
        *(Binding(str(n + 1), f"practise({n})") for n in range(SHOWN)),
    ]

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._owner = context.settings.name
        self._book = scorebook(context.store)
        self._names = self._book.tallies() if len(self._book.names) > 1 else {}
        self._days = attendance(context.store)
        self._weak_spots = WeakSpots(context.store)
        self._missed = self._weak_spots.most_missed()
        self._tiles = [Digits() for _ in _TILES]
        self._turn_to(self._owner if self._owner in self._names else None)

    def body(self) -> ComposeResult:
        for tile, title in zip(self._tiles, _TILES, strict=True):
            tile.border_title = title
        tiles = Horizontal(*self._tiles, id="tiles")
        yield Vertical(tiles, self.reader, id="body", classes="-column")

    def heading(self) -> Title:
        whose = f" · {self._person or 'this keyboard'}" if self._names else ""
        return Title(f"Statistics{whose}", counted(self._stats.overall.games, "game"))

    def shortcuts(self) -> Iterable[Shortcut]:
        if self._names:
            yield Shortcut("Name", "left", "right")
        for rank in range(1, len(self._missed) + 1):
            yield Shortcut("Practise", str(rank))
        yield from super().shortcuts()

    def action_turn(self, by: int) -> None:
        if self._names:
            self._turn_to(cycled([*self._names, None], self._person, by))
            self.update()
            self.work(self._solve)

    def _turn_to(self, person: str | None) -> None:
        self._person = person
        self._stats = self._book.statistics(person)
        self._expectation = Expectation(self.context.store.key_values, self._stats.solo_rules)
        self._expected: float | None = None
        overall = self._stats.overall
        figures = (overall.games, overall.wins, overall.streak, self._days.streak)
        for tile, figure in zip(self._tiles, figures, strict=True):
            tile.update(str(figure))

    def action_practise(self, index: int) -> None:
        if index < len(self._missed):
            choose_idea(self.context.store.key_values, LESSONS[self._missed[index][0]].idea)
            self.post_message(requests.Open("puzzles"))

    def on_mount(self) -> None:
        self.work(self._solve)
        self.work(self._review_the_rest, "lessons")

    async def _review_the_rest(self) -> None:
        """A game may have been left before its review came."""
        with suppress(ExecutorFailed):
            for record in self._weak_spots.unreviewed():
                review = await self.context.executor.run(review_game, record, usual_seat(record))
                note_lessons(self.context.store, record, review)
                self._missed = self._weak_spots.most_missed()
                self.update()

    async def _solve(self) -> None:
        expectation = self._expectation
        with suppress(ExecutorFailed):
            for key, rules in expectation.unsolved():
                expectation.solved(key, (await self.context.executor.run(odds, rules)).win_chance)
            if expectation is self._expectation:  # the page may have turned meanwhile
                self._expected = expectation.wins
                self.update()

    def text(self) -> Iterator[Paragraph]:
        stats = self._stats
        if stats.overall.games:
            yield from (Paragraph("Overall", "heading"), _bar("All games", stats.overall))
            if stats.daily.games:
                old = f"won {stats.daily.wins:,} of {stats.daily.games:,}"
                yield Paragraph(old, lead="Old Daily deals")
            recent = " ".join("●" if won else "○" for won in stats.recent[-24:])
            yield Paragraph(recent, lead="Lately")
        else:
            yield Paragraph(f"Finish a game, and it will show here. {_WHAT_COUNTS}", "dim")
        if self._days.days and self._person in (None, self._owner):
            yield Paragraph(str(self._days), lead="Daily played")
        if self._missed and self._person in (None, self._owner):
            yield from (Paragraph(), Paragraph("Lessons that you miss most", "heading"))
            for rank, (lesson, count) in enumerate(self._missed, 1):
                yield Paragraph(
                    f"{LESSONS[lesson].text}.", lead=f"{rank}: {counted(count, 'slip')}"
                )
        if self._names:
            yield from (Paragraph(), Paragraph("By name", "heading"))
            yield from (_bar(name, tally) for name, tally in self._names.items())
        if stats.modes:
            yield from (Paragraph(), Paragraph("By mode", "heading"))
            yield from (_bar(display_label(mode), tally) for mode, tally in stats.modes.items())
        if stats.rivals:
            yield from (Paragraph(), Paragraph("By the rivals' level", "heading"))
            yield from (_bar(rival, tally) for rival, tally in stats.rivals.items())
        if stats.solo.games:
            yield from (Paragraph(), Paragraph("Against perfect play", "heading"))
            if self._expected is None:
                yield Paragraph("Working it out…", "dim")
            else:
                yield Paragraph(solo_line(stats.solo, self._expected))


def _bar(name: str, tally: Tally) -> Paragraph:
    rate = tally.wins / tally.games
    wins = f"{tally.wins:,}\u00a0of\u00a0{tally.games:,}"
    streaks = f"streak\u00a0{tally.streak}, best\u00a0{tally.best_streak}"
    return Paragraph(f"{rate:.0%} · {wins} · {streaks}", lead=name, bar=rate)
