"""The plain interface's client of a `Table`."""

import asyncio
from collections.abc import Iterable
from contextlib import aclosing, suppress

import click

from exploding_tui.cli.plain import words
from exploding_tui.cli.plain.keyboard import Keyboard, read_move, spelled_out
from exploding_tui.coach.consulting import consult
from exploding_tui.coach.executor import Executor
from exploding_tui.common.errors import BadInput, sentence
from exploding_tui.common.text import folded
from exploding_tui.common.waiting import Waiter, first_of
from exploding_tui.engine import Move
from exploding_tui.engine.moves import NOPE, PASS
from exploding_tui.engine.record import Record
from exploding_tui.narration.narrator import Narrator
from exploding_tui.play.kinds import kind_of
from exploding_tui.present.charms import racks_at
from exploding_tui.present.prompts import to_move
from exploding_tui.present.viewpoint import Viewpoint
from exploding_tui.protocol.moments import NOTHING_YET, Moment, follow
from exploding_tui.protocol.table import Ask, Finished, Stale, Table
from exploding_tui.storage.settings import Settings

_SECONDS_FOR_A_LATE_NOPE = 0.7


class Left(Exception):
    """The player typed q, or the input ended."""


class LineClient:
    """It prints the game, and answers each ask with what `_choose` gives."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._narrator = Narrator(table.info.names, table.info.you, table.info.rules)
        self._moment = NOTHING_YET
        self._waiter = Waiter()

    async def play(self) -> Record:
        """To the end of the game. Raises Left if the player goes first."""
        click.echo("\n".join(words.introduction(self._table.info)))
        return await first_of(self._follow(), self._answer_each_ask())

    async def _follow(self) -> Record:
        async with aclosing(follow(self._table)) as moments:
            while not isinstance(moment := await anext(moments), Finished):
                is_first = self._moment is NOTHING_YET
                for line in (*(self._charms(moment) if is_first else ()), *self._news(moment)):
                    click.echo(line)
                self._moment = moment
                self._waiter.wake()
        return moment.record

    def _charms(self, moment: Moment) -> Iterable[str]:
        racks = racks_at(self._table.info.seats, moment.public)
        return words.charms_in_full(racks, self._narrator)

    def _news(self, moment: Moment) -> Iterable[str]:
        return words.news(moment, self._narrator)

    async def _answer_each_ask(self) -> Record:
        while True:
            await self._waiter.until(lambda: self._moment.asks)
            ask = self._moment.asks[0]
            await first_of(self._answer(ask), self._closing_of(ask))
            await self._closing_of(ask)

    async def _closing_of(self, ask: Ask) -> None:
        await self._waiter.until(lambda: ask not in self._moment.asks)

    async def _answer(self, ask: Ask) -> None:
        move = await self._choose(ask)
        with suppress(Stale):
            await self._table.answer(ask.id, move)

    async def _choose(self, ask: Ask) -> Move:
        raise NotImplementedError


class PlainClient(LineClient):
    def __init__(
        self, table: Table, keyboard: Keyboard, settings: Settings, executor: Executor
    ) -> None:
        super().__init__(table)
        self._keyboard = keyboard
        self._settings = settings
        self._executor = executor
        self._viewpoint = Viewpoint(table.info, opening="")
        self._unanswered: Ask | None = None
        keyboard.list_charms = self._list_charms

    def _list_charms(self) -> None:
        lines = () if self._moment is NOTHING_YET else self._charms(self._moment)
        click.echo("\n".join(lines) or "Nobody has any charms.")

    async def _choose(self, ask: Ask) -> Move:
        if ask.legal == (PASS,) and not self._table.info.networked:
            return PASS
        overtaken = self._unanswered and self._unanswered.id != ask.id
        now = asyncio.get_running_loop().time
        too_soon = now() + _SECONDS_FOR_A_LATE_NOPE if overtaken else now()
        self._unanswered = ask
        self._put_the_question(ask)
        while (move := await self._typed_move(ask)) == NOPE and now() < too_soon:
            click.echo("That Nope came too late for the last play. Type nope again for this one.")
        self._unanswered = None
        return move

    def _put_the_question(self, ask: Ask) -> None:
        viewpoint = self._viewpoint
        viewpoint.see(self._moment)
        viewpoint.turn_to(ask.seat)
        scene = viewpoint.scene if self._settings.meter else viewpoint.scene.without_the_meter()
        click.echo(words.situation(scene))
        if scene.view.phase == "turn" and scene.view.rules.has_charms:
            click.echo(words.charms_in_brief(scene.racks, scene.view.alive, self._narrator))
        name = "" if self._narrator.is_you(ask.seat) else f"{self._narrator.subject(ask.seat)}: "
        limit = "" if ask.seconds is None else f" You have {ask.seconds:g} seconds."
        click.echo(name + words.question(to_move(viewpoint, ask), ask) + limit)

    async def _typed_move(self, ask: Ask) -> Move:
        while (line := await self._keyboard.line()) is not None:
            try:
                if move := await self._obey(spelled_out(line, self._settings.keys), ask):
                    return move
            except BadInput as error:
                click.echo(sentence(error))
        raise Left

    async def _obey(self, line: str, ask: Ask) -> Move | None:
        info, moment = self._table.info, self._moment
        view, events = moment.views[ask.seat], moment.logs[ask.seat]
        match folded(line):
            case "":
                pass
            case "quit" | "exit":
                raise Left
            case "help":
                click.echo(f"Legal moves: {', '.join(map(str, ask.legal))}")
            case "charms":
                self._list_charms()
            case "log":
                click.echo("\n".join(words.told(events, self._narrator)) or "Nothing yet.")
            case "hint":
                reply = kind_of(info).ready_hint(info, self._settings.hints)
                reply = reply or await consult(self._executor, info, view, events, in_notation=True)
                click.echo(reply.text)
            case _:
                return read_move(line, view, info.names)
        return None
