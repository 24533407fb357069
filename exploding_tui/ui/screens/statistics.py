"""Wins and streaks."""

from collections.abc import Iterator
from contextlib import suppress

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Digits

from exploding_tui.coach.expectation import Expectation
from exploding_tui.coach.odds import odds
from exploding_tui.coach.thinker import ThinkingFailed
from exploding_tui.common.errors import counted
from exploding_tui.host.lineup import today
from exploding_tui.narration.listing import display_label, solo_line
from exploding_tui.storage.statistics import Tally, statistics
from exploding_tui.ui.kit.bars import Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.paragraph import Paragraph
from exploding_tui.ui.screens.reading import ReaderPage

_WHAT_COUNTS = "Practice games, puzzles and games from a chosen seed do not count."


class StatisticsScreen(ReaderPage):
    HELP = (
        f"{_WHAT_COUNTS} Of each daily game, only the first attempt does, and its streak is "
        "of days won in a row. Lately shows a win as ● and a loss as ○. At a shared keyboard, "
        "the seat with your name is yours, or else the first person's."
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._stats = statistics(context.store.games.all(), today())
        self._expectation = Expectation(context.store.key_values, self._stats.solo_rules)
        self._expected: float | None = None

    def body(self) -> ComposeResult:
        overall = self._stats.overall
        figures = {
            "Games": overall.games,
            "Wins": overall.wins,
            "Streak": overall.streak,
            "Daily streak": self._stats.daily.streak,
        }
        tiles = [Digits(str(figure)) for figure in figures.values()]
        for tile, title in zip(tiles, figures, strict=True):
            tile.border_title = title
        yield Vertical(Horizontal(*tiles, id="tiles"), self.reader, id="body", classes="-column")

    def heading(self) -> Title:
        return Title("Statistics", counted(self._stats.overall.games, "game"))

    def on_mount(self) -> None:
        self.work(self._solve)

    async def _solve(self) -> None:
        with suppress(ThinkingFailed):
            for key, rules in self._expectation.unsolved():
                self._expectation.solved(
                    key, (await self.context.thinker.think(odds, rules)).win_chance
                )
            self._expected = self._expectation.wins
            self.update()

    def text(self) -> Iterator[Paragraph]:
        stats = self._stats
        if not stats.overall.games:
            yield Paragraph(f"Finish a game, and it will show here. {_WHAT_COUNTS}", "dim")
            return
        yield from (Paragraph("Overall", "heading"), _bar("All games", stats.overall))
        if stats.daily.games:
            yield _bar("Daily", stats.daily)
        recent = " ".join("●" if won else "○" for won in stats.recent[-24:])
        yield Paragraph(recent, lead="Lately")
        yield from (Paragraph(), Paragraph("By mode", "heading"))
        yield from (_bar(display_label(mode), tally) for mode, tally in stats.modes.items())
        if stats.rivals:
            yield from (Paragraph(), Paragraph("By rival", "heading"))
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
