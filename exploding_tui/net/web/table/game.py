"""One game, as one page follows it: the open prompt, and what each tap does to it."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing, suppress
from time import monotonic
from typing import NamedTuple, assert_never
from zlib import crc32

from exploding_tui.coach.consulting import consult
from exploding_tui.coach.executor import Executor
from exploding_tui.common.errors import BadInput
from exploding_tui.common.waiting import first_of
from exploding_tui.engine import Move
from exploding_tui.engine import events as ev
from exploding_tui.engine.events import Events
from exploding_tui.narration.recap import recap
from exploding_tui.net.client.remote import RemoteTable, Replaced
from exploding_tui.net.client.timed import Deadline, TimedTable
from exploding_tui.net.web.table.messages import Act
from exploding_tui.present.notes import Note
from exploding_tui.present.prompter import Prompter
from exploding_tui.present.prompts import Caution, Prompt
from exploding_tui.present.scene import goal
from exploding_tui.present.viewpoint import Viewpoint
from exploding_tui.protocol.moments import Moment, follow
from exploding_tui.protocol.room import Clocks
from exploding_tui.protocol.table import Ask, Stale
from exploding_tui.storage.settings import Settings

_OWN_MOVES = ev.Played | ev.Drew | ev.Noped | ev.Inserted | ev.Reordered
_SECONDS_TO_SEE_A_PROMPT, _SECONDS_TO_SEE_A_NOPE = 0.35, 0.8


class Seen(NamedTuple):
    """How far a page had followed before this connection."""

    game: int = 0
    version: int = 0
    had_answered: bool = False


class PageGame:
    def __init__(
        self, table: RemoteTable, settings: Settings, seen: Seen, changed: Callable[[Events], None]
    ) -> None:
        """`changed` is given the events that are worth an animation."""
        self.table = table
        self.viewpoint = Viewpoint(table.info, goal(table.info.rules))
        self.has_begun = False
        self.moves_made = 0
        self.aside: Note | None = None
        """A hint, or what was missed. It goes with the next move."""
        self._seen = seen if seen.game == table.game else Seen()
        self._changed = changed
        self._timed = TimedTable(table)
        self._prompter = Prompter(self.viewpoint, lambda: settings, self._answer)
        self._answers: asyncio.Queue[tuple[Ask, Move]] = asyncio.Queue()
        self._last_moved = monotonic()
        self._hinted: Ask | None = None

    @property
    def prompt(self) -> Prompt:
        return self._prompter.prompt

    @property
    def is_asked(self) -> bool:
        return self.prompt.ask in self._prompter.open_asks

    @property
    def asked(self) -> str:
        """A name for the open prompt, which is the same on any connection."""
        ask, prompt = self.prompt.ask, self.prompt
        words = repr((prompt.kind, prompt.headline, prompt.options))
        return f"{ask.id}.{crc32(words.encode(errors='replace'))}" if ask and self.is_asked else ""

    @property
    def seconds_of_caution(self) -> float:
        """For this long, a tap was more likely meant for the prompt before."""
        if self.prompt.kind == "nope" and self.viewpoint.scene.view.nopes:
            return _SECONDS_TO_SEE_A_NOPE
        return 0 if self.prompt.caution is Caution.NONE else _SECONDS_TO_SEE_A_PROMPT

    def deadline(self, clocks: Clocks) -> Deadline | None:
        """Someone who is not asked sees the time that the table allows."""
        if (ask := self.prompt.ask) and self.is_asked:
            own = self._timed.deadline
            return own if own and own.ask == ask.id else None
        view = self.viewpoint.scene.view
        seconds = clocks.nope if view.phase == "nope" else clocks.turn
        is_watching = self.prompt.kind == "out" and not view.over
        return Deadline(0, self._last_moved + seconds, seconds) if is_watching and seconds else None

    async def play(self) -> None:
        with suppress(Replaced):
            await first_of(self._follow(), self._send_answers())

    def act(self, act: Act) -> None:
        """Raises BadInput, saying why it does nothing."""
        if not act.asked or act.asked != self.asked:
            if act.card == "nope":
                raise BadInput("too late for that one: you keep your Nope")
            return
        prompter, number = self._prompter, act.numbers[0] if act.numbers else -1
        match act.verb:
            case "draw":
                prompter.draw()
            case "card" if act.card:
                prompter.choose_card(act.card)
            case "pair" | "triple":
                prompter.combo(act.verb, act.card)
            case "pass" | "rest":
                prompter.let_pass(resting=act.verb == "rest")
            case "slot":
                prompter.choose_slot(number)
            case "order":
                prompter.choose_order(act.numbers)
            case "option" if number in range(len(self.prompt.options)):
                prompter.choose_option(number)
            case "back" if prompter.can_back_out:
                prompter.back_out()
            case "card" | "option" | "back" | "hint":
                return
            case _:
                assert_never(act.verb)
        self.aside = None

    async def advise(self, coach: Executor) -> None:
        if not (ask := self.prompt.ask) or self._hinted == ask:
            return
        self._hinted, self.aside = ask, Note("Thinking…", "dim")
        self._changed(())
        moment = self.viewpoint.moment
        reply = await consult(coach, self.table.info, moment.views[ask.seat], moment.logs[ask.seat])
        self._hinted = None
        if self.prompt.ask == ask:
            self.aside = Note(reply.text, "accent" if reply.helps else "bad")
            self._changed(())

    def _answer(self, ask: Ask, move: Move) -> None:
        self.moves_made += self.prompt.kind != "nope"
        self._answers.put_nowait((ask, move))

    async def _send_answers(self) -> None:
        while True:
            ask, move = await self._answers.get()
            with suppress(Stale):  # the update that withdrew it is on its way
                await self.table.answer(ask.id, move)

    async def _follow(self) -> None:
        async with aclosing(follow(self._timed)) as moments:
            async for moment in moments:
                if isinstance(moment, Moment):
                    self._see(moment)

    def _see(self, moment: Moment) -> None:
        unanswered = self.prompt.ask if self.has_begun and self.is_asked else None
        self._prompter.see(moment)
        you = self.viewpoint.viewer
        news = moment.news(you)
        if news:
            self._last_moved = monotonic()
        if not self.has_begun:
            self.has_begun, self.aside = True, self._meanwhile(news[self._seen.version :])
            news = ()
        elif unanswered and unanswered not in moment.asks:
            by_a_bot = self._own_moves(news)
            self.aside = Note(f"A bot moved for you. {by_a_bot[0]}", "accent") if by_a_bot else None
        self._changed(() if self._timed.is_behind else news)

    def _meanwhile(self, missed: Events) -> Note | None:
        if not (told := recap(missed, self.viewpoint.narrator)):
            return None
        if not self._seen.game:
            return Note(f"So far: {told}", "accent")
        by_a_bot = self._own_moves(missed)[self._seen.had_answered :]
        stood_in = f" A bot moved for you: {by_a_bot[-1]}" if by_a_bot else ""
        return Note(f"While you were away: {told}{stood_in}", "accent")

    def _own_moves(self, events: Events) -> list[str]:
        narrator = self.viewpoint.narrator
        own = (e for e in events if e.seat == narrator.you and isinstance(e, _OWN_MOVES))
        return list(filter(None, map(narrator.tell, own)))
