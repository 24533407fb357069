"""The replay viewer."""

from collections.abc import Iterable
from contextlib import suppress

from textual.app import ComposeResult
from textual.timer import Timer

from exploding_tui.analysis.knowledge import percent
from exploding_tui.analysis.review import Review
from exploding_tui.coach.reviews import describe_mistake, review_game
from exploding_tui.coach.thinker import ThinkingFailed
from exploding_tui.engine.playback import Playback
from exploding_tui.engine.record import Record
from exploding_tui.narration.listing import display_label
from exploding_tui.ui.kit.bars import KeyHint, Title
from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.notes import Headline, Note
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.screens.reading import ReadingScreen
from exploding_tui.ui.screens.result import ResultScreen
from exploding_tui.ui.table.board import Board
from exploding_tui.ui.table.hand import Held
from exploding_tui.ui.table.pages import whole_log
from exploding_tui.ui.table.scene import Lens, Scene, goal

_SECONDS_A_STEP = 0.7
_FAR = 10**6


class ReplayScreen(Page):
    BACK = "Back"
    HELP = (
        "Step through the game, or let it play. See it as one seat did, or with every card face "
        "up. Home and End jump to the deal and to the last move."
    )
    BINDINGS = [
        bind("left", "step(-1)"),
        bind("right", "step(1)"),
        bind_fixed("home", f"step({-_FAR})"),
        bind_fixed("end", f"step({_FAR})"),
        bind("pass", "autoplay"),
        bind("log", "log"),
        bind_fixed("v", "eyes"),
        bind_fixed("r", "review"),
    ]

    def __init__(self, record: Record) -> None:
        super().__init__()
        self._record = record
        self._playback = Playback(record)
        end = self._playback.view(self._playback.last, None)
        self._finished = end.over
        self._board = Board(end.rules, record.rules.players, shows_hands=True)
        self._timer: Timer | None = None
        self._review: Review | None = None
        self.moment = 0
        self.eyes = next(iter(record.people), 0)
        """A seat, or 0 for every card face up."""

    def body(self) -> ComposeResult:
        yield self._board

    def heading(self) -> Title:
        progress = f"move {self.moment} of {self._playback.last}"
        return Title(f"Replay · {display_label(self._record.label)}", progress)

    def key_hints(self) -> Iterable[KeyHint]:
        yield self.hint("left", "Prev", "step(-1)")
        yield self.hint("right", "Next", "step(1)")
        yield self.hint("pass", "Pause" if self._timer else "Play", "autoplay")
        yield KeyHint("v", "View", "eyes")
        if self._finished:
            yield KeyHint("r", "Review", "review")
        yield self.hint("log", "Log")

    def show_body(self) -> None:
        board, scene = self._board, self._scene()
        seat = self.eyes or scene.view.turn
        name = self._record.names[seat - 1]
        whose = "Your" if name == "You" else f"{name}'s"
        board.show(scene)
        if self.eyes:
            board.hand.show(Held(scene.view.hand))
            board.headline.show(Headline(f"{whose} view of the table.", "REPLAY"))
        else:
            board.hand.show(Held(self._playback.all_cards(self.moment)[1][seat - 1]))
            board.headline.show(Headline(f"Every card is face up. {whose} hand:", "REPLAY"))
        board.notes.show(tuple(self._commentary()))

    def on_mount(self) -> None:
        if self._finished and self._record.rules.solo:
            self.work(self._fetch_review)

    def on_screen_suspend(self) -> None:
        self._pause()

    def action_step(self, by: int) -> None:
        self.moment = self._playback.step(self.moment, by)
        self._pause()

    def action_autoplay(self) -> None:
        if self._timer:
            self._pause()
            return
        self.moment %= self._playback.last or 1
        self._timer = self.set_interval(_SECONDS_A_STEP, self._play_on)
        self._play_on()

    def action_eyes(self) -> None:
        self.eyes = (self.eyes - 1) % (self._record.rules.players + 1)
        self.update()

    def action_review(self) -> None:
        if self._finished:
            self.app.push_screen(ResultScreen(self._record))

    def action_log(self) -> None:
        self.app.push_screen(ReadingScreen("Log", whole_log(self._scene()), True))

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

    async def _fetch_review(self) -> None:
        with suppress(ThinkingFailed):
            self._review = await self.app.thinker.think(review_game, self._record)
            self.update()

    def _scene(self) -> Scene:
        record, playback, seat = self._record, self._playback, self.eyes or None
        lens = Lens(record.seats, seat, record.bot_seed, goal(record.rules))
        scene = None
        for moment in (playback.step(self.moment, -1), self.moment):
            lens.mark_read()
            eyes = seat if seat in playback.view(moment, None).alive else None
            log = playback.events(moment, seat) if seat else playback.all_events(moment)
            view, events = playback.view(moment, eyes), playback.events(moment, eyes)
            scene = lens.scene(view, events, meter=bool(seat), log=log)
        assert scene
        if seat:
            return scene._replace(rivals=tuple(r for r in scene.rivals if r.seat != seat))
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
