"""The replay viewer."""

from collections.abc import Iterable
from contextlib import suppress

from textual import on
from textual.app import ComposeResult
from textual.timer import Timer

from exploding_tui.analysis.insight import Insight, insight_at, insights, onlooker
from exploding_tui.analysis.knowledge import percent
from exploding_tui.analysis.review import Review
from exploding_tui.coach.reviews import describe_mistake, review_game
from exploding_tui.coach.thinker import ThinkingFailed
from exploding_tui.engine.events import Events
from exploding_tui.engine.playback import Playback
from exploding_tui.engine.record import Record
from exploding_tui.narration.characters import TableTalk
from exploding_tui.narration.listing import display_label
from exploding_tui.protocol.messages import SeatInfo, Viewer
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.notes import Headline, Note
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.table.board import Board
from exploding_tui.ui.table.game_log import LogWanted
from exploding_tui.ui.table.hand import Held
from exploding_tui.ui.table.pages import whole_log
from exploding_tui.ui.table.prompt_area import Foot
from exploding_tui.ui.table.scene import Scene, SceneBuilder, goal

_SECONDS_A_STEP = 0.7
_STEPS_ON_SCREEN = 300
"""More than the tallest log can show."""
_QUICK_MOVES = 60
"""So few that inference over them need not wait for the thinker."""


class ReplayScreen(Page):
    BACK = "Back"
    HELP = (
        "Step through the game, or let it play. See it as one seat did, or with every card face "
        "up. Home and End jump to the deal and to the last move."
    )
    BINDINGS = [
        bind("left", "step(-1)"),
        bind("right", "step(1)"),
        bind_fixed("home", "to_the_start"),
        bind_fixed("end", "to_the_end"),
        bind("pass", "autoplay"),
        bind("log", "log"),
        bind_fixed("v", "next_viewer"),
        bind_fixed("r", "review"),
    ]

    def __init__(self, context: Context, record: Record) -> None:
        super().__init__(context)
        self._record = record
        self._playback = Playback(record)
        end = self._playback.view(self._playback.last, None)
        self._finished = end.over
        self._board = Board(end.rules, record.rules.players, Foot(), shows_hands=True)
        self._timer: Timer | None = None
        self._review: Review | None = None
        self._insights: dict[int, list[Insight]] = {}
        self._thinking = False
        self.moment = 0
        self.viewer: Viewer = next(iter(record.people), None)
        """None has every card face up."""
        self._seats = [SeatInfo(seat.name, seat.bot) for seat in record.seats]
        talk = TableTalk(record.seats, record.bot_seed)
        talk.hear(self._playback.all_events(self._playback.last))
        self._remarks = talk.since(0)

    def body(self) -> ComposeResult:
        yield self._board

    def heading(self) -> Title:
        progress = f"move {self.moment} of {self._playback.last}"
        return Title(f"Replay · {display_label(self._record.label)}", progress)

    def shortcuts(self) -> Iterable[Shortcut]:
        yield from (Shortcut("Prev", "left"), Shortcut("Next", "right"))
        yield from (Shortcut("Pause" if self._timer else "Play", "pass"), Shortcut("View", "v"))
        if self._finished:
            yield Shortcut("Review", "r")
        yield Shortcut("Log", "log")

    def further_shortcuts(self) -> Iterable[Shortcut]:
        return Shortcut("First", "home"), Shortcut("Last", "end")

    def show_body(self) -> None:
        board, scene = self._board, self._scene()
        seat = self.viewer or scene.view.turn
        name = self._record.names[seat - 1]
        whose = "Your" if name == "You" else f"{name}'s"
        board.show(scene, meter=self.viewer is not None)
        if self.viewer:
            board.foot.hand.show(Held(scene.view.hand))
            board.foot.headline.show(Headline(f"{whose} view of the table.", "REPLAY"))
        else:
            board.foot.hand.show(Held(self._playback.all_cards(self.moment)[1][seat - 1]))
            board.foot.headline.show(Headline(f"Every card is face up. {whose} hand:", "REPLAY"))
        board.foot.notes.show(tuple(self._commentary()))

    def on_mount(self) -> None:
        self._start_thinking()

    def on_screen_suspend(self) -> None:
        self._pause()

    def action_step(self, by: int) -> None:
        self.moment = self._playback.step(self.moment, by)
        self._pause()

    def action_to_the_start(self) -> None:
        self.action_step(-self._playback.last)

    def action_to_the_end(self) -> None:
        self.action_step(self._playback.last)

    def action_autoplay(self) -> None:
        if self._timer:
            self._pause()
            return
        self.moment %= self._playback.last or 1
        self._timer = self.set_interval(_SECONDS_A_STEP, self._play_on)
        self._play_on()

    def action_next_viewer(self) -> None:
        viewers = [None, *range(1, len(self._seats) + 1)]
        self.viewer = viewers[viewers.index(self.viewer) - 1]
        self._start_thinking()
        self.update()

    def action_review(self) -> None:
        if self._finished:
            self.post_message(requests.ShowResult(self._record))

    @on(LogWanted)
    def action_log(self) -> None:
        scene = self._scene(steps_told=self._playback.last)
        self.post_message(requests.Read("Log", whole_log(scene), from_the_end=True))

    def _play_on(self) -> None:
        self.moment = self._playback.step(self.moment, 1)
        if self.moment == self._playback.last:
            self._pause()
        self.update()

    def _pause(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None
        self.update()

    async def _think(self) -> None:
        """Work out each seat that is looked through, then the review."""
        with suppress(ThinkingFailed):
            thinker, record = self.context.thinker, self._record
            while (seat := 1 if record.rules.solo else self.viewer) and seat not in self._insights:
                self._insights[seat] = await thinker.think(insights, record, seat)
                self.update()
            if self._finished and record.rules.solo and not self._review:
                self._review = await thinker.think(review_game, record)
                self.update()
        self._thinking = False

    def _start_thinking(self) -> None:
        # Work in hand is left to finish: cancelling it would restart the thinker's process.
        if not self._thinking:
            self._thinking = True
            self.work(self._think)

    def _insight(self) -> Insight:
        """Late in a long game, the meter and the known cards wait for the thinker."""
        if self.viewer in self._insights:
            return self._insights[self.viewer][self.moment]
        if self.viewer and self.moment <= _QUICK_MOVES:
            return insight_at(self._playback, self.moment, self.viewer)
        return Insight()

    def _log(self, moment: int) -> Events:
        playback = self._playback
        return playback.events(moment, self.viewer) if self.viewer else playback.all_events(moment)

    def _scene(self, steps_told: int = _STEPS_ON_SCREEN) -> Scene:
        playback, viewer = self._playback, self.viewer
        builder = SceneBuilder(self._seats, viewer, goal(self._record.rules))
        if self.moment > steps_told and (first := playback.step(self.moment, -steps_told)):
            builder.skip(self._log(first))
        for moment in (playback.step(self.moment, -1), self.moment):
            builder.mark_read()
            builder.tell(self._log(moment), self._remarks)
        view = onlooker(playback.view(self.moment, viewer))
        scene = builder.scene_with(self._insight(), view, self._log(self.moment))
        if viewer:
            return scene
        pile, hands = playback.all_cards(self.moment)
        rivals = tuple(rival._replace(known=hands[rival.seat - 1]) for rival in scene.rivals)
        return scene._replace(known_pile=pile, rivals=rivals)

    def _commentary(self) -> Iterable[Note]:
        if self._review and self.moment < len(self._review.moves):
            move = self._review.moves[self.moment]
            about = "" if self._review.exact else "about "
            yield Note(f"Chance to win from here: {about}{percent(move.chance, 1)}.")
            if move.cost:
                yield Note(describe_mistake(move, self._review.exact), "bad")
