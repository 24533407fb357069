"""The replay viewer."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.timer import Timer

from exploding_tui.coach.executor import ExecutorFailed
from exploding_tui.coach.redeal import can_redeal
from exploding_tui.coach.reviews import review_game, usual_seat
from exploding_tui.common.portraits import Portrait
from exploding_tui.engine.record import Record
from exploding_tui.engine.replay import Playback, last_state
from exploding_tui.narration.faces import seats_of
from exploding_tui.narration.listing import display_label
from exploding_tui.narration.meter import insights
from exploding_tui.play.practice import take_over
from exploding_tui.present.replay import ReplayScenes, SeatMoments
from exploding_tui.protocol.table import Viewer
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.kit.sizes import is_touched
from exploding_tui.ui.table.board import Board
from exploding_tui.ui.table.game_log import LogWanted
from exploding_tui.ui.table.hand import Held
from exploding_tui.ui.table.layout import Company
from exploding_tui.ui.table.pages import all_charms, whole_log
from exploding_tui.ui.table.prompt_area import Foot


class ReplayBoard(Board):
    def __init__(self, record: Record, playback: Playback, portrait: Portrait) -> None:
        rules = playback.view(0, None).rules
        has_chat = any(seat.bot for seat in record.seats)
        company = Company(rules, rules.players, has_chat, "replay")
        company = company.with_racks(seats_of(record, portrait), range(1, rules.players + 1))
        super().__init__(company, Foot())
        self.scenes = ReplayScenes(record, playback, portrait)

    def show_moment(self, moment: int, viewer: Viewer, judged: SeatMoments) -> None:
        frame = self.scenes.frame(moment, viewer, judged)
        self.show(frame.scene)
        self.foot.hand.show(Held(frame.hand))
        self.foot.headline.show(frame.headline)
        self.foot.notes.show(frame.notes)


def offer_to_take_over(page: Page, record: Record, seat: int, moment: int) -> None:
    async def begin(afresh: bool) -> None:
        try:
            practice = await page.context.executor.run(take_over, record, seat, moment, afresh)
        except ExecutorFailed:
            page.post_message(requests.Warn("the practice game could not be dealt"))
        else:
            page.post_message(requests.Depart(requests.Begin(practice)))

    def offer(label: str, key: str, afresh: bool) -> requests.Offer:
        return requests.Offer(label, partial(page.work, partial(begin, afresh), "practice"), key)

    name = record.names[seat - 1]
    whose = "" if name == "You" or record.rules.solo else f" as {name}"
    others = any(not each.bot for number, each in enumerate(record.seats, 1) if number != seat)
    bots = " Bots play for the others." if others else ""
    about = f"You play on{whose}, as practice that counts in no statistics.{bots}"
    turn = last_state(record.up_to(moment)).turn_number
    offers = [offer("With the same deal", "s", afresh=False)]
    if can_redeal(record):
        offers.append(offer("With unseen cards dealt afresh", "a", afresh=True))
    page.post_message(requests.AskToChoose(f"Take over on turn {turn}?", about, offers))


_SECONDS_A_STEP = 0.7


class ReplayScreen(Page):
    DEFAULT_CSS = """
    ReplayScreen > KeyBar { height: auto; }
    """
    BACK = "Back"
    HELP = (
        "Step through the game, or let it play. See it as one seat did, or with every card face "
        "up. Home and End jump to the deal and to the last move.\n"
        "You can also jump between that seat's decisions, or only its mistakes. Each stop is just "
        "before the move.\n"
        "Take over to play on from there against bots, as practice. The same deal leaves every "
        "card where it was. A fresh one keeps all that the seat had seen, and deals the rest again."
    )
    BINDINGS = [
        bind("left", "step(-1)"),
        bind("right", "step(1)"),
        bind("up", "to_decision(-1)"),
        bind("down", "to_decision(1)"),
        bind_fixed("p", "to_mistake(-1)"),
        bind_fixed("n", "to_mistake(1)"),
        bind_fixed("home", "to_the_start"),
        bind_fixed("end", "to_the_end"),
        bind("pass", "autoplay"),
        bind("log", "log"),
        bind("charms", "charms"),
        bind_fixed("v", "next_viewer"),
        bind_fixed("r", "review"),
        bind_fixed("t", "take_over"),
    ]

    def __init__(
        self, context: Context, record: Record, seat: int | None = None, moment: int = 0
    ) -> None:
        super().__init__(context)
        self._record = record
        self._playback = playback = Playback(record)
        self._finished = playback.view(playback.last, None).over
        self._may_take_over = not context.guest or context.guest.may_play_alone
        self._board = ReplayBoard(record, playback, context.settings.portrait)
        self._timer: Timer | None = None
        self._seats = {n: SeatMoments(playback, n) for n in range(1, record.rules.players + 1)}
        self._thinking = False
        self.moment = moment
        self.viewer: Viewer = seat or (usual_seat(record) if record.people else None)
        """None has every card face up."""
        self._seat = self.viewer or usual_seat(record)
        """Whose moves are judged: the last seat that was looked through."""

    @property
    def _moments(self) -> SeatMoments:
        return self._seats[self._seat]

    def body(self) -> ComposeResult:
        yield self._board

    def heading(self) -> Title:
        now, last = (self._playback.view(at, None) for at in (self.moment, self._playback.last))
        progress = "the end" if now.over else f"turn {now.turn_number} of {last.turn_number}"
        return Title(f"Replay · {display_label(self._record.label)}", progress)

    def shortcuts(self) -> Iterable[Shortcut]:
        yield from (Shortcut("Step", "left", "right"), Shortcut("Decision", "up", "down"))
        if self._finished and is_touched(self):  # where a pair of keys would be two bare letters
            yield from (Shortcut("Prev mistake", "p"), Shortcut("Next mistake", "n"))
        elif self._finished:
            yield Shortcut("Mistake", "p", "n")
        yield from (Shortcut("Pause" if self._timer else "Play", "pass"), Shortcut("View", "v"))
        if self._finished:
            yield Shortcut("Review", "r")
        if self._may_take_over:
            yield Shortcut("Take over", "t")
        yield Shortcut("Log", "log")
        if self._record.rules.has_charms:
            yield Shortcut("Charms", "charms")

    def further_shortcuts(self) -> Iterable[Shortcut]:
        if is_touched(self):
            return Shortcut("First", "home"), Shortcut("Last", "end")
        return [Shortcut("Ends", "home", "end")]

    def show_body(self) -> None:
        self._board.show_moment(self.moment, self.viewer, self._moments)

    def on_mount(self) -> None:
        self._start_thinking()

    def on_screen_suspend(self) -> None:
        self._pause()

    def turn_to(self, seat: int, moment: int) -> None:
        self.viewer = self._seat = seat
        self.moment = moment
        self._start_thinking()
        self.update()

    def action_step(self, by: int) -> None:
        self.moment = self._playback.step(self.moment, by)
        self._pause()

    def action_to_the_start(self) -> None:
        self.action_step(-self._playback.last)

    def action_to_the_end(self) -> None:
        self.action_step(self._playback.last)

    def action_to_decision(self, by: int) -> None:
        self._jump(self._moments.decisions, by, "decision")

    def action_to_mistake(self, by: int) -> None:
        if self._moments.reviewed:
            self._jump(self._moments.mistakes, by, "mistake")
        elif self._finished:
            self._say("The review is not ready yet.")

    def action_autoplay(self) -> None:
        if self._timer:
            self._pause()
            return
        self.moment %= self._playback.last or 1
        self._timer = self.set_interval(_SECONDS_A_STEP, self._play_on)
        self._play_on()

    def action_next_viewer(self) -> None:
        viewers = [None, *self._seats]
        self.viewer = viewers[viewers.index(self.viewer) - 1]
        self._seat = self.viewer or self._seat
        self._start_thinking()
        self.update()

    def action_review(self) -> None:
        if self._finished:
            self.post_message(requests.ShowReview(self._record, self._seat, self.turn_to))

    def action_take_over(self) -> None:
        if self._may_take_over:
            offer_to_take_over(self, self._record, self._seat, self._moments.playable(self.moment))

    @on(LogWanted)
    def action_log(self) -> None:
        scene = self._board.scenes.scene(self.moment, self.viewer, steps_told=self._playback.last)
        self.post_message(requests.Read("Log", whole_log(scene), from_the_end=True))

    def action_charms(self) -> None:
        if page := tuple(all_charms(self._board.scenes.scene(self.moment, self.viewer))):
            self.post_message(requests.Read("Charms", page))

    def _jump(self, moments: list[int], by: int, what: str) -> None:
        found = self._moments.neighbour(moments, self.moment, by)
        if found is None:
            self._say(f"No {'later' if by > 0 else 'earlier'} {what}.")
        else:
            self.moment = found
        self._pause()

    def _say(self, text: str) -> None:
        self.app.clear_notifications()
        self.notify(text, timeout=2, markup=False)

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
        """Work out each seat that is looked through, then its review."""
        think, record = self.context.executor.run, self._record
        known = self._board.scenes.insights
        with suppress(ExecutorFailed):
            while True:
                seat, moments = self._seat, self._moments
                if seat not in known:
                    known[seat] = await think(insights, record, seat)
                elif self._finished and not moments.reviewed:
                    moments.review = await think(review_game, record, seat)
                    moments.reviewed = True
                else:
                    break
                self.update()
        self._thinking = False

    def _start_thinking(self) -> None:
        # Work in hand is left to finish: cancelling it would restart the coach's process.
        if not self._thinking:
            self._thinking = True
            self.work(self._think)
