"""The table: it hosts a match, and shows what the director tells it."""

import asyncio
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial

from textual.app import ComposeResult

from exploding_tui.bots.protocol import BotError
from exploding_tui.coach.hints import hint, warm_up
from exploding_tui.coach.thinker import ThinkingFailed
from exploding_tui.engine.events import Events
from exploding_tui.host.match import Ask, Match
from exploding_tui.host.runner import Player
from exploding_tui.host.series import Series
from exploding_tui.narration.listing import display_label
from exploding_tui.puzzles.catalogue import SOLVED, puzzle_of
from exploding_tui.storage.games import MovedOn
from exploding_tui.storage.settings import Settings
from exploding_tui.ui.kit.bars import KeyHint, Title
from exploding_tui.ui.kit.keys import bind
from exploding_tui.ui.kit.notes import Note
from exploding_tui.ui.kit.pacer import Pacer
from exploding_tui.ui.kit.reader import Paragraph
from exploding_tui.ui.kit.too_small import Animation
from exploding_tui.ui.screens.reading import ReadingScreen
from exploding_tui.ui.screens.result import ResultScreen
from exploding_tui.ui.table.board import Board
from exploding_tui.ui.table.choreography import effect_for
from exploding_tui.ui.table.controls import TableControls
from exploding_tui.ui.table.director import Director
from exploding_tui.ui.table.footer import prompt_keys
from exploding_tui.ui.table.near_side import NearSide
from exploding_tui.ui.table.pages import game_help, whole_log
from exploding_tui.ui.table.prompts import Answer, Desk, Prompt
from exploding_tui.ui.table.scene import Scene, goal
from exploding_tui.ui.table.tips import Tips
from exploding_tui.ui.table.viewpoint import Viewpoint

_THINKING = Note("Thinking…", "dim")


class TableScreen(TableControls):
    HELP = "The rules, the cards and the keys."
    BINDINGS = [bind("hint", "hint"), bind("log", "log")]

    def __init__(self, match: Match, bots: Mapping[int, Player], series: Series) -> None:
        super().__init__()
        self._match = match
        self._bots = bots
        self._series = series
        self._puzzle = puzzle_of(match.origin, match.label)
        self._opening = self._puzzle.brief if self._puzzle else goal(match.rules)
        self._desk = Desk(self._open)
        self._viewpoint = Viewpoint(match, self._desk, self._see, self._settings, self._opening)
        self._director = Director(match, self._desk, self._viewpoint, self._settings, self._perform)
        self._near = NearSide(self._viewpoint.scene.view)
        self._tips = Tips(self.app.store.key_values)
        self._board = Board(match.rules, match.rules.players - (len(match.people) == 1))
        self._animation = Animation()
        self._animator = Pacer()
        self._in_view = asyncio.Event()
        self._leaving = False

    def body(self) -> ComposeResult:
        yield from (self._board, self._animation)

    def heading(self) -> Title:
        match, played = self._match, len(self._series.winners)
        name = "Daily Tactics" if match.origin == "daily" else display_label(match.label)
        game = f"game {played + 1} · " if played else ""
        game = f"{self._puzzle.place} · " if self._puzzle else game
        return Title(name, f"{game}turn {self._near.view.turn_number}")

    def key_hints(self) -> Iterable[KeyHint]:
        return prompt_keys(self, self._near, self.app.settings.hints)

    def explanation(self) -> Iterable[Paragraph]:
        return game_help(self._match.rules, self._opening, self.app.keys)

    def show_body(self) -> None:
        self._near.draw_on(self._board, self._viewpoint.narrator, self.app.keys)

    def on_mount(self) -> None:
        self._in_view.set()
        self.work(self._play)
        if self._match.rules.solo and len(self._match.rules.holdable) > 1:
            self.work(self._warm_up, "solver")

    def on_screen_suspend(self) -> None:
        self._in_view.clear()

    def on_screen_resume(self) -> None:
        self._in_view.set()
        if self.prompt.ask:  # the settings may have changed
            self._viewpoint.refresh()

    async def take_key(self, key: str) -> bool:
        """Any key finishes an animation and then counts."""
        await self._animator.cut_short()
        return await super().take_key(key)

    async def on_mouse_down(self) -> None:
        await self._animator.cut_short()

    def action_hint(self) -> None:
        if not self.app.settings.hints:
            self._say(Note("Hints are switched off in the settings.", "bad"))
        elif self._puzzle:  # a bot's advice could lose one
            self._say(Note(f"Hint: {self._puzzle.clue}", "accent"))
        elif self.prompt.ask and self._near.message != _THINKING:
            self._say(_THINKING)
            self.work(partial(self._advise, self.prompt.ask), "hint")

    def action_log(self) -> None:
        self.app.push_screen(ReadingScreen("Log", whole_log(self._viewpoint.scene), True))

    async def action_back(self) -> None:
        if self.prompt.kind == "choice":
            await self._desk.answer(Answer("back"))
        elif self.prompt.kind == "out" and self._match.people:
            self._leaving = True  # there is nothing left to come back to, so finish it first
            await self._director.jump_to_result()
        else:
            self._leave()

    def _leave(self) -> None:
        if self._puzzle:
            self.app.open_puzzles()
        else:
            self.app.go_home()

    async def _play(self) -> None:
        try:
            await self._director.run(self._bots)
        except MovedOn as error:
            self.app.warn(error)
            self.app.go_home()
        except BotError as error:
            self.app.exit(error)
        else:
            await self._in_view.wait()
            self._conclude()

    def _conclude(self) -> None:
        winner = self._match.view(None).winner
        if self._puzzle and winner == 1:
            self.app.store.key_values.mark(SOLVED, self._puzzle.title)
        if self._leaving:
            self._leave()
        else:
            series = self._series.after(self._match.names[winner - 1] if winner else None)
            self.app.go_to(ResultScreen(self._match.record, series))

    async def _perform(self, happened: Events) -> None:
        await self._in_view.wait()
        self.app.report_notices()
        if not self.app.animated:
            return
        for event in happened:
            if effect := effect_for(event, self._board, self._match.people, self.app.palette):
                async for progress in self._animator.frames(effect.seconds):
                    self._animation.draw(effect.frame(progress))
                if self._animator.was_cut:
                    break
        self._animation.draw(None)

    async def _warm_up(self) -> None:
        with suppress(ThinkingFailed):
            await self.app.thinker.think(warm_up, self._match.rules)

    async def _advise(self, ask: Ask) -> None:
        try:
            advice = await self.app.thinker.think(hint, ask.view, ask.events, self._match.names)
            note = Note(f"Hint: {advice.advice}. {advice.reason}", "accent")
        except ThinkingFailed:
            note = Note("The coach could not be started.", "bad")
        if self.prompt.ask is ask:
            self._say(note)

    def _settings(self) -> Settings:
        return self.app.settings

    def _see(self, scene: Scene) -> None:
        self._near.see(scene.view)
        self._board.show(scene)
        self.update()

    def _open(self, prompt: Prompt) -> None:
        if prompt.quiet is not None:
            self.app.guard.arm(prompt.quiet)
        if prompt.kind == "turn" and prompt.ask is not self._near.asked and self.app.settings.tips:
            self._near.tip = self._tips.next_for(self._near.view, self._viewpoint.several)
        self._near.open(prompt)
        self.BACK = "Back" if prompt.kind == "choice" else "List" if self._puzzle else "Menu"
        self.update()
