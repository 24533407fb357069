"""A game as it goes on. The page is one client of a `Table`, and shows what that tells it."""

from collections.abc import Iterable, Iterator
from functools import partial

from textual import events, on
from textual.app import ComposeResult

from exploding_tui.bots.protocol import BotError
from exploding_tui.coach.consulting import warm_up
from exploding_tui.common.errors import BadInput
from exploding_tui.common.waiting import Waiter
from exploding_tui.engine.record import Record
from exploding_tui.play.kinds import kind_of
from exploding_tui.play.series import Series
from exploding_tui.present.card_notes import Tips
from exploding_tui.present.prompter import Prompter
from exploding_tui.present.prompts import Caution, Prompt
from exploding_tui.present.scene import Scene, goal
from exploding_tui.present.viewpoint import Viewpoint
from exploding_tui.protocol.moments import Moment
from exploding_tui.protocol.table import Table
from exploding_tui.storage.settings import Settings
from exploding_tui.ui.art.effects import Effect
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Title
from exploding_tui.ui.kit.cast import rivals_at
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.guard import MOMENT
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.kit.paragraph import Paragraph
from exploding_tui.ui.table.animation import Animation
from exploding_tui.ui.table.board import Board
from exploding_tui.ui.table.chains import effects_with_charms
from exploding_tui.ui.table.choreography import effects_for
from exploding_tui.ui.table.layout import Company
from exploding_tui.ui.table.pages import game_help
from exploding_tui.ui.table.presenter import Presenter
from exploding_tui.ui.table.prompt_area import PromptArea
from exploding_tui.ui.table.rivals import ARROWS
from exploding_tui.ui.table.seating import Occasion


class GamePage(Page):
    AUTO_FOCUS = ""
    HELP = "The rules, the cards and the keys."

    def __init__(self, context: Context, table: Table, series: Series) -> None:
        super().__init__(context)
        self._table = table
        self._info = info = table.info
        self._series = series
        self._kind = kind = kind_of(info)
        self._opening = kind.brief or goal(info.rules)
        self._area, self._animation = PromptArea(), Animation()
        has_chat = info.networked or any(seat.bot for seat in info.seats)
        seats_shown = len(info.seats) - (1 if info.you else 0)
        occasion: Occasion = "open_hands" if kind.open_hands else "game"
        company = Company(info.rules, seats_shown, has_chat, occasion)
        self._board = Board(company.with_racks(info.seats, info.mine), self._area)
        self._viewpoint = Viewpoint(info, self._opening)
        self._presenter = Presenter(table, self._see, self._effects, self._animation.draw)
        self._prompter = Prompter(self._viewpoint, self._answering, self._presenter.send)
        self._tips = Tips(context.store.key_values)
        self._opened: Prompt | None = None
        self._uncovered = Waiter()
        self._leaving = False
        self._exit_label = kind.table_exit.label

    @property
    def prompt(self) -> Prompt:
        return self._prompter.prompt

    @property
    def scene(self) -> Scene:
        return self._viewpoint.scene

    @property
    def label(self) -> str:
        return self._info.label

    def body(self) -> ComposeResult:
        yield from (self._board, self._animation)

    def heading(self) -> Title:
        scene, played = self._viewpoint.scene, len(self._series.winners)
        place = self._kind.place or (f"game {played + 1}" if played else "")
        game = f"{place} · " if place else ""
        who = f"next {ARROWS[up.direction]} {up.who} · " if (up := scene.next_up) else ""
        return Title(self._kind.title, f"{game}{who}turn {scene.view.turn_number}")

    def explanation(self) -> Iterable[Paragraph]:
        info = self._info
        yield from game_help(self.scene, info.you, self._opening, self.context.keys, info.networked)
        yield from rivals_at(info.seats)

    def question(self) -> object:
        return self.prompt.kind, self.prompt.options

    def show_body(self) -> None:
        prompt, viewpoint = self.prompt, self._viewpoint
        if prompt is not self._opened:
            self._open(prompt)
        scene = self.scene
        self._board.show(scene if self.context.settings.meter else scene.without_the_meter())
        self._area.show(prompt, viewpoint.scene.view, viewpoint.narrator, self.context)
        self._focus_prompt()

    async def get_ready_for_input(self) -> None:
        await self._presenter.catch_up()
        self._focus_prompt()

    @on(events.Mount)
    async def _sit_down(self) -> None:
        """The page has nothing to show until the table's first update."""
        self._table.pause(self._prompter.holds_the_bots)
        self.work(self._play)
        await self._presenter.started()
        if self._info.rules.solo and len(self._info.rules.holdable) > 1:
            self.work(partial(warm_up, self.context.executor, self._info.rules), "solver")

    def on_screen_suspend(self) -> None:
        self._table.pause(True)

    def on_screen_resume(self) -> None:
        self._table.pause(self._prompter.holds_the_bots)
        self._uncovered.wake()

    def _answering(self) -> Settings:
        """The settings that say which Nope rounds are passed without asking."""
        return self.context.settings

    def _open(self, prompt: Prompt) -> None:
        if prompt.caution is not Caution.NONE:
            self.context.guard.arm(MOMENT if prompt.caution is Caution.ALL else 0)
        if prompt.kind == "turn" and not (self._opened and self._opened.ask == prompt.ask):
            tips_on, viewpoint = self.context.settings.tips and not prompt.note, self._viewpoint
            view = viewpoint.scene.view
            self._area.tip = self._tips.next_for(view, viewpoint.several) if tips_on else None
        self._opened = prompt
        self._table.pause(self._prompter.holds_the_bots or not self.is_active)
        self.BACK = "Back" if self._prompter.can_back_out else self._exit_label

    def _focus_prompt(self) -> None:
        self.set_focus(self._area.picker, scroll_visible=False)

    def _see(self, moment: Moment) -> None:
        self._prompter.see(moment)
        self.update()

    def _effects(self, moment: Moment) -> Iterator[Effect]:
        if not (self.context.animated and self.is_active):
            return
        viewpoint, after, mine = self._viewpoint, moment.public, self._info.mine
        news, pace = moment.news(viewpoint.viewer), self.context.settings.pace
        if after.rules.has_charms:
            yield from effects_with_charms(news, after, self._board, mine, viewpoint.narrator, pace)
        else:
            for event in news:
                yield from effects_for(event, after, self._board, mine)

    async def _play(self) -> None:
        try:
            record = await self._presenter.run()
        except BotError as error:
            self.post_message(requests.Fail(error))
        except BadInput as error:
            self.post_message(requests.Warn(error))
            self.post_message(requests.Open("menu"))
        else:
            await self._uncovered.until(lambda: self.is_active)
            self._conclude(record)

    def _conclude(self, record: Record) -> None:
        if self._leaving:
            self._leave()
        else:
            self.post_message(requests.ShowResult(record, self._series.after(record)))

    def _leave(self) -> None:
        self.post_message(requests.Open(self._kind.table_exit.place))
