"""Runs a match at a pace that people can follow."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping

from exploding_tui.engine import Event
from exploding_tui.engine import events as ev
from exploding_tui.engine.events import Events
from exploding_tui.host.match import Match
from exploding_tui.host.runner import Player, run_match
from exploding_tui.storage.settings import Settings
from exploding_tui.ui.kit.notes import Headline, Note
from exploding_tui.ui.kit.pacer import Pacer
from exploding_tui.ui.table.keyboard import Keyboard
from exploding_tui.ui.table.prompts import Desk, Prompt
from exploding_tui.ui.table.viewpoint import Viewpoint

PAUSES = {"slow": 1.5, "normal": 0.8, "fast": 0.3, "instant": 0.0}


class Director:
    def __init__(
        self,
        match: Match,
        desk: Desk,
        viewpoint: Viewpoint,
        settings: Callable[[], Settings],
        perform: Callable[[Events], Awaitable[None]],
    ) -> None:
        self._match = match
        self._desk = desk
        self._viewpoint = viewpoint
        self._settings = settings
        self._perform = perform
        self._keyboard = Keyboard(desk, viewpoint, settings)
        self._shown = len(match.events(None))
        self._jumping = False
        self._pacer = Pacer()

    async def run(self, bots: Mapping[int, Player]) -> None:
        self._viewpoint.refresh()
        await self._between_moves()
        players = {**bots, **dict.fromkeys(self._match.people, self._keyboard)}
        await run_match(self._match, players, self._publish)

    async def hurry(self) -> None:
        await self._pacer.cut_short()

    async def jump_to_result(self) -> None:
        self._jumping = True
        await self.hurry()

    async def _publish(self) -> None:
        events = self._match.events(self._viewpoint.viewer)[self._shown :]
        self._shown += len(events)
        if self._jumping:
            await asyncio.sleep(0)
            return
        # Only a move that everyone sees is paused for, so the pace tells nothing of hidden Nopes.
        if self._is_bots_move(events[0]):
            self._desk.display(self._waiting())
            if pause := PAUSES[self._settings().pace]:
                await self._pacer.wait(pause)
            elif not self._viewpoint.living_people:
                await asyncio.sleep(0)
        people = self._match.people
        self._keyboard.surprised |= any(
            event.seat not in people or isinstance(event, ev.Defused | ev.Exploded)
            for event in events
        )
        if not self._jumping:
            await self._perform(events)
        self._viewpoint.refresh()
        await self._between_moves()

    async def _between_moves(self) -> None:
        view = self._viewpoint.scene.view
        if view.phase == "turn" and view.to_act != self._viewpoint.viewer:
            await self._viewpoint.hide()
        self._desk.display(self._waiting())

    def _is_bots_move(self, event: Event) -> bool:
        if isinstance(event, ev.Took) and event.by == "favor":
            return event.target not in self._match.people
        chosen = isinstance(event, ev.Drew | ev.Played | ev.Noped | ev.Inserted)
        return chosen and event.seat not in self._match.people

    def _waiting(self) -> Prompt:
        viewpoint = self._viewpoint
        view, narrator = viewpoint.scene.view, viewpoint.narrator
        text = f"It is {narrator.possessive(view.turn)} turn."
        if view.phase == "nope":
            text = narrator.waiting_play(view)
        elif view.phase == "insert":
            text = f"{narrator.does(view.turn, 'hide')} the explosive…"
        if viewpoint.living_people:
            hidden = viewpoint.viewer is None and viewpoint.shared
            return Prompt("wait", Headline(text), curtain="Hands are hidden" * hidden, quiet=None)
        note = Note("Watch to the end, or jump to the result.", "dim")
        sign = "You are out" if self._match.people else "The bots are playing"
        return Prompt("out", Headline(text), note, curtain=sign, quiet=None)
