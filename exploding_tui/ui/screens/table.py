"""The table: it turns keys and clicks into answers, and shows what the director tells it."""

import asyncio
import random
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial

from textual.app import ComposeResult

from exploding_tui.bots.protocol import BotError
from exploding_tui.engine import Card
from exploding_tui.engine.events import Events
from exploding_tui.engine.moves import SINGLE_PLAYS
from exploding_tui.session.coach import hint, warm_up
from exploding_tui.session.lineup import display_label
from exploding_tui.session.match import Ask, Match
from exploding_tui.session.runner import Player
from exploding_tui.session.series import Series
from exploding_tui.session.thinker import ThinkingFailed
from exploding_tui.storage.games import MovedOn
from exploding_tui.storage.puzzles import SOLVED, puzzle_of
from exploding_tui.storage.settings import Settings
from exploding_tui.ui.art.faces import FACES
from exploding_tui.ui.keys import bind
from exploding_tui.ui.pacer import Pacer
from exploding_tui.ui.screens.page import Page
from exploding_tui.ui.screens.reading import ReadingScreen
from exploding_tui.ui.screens.result import ResultScreen
from exploding_tui.ui.table.choreography import effect_for
from exploding_tui.ui.table.director import Director
from exploding_tui.ui.table.footer import prompt_keys
from exploding_tui.ui.table.near_side import NearSide
from exploding_tui.ui.table.pages import game_help, whole_log
from exploding_tui.ui.table.prompts import Answer, Desk, Prompt
from exploding_tui.ui.table.scene import Scene, goal
from exploding_tui.ui.table.tips import Tips
from exploding_tui.ui.table.viewpoint import Viewpoint
from exploding_tui.ui.widgets.bars import KeyHint, Title
from exploding_tui.ui.widgets.board import Board
from exploding_tui.ui.widgets.messages import Note
from exploding_tui.ui.widgets.overlays import Animation
from exploding_tui.ui.widgets.reader import Paragraph

_THINKING = Note("Thinking…", "dim")


class TableScreen(Page):
    HELP = "The rules, the cards and the keys."
    BINDINGS = [
        *(bind(card, f"card({card!r})") for card in SINGLE_PLAYS),
        *(bind(verb, f"combo({verb!r})") for verb in ("pair", "triple")),
        *(bind(action, action) for action in ("draw", "select", "rest", "hint", "log")),
        bind("pass", "hurry"),
        *(bind(arrow, "step(-1)") for arrow in ("left", "up")),
        *(bind(arrow, "step(1)") for arrow in ("right", "down")),
    ]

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
        self._tips = Tips(self.app.store.memory)
        self._board = Board(match.rules, match.rules.players - (len(match.people) == 1))
        self._animation = Animation()
        self._animator = Pacer()
        self._in_view = asyncio.Event()

    @property
    def prompt(self) -> Prompt:
        return self._near.prompt

    def body(self) -> ComposeResult:
        yield from (self._board, self._animation)

    def heading(self) -> Title:
        match, played = self._match, len(self._series.winners)
        name = "Daily Tactics" if match.origin == "daily" else display_label(match.label)
        game = f"game {played + 1} · " if played else ""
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
        """Any key finishes an animation and then counts. A prompt's own keys come first."""
        await self._animator.cut_short()
        return await self._prompt_key(key)

    async def on_click(self) -> None:
        await self._animator.cut_short()

    async def action_draw(self) -> None:
        await self._commit(Answer("draw"), "turn")

    async def action_card(self, card: Card) -> None:
        await self._commit(Answer("card", card), "turn", "nope")

    async def action_combo(self, verb: str) -> None:
        await self._commit(Answer("pair" if verb == "pair" else "triple", self._near.card), "turn")

    async def action_rest(self) -> None:
        await self._commit(Answer("rest"), "nope")

    async def action_hurry(self) -> None:
        if self.prompt.kind in ("wait", "out"):
            await self._director.hurry()
        elif self.prompt.kind == "turn":
            self._say(Note(f"It is your move: {self.app.keys['draw']} draws a card.", "accent"))
        else:
            await self._commit(Answer("pass"), "nope", "claim", "hide")

    async def action_select(self) -> None:
        near = self._near
        match self.prompt.kind:
            case "out":
                await self._director.jump_to_result()
            case "choice":
                await self._commit(Answer("option", number=near.option), "choice")
            case "slot":
                await self._commit(Answer("option", number=near.slot), "slot")
            case _:
                await self._commit(Answer("select", near.card), "turn", "give", "nope", "curtain")

    async def action_option(self, key: str) -> None:
        keys = [option.key for option in self.prompt.options]
        if key in keys:
            await self._commit(Answer("option", number=keys.index(key)), "choice", "claim")

    async def action_place(self, where: str) -> None:
        slots = self._near.view.pile_size + 1
        slot = {"top": 1, "bottom": slots}.get(where) or random.randint(1, slots)
        await self._commit(Answer("option", number=slot), "slot")

    async def action_touch(self, card: Card) -> None:
        """The first click selects a card, and the next plays it."""
        if card == self._near.card:
            await self.action_select()
        else:
            self._near.select(card)
            self.update()

    def action_slot(self, slot: int) -> None:
        self._near.choose_slot(slot)
        self.update()

    def action_step(self, by: int) -> None:
        self._near.step(by)
        self.update()

    def action_hint(self) -> None:
        if not self.app.settings.hints:
            self._say(Note("Hints are switched off in the settings.", "bad"))
        elif self.prompt.ask and self._near.message != _THINKING:
            self._say(_THINKING)
            self.work(partial(self._advise, self.prompt.ask), "hint")

    def action_log(self) -> None:
        self.app.push_screen(ReadingScreen("Log", whole_log(self._viewpoint.scene), True))

    async def action_back(self) -> None:
        if self.prompt.kind == "choice":
            await self._desk.answer(Answer("back"))
        else:
            self.app.go_home()

    async def _prompt_key(self, key: str) -> bool:
        near, places = self._near, {"t": "top", "b": "bottom", "r": "random"}
        gifts = {FACES[card].key: card for card in near.view.hand}
        if any(option.key == key for option in self.prompt.options):
            await self.action_option(key)
        elif self.prompt.kind == "slot" and key in places:
            await self.action_place(places[key])
        elif self.prompt.kind == "slot" and key.isascii() and key.isdigit():
            near.type_digit(key)
        elif self.prompt.kind == "give" and key in gifts:
            near.select(gifts[key])
        else:
            return False
        self.update()
        return True

    async def _commit(self, answer: Answer, *kinds: str) -> None:
        if self.prompt.kind not in kinds:
            if "turn" in kinds and answer.verb != "select":
                self._near.refuse()
                self.update()
        elif self.app.guard.allows():
            await self._desk.answer(answer)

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
            winner = self._match.view(None).winner
            if self._puzzle and winner == 1:
                self.app.store.memory.mark(SOLVED, self._puzzle.title)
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

    def _say(self, note: Note) -> None:
        self._near.message = note
        self.update()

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
        self.BACK = "Back" if prompt.kind == "choice" else "Menu"
        self.update()
