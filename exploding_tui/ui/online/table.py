"""The table over a network: the local one, with company, clocks and a connection to lose."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.message import Message

from exploding_tui.engine import events as ev
from exploding_tui.narration.recap import recap
from exploding_tui.narration.room import claim_is_pending
from exploding_tui.net.client.hearing import Line
from exploding_tui.net.client.remote import RemoteTable, Replaced
from exploding_tui.net.client.table_client import BackOnline, News
from exploding_tui.net.client.timed import TimedTable
from exploding_tui.play.series import Series
from exploding_tui.present.lobby import bets
from exploding_tui.present.lobby.people import can_skip_to_the_end
from exploding_tui.present.notes import Note
from exploding_tui.present.prompts import Prompt
from exploding_tui.present.scene import Scene
from exploding_tui.present.transcript import ChatLine
from exploding_tui.protocol import wire
from exploding_tui.protocol.moments import Moment
from exploding_tui.protocol.room import Person
from exploding_tui.ui.art.effects import Effect, stamp
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Alert, Shortcut
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.paragraph import Paragraph
from exploding_tui.ui.kit.sizes import is_narrow
from exploding_tui.ui.online.chat import ChatBox
from exploding_tui.ui.online.clocks import Countdown, Nudge
from exploding_tui.ui.online.page import OnlinePage
from exploding_tui.ui.online.state import OnlineState
from exploding_tui.ui.table.screen import TableScreen
from exploding_tui.ui.table.shortcuts import BEFORE_PASS, DRAW

_SECONDS_TO_SEE_A_NOPE = 0.8
"""Longer than it takes to stop a finger that was on its way to the round before."""
_SECONDS_TO_SEE_IT_IS_TOO_LATE = 1.0
"""An answer that was on its way when the ask was withdrawn must not land on the next prompt."""
_CHAT_CARRIED_OVER = 6
_NOPE_WHILE_TYPING = Shortcut("Nope", "tab")


class OnlineTableScreen(OnlinePage, TableScreen):
    DEFAULT_CSS = """
    OnlineTableScreen #strip { layer: effects; dock: bottom; margin-bottom: 1; }
    """

    class Heard(Message, bubble=False):
        def __init__(self, news: News, lines: Sequence[Line]) -> None:
            super().__init__()
            self.news, self.lines = news, lines

    def __init__(
        self,
        context: Context,
        table: RemoteTable,
        online: OnlineState,
        on_end: Callable[["OnlineTableScreen"], None],
    ) -> None:
        self._timed = TimedTable(table)
        winners, played = (room.winners, room.evening.played) if (room := online.room) else ((), 0)
        earlier = winners[len(winners) - played : table.game - 1]
        super().__init__(context, self._timed, Series(earlier))
        self.online, self.chat = online, ChatBox(online)
        self.chat.placeholder = "Say something to the table"
        self._remote, self._tell_the_lobby = table, on_end
        self._countdown, self._nudge = Countdown(), Nudge(self)
        self._is_catching_up = True
        self._earlier_chat = [line for line in online.lines if line.speaker][-_CHAT_CARRIED_OVER:]

    @property
    def scene(self) -> Scene:
        scene = super().scene
        rivals = (
            rival.played_by(self._person(rival.seat)).reacting(
                self.online.reactions.get(rival.name)
            )
            for rival in scene.rivals
        )
        return scene._replace(rivals=tuple(rivals))

    def body(self) -> ComposeResult:
        yield from super().body()
        yield VerticalGroup(self._countdown, self.chat, id="strip")

    def alert(self) -> Alert | None:
        if self.online.offline:
            return None  # the lobby says so
        if self._is_stood_in:
            how = f"{self.online_keys.take_back} takes"
            return Alert(f"A bot is playing for you: {how} your seat back.")
        if self.online.room and self.online.room.asking_for:
            return Alert(claim_is_pending(self.online.room.asking_for))
        if self.prompt.ask and not self.is_active:
            what = "NOPE?" if self.prompt.kind == "nope" else "YOUR MOVE"
            how = f"{self.context.keys['back']} goes"
            return Alert(f"{what}  {how} back to the table.")
        return None

    def shortcuts(self) -> Iterable[Shortcut]:
        if self.prompt.kind == "wait":
            yield from BEFORE_PASS
        if self._is_stood_in:
            yield Shortcut("Take my seat back", self.online_keys.take_back)
        if self._can_skip_to_the_end:
            yield Shortcut("Result", "select")
        if bets.survivors(self._viewpoint):
            yield Shortcut("Back one", self.online_keys.back_one)
            yield Shortcut("Call", self.online_keys.call)
        own = [] if self.prompt.kind in ("wait", "out") else list(super().shortcuts())
        yield from (shortcut for shortcut in own if shortcut.key != "log")
        yield from [Shortcut("Chat", self.online_keys.chat)] if own else self.company_shortcuts()
        yield Shortcut("Log", "log")

    def all_shortcuts(self) -> Iterable[Shortcut]:
        if self.chat.is_open:
            yield DRAW.blank()
            yield _NOPE_WHILE_TYPING if self._can_nope else _NOPE_WHILE_TYPING.blank()
        yield from super().all_shortcuts()

    def explanation(self) -> Iterable[Paragraph]:
        keys = self.online_keys
        yield Paragraph("With friends", "heading")
        yield Paragraph(
            "Everyone is asked about every play, so an answer gives nothing away. Nobody sees "
            "who has passed, and the first Nope wins. The game does not pause."
        )
        yield Paragraph("Chat.", lead=keys.chat)
        yield Paragraph("Nope while you type. Your line is kept.", lead=_NOPE_WHILE_TYPING.key)
        yield Paragraph("People: claim a seat, or as the owner give one away.", lead=keys.people)
        yield Paragraph("Take your seat back from a bot.", lead=keys.take_back)
        yield Paragraph("Once you are out, back someone to win.", lead=keys.back_one)
        yield Paragraph("Once you are out, call the next to explode.", lead=keys.call)
        yield self.reactions_explained()
        yield from (Paragraph(), *TableScreen.explanation(self))

    def shows_the_face_of(self, name: str) -> bool:
        return any(rival.name == name for rival in self._viewpoint.scene.rivals)

    def show_body(self) -> None:
        self._timed.info = self._remote.info
        self.chat.display = self.chat.is_open
        super().show_body()
        ask, deadline = self.prompt.ask, self._timed.deadline
        timed = ask and deadline and deadline.ask == ask.id and not self.online.offline
        self._countdown.count_to(deadline if timed else None)
        covered = sum(strip.display for strip in (self._countdown, self.chat))
        self._area.notes.styles.padding = (0, 0, covered if is_narrow(self) else 0, 0)
        self._nudge.wanted(ask is not None and not (timed and self.prompt.kind == "nope"))
        self.show_alerts()
        if (room := self.online.room) and (placed := bets.bets_so_far(room, self._viewpoint)):
            self._area.say(Note(placed, "good"))

    async def get_ready_for_input(self) -> None:
        self._nudge.saw_input()
        await super().get_ready_for_input()

    def on_unmount(self) -> None:
        self._nudge.wanted(False)

    def action_back(self) -> None:
        if self.prompt.kind == "choice":
            super().action_back()
        else:
            self.ask_to_leave()

    @on(events.Key)
    def _take_the_seat_back(self, event: events.Key) -> None:
        if event.key == self.online_keys.take_back and self._is_stood_in and not self.chat.is_open:
            self.send(wire.Reclaim())

    @on(events.Key)
    def _offer_a_bet(self, event: events.Key) -> None:
        keys, survivors = self.online_keys, bets.survivors(self._viewpoint)
        if event.key in (keys.back_one, keys.call) and survivors and not self.chat.is_open:
            backs = event.key == keys.back_one
            bet = wire.Back if backs else wire.Call
            offers = [
                requests.Offer(name, partial(self.send, bet(name)), str(number % 10))
                for number, name in enumerate(survivors, 1)
            ]
            question = "Who will win?" if backs else "Who explodes next?"
            self.post_message(requests.AskToChoose(question, bets.stakes(self._viewpoint), offers))

    @on(events.Key)
    def _nope_while_typing(self, event: events.Key) -> None:
        if event.key == _NOPE_WHILE_TYPING.key and self.chat.is_open:
            event.stop()
            if self._can_nope:
                self.action_play("nope")

    @on(Heard)
    def _heard(self, heard: Heard) -> None:
        self._is_catching_up = self._is_catching_up or isinstance(heard.news, BackOnline)
        for speaker, text in heard.lines:
            if speaker:
                self._viewpoint.add_to_chat(ChatLine(speaker, text))
            else:
                self._viewpoint.add_to_log(text)
        self.update()

    @property
    def _can_nope(self) -> bool:
        return self.prompt.kind == "nope" and "nope" in self._viewpoint.scene.view.hand

    @property
    def _is_stood_in(self) -> bool:
        me = self._person(self._info.you) if self._info.you else None
        return bool(me and me.stood_in and self._viewpoint.living)

    @property
    def _can_skip_to_the_end(self) -> bool:
        return bool(self.online.room and can_skip_to_the_end(self.online.room, self._viewpoint))

    def _person(self, seat: int) -> Person | None:
        return self.online.room.person(self._info.names[seat - 1]) if self.online.room else None

    def _open(self, prompt: Prompt) -> None:
        is_first = self._opened is None
        super()._open(prompt)
        if prompt.kind == "nope" and self._viewpoint.scene.view.nopes:
            self.context.guard.arm(_SECONDS_TO_SEE_A_NOPE)
        elif is_first:
            self.context.guard.arm()  # the key may have been meant for the lobby
        self.BACK = "Back" if prompt.kind == "choice" else "Leave"

    def _focus_prompt(self) -> None:
        self.set_focus(self.chat if self.chat.is_open else self._area.picker, scroll_visible=False)

    def _see(self, moment: Moment) -> None:
        when = "So far" if self._opened is None else "While you were away"
        if self._opened and any(ask not in moment.asks for ask in self._prompter.open_asks):
            self.context.guard.arm(_SECONDS_TO_SEE_IT_IS_TOO_LATE)
        is_first = self._opened is None
        super()._see(moment)
        if is_first and self._earlier_chat:
            for speaker, text in self._earlier_chat:
                self._viewpoint.add_to_chat(ChatLine(speaker or "", text))
            self.update()
        missed = moment.news(self._viewpoint.viewer) if self._is_catching_up else ()
        self._is_catching_up = False
        if told := recap(missed, self._viewpoint.narrator):
            self._area.say(Note(f"{when}: {told}", "accent"))

    def _effects(self, moment: Moment) -> Iterator[Effect]:
        if self._is_catching_up or self._timed.is_behind:
            return
        nopes = [event for event in moment.news(None) if isinstance(event, ev.Noped)]
        if nopes and self.context.animated and self.is_active:
            yield stamp(self._viewpoint.narrator.tell(nopes[-1]) or "", self.size)
        yield from super()._effects(moment)

    def _skip_to_the_end(self) -> None:
        if self._can_skip_to_the_end:
            self._table.hurry(to_the_end=True)

    async def _play(self) -> None:
        with suppress(Replaced):
            await self._presenter.run()
            await self._uncovered.until(lambda: self.is_active)
        self._tell_the_lobby(self)
