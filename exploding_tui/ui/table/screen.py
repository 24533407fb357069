"""The table's screen. It is one client of a `Table`, and shows what that tells it."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from textual import events, on
from textual.app import ComposeResult

from exploding_tui.bots.protocol import BotError
from exploding_tui.coach.consulting import Reply, consult, ready_reply, warm_up
from exploding_tui.common.errors import BadInput, sentence
from exploding_tui.common.waiting import Waiter
from exploding_tui.engine import Card, IllegalMove
from exploding_tui.engine.moves import Verb
from exploding_tui.engine.record import Record
from exploding_tui.host.series import Series
from exploding_tui.narration.listing import display_label
from exploding_tui.protocol.messages import Ask
from exploding_tui.protocol.moments import Moment
from exploding_tui.protocol.table import Table
from exploding_tui.puzzles.catalogue import mark_if_solved, puzzle_of
from exploding_tui.storage.default_keys import CARD_KEYS
from exploding_tui.ui.art.effects import Effect
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.guard import MOMENT
from exploding_tui.ui.kit.keys import bind
from exploding_tui.ui.kit.notes import Note
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.kit.paragraph import Paragraph
from exploding_tui.ui.kit.room import is_touched
from exploding_tui.ui.table.animation import Animation
from exploding_tui.ui.table.board import Board
from exploding_tui.ui.table.choices import seat_key
from exploding_tui.ui.table.choreography import effects_for
from exploding_tui.ui.table.curtain import Curtain
from exploding_tui.ui.table.forecast import who_is_next
from exploding_tui.ui.table.game_log import LogWanted
from exploding_tui.ui.table.hand import PlayersHand
from exploding_tui.ui.table.option_picker import OptionPicker
from exploding_tui.ui.table.order_picker import OrderPicker
from exploding_tui.ui.table.pages import game_help, whole_log
from exploding_tui.ui.table.piles import DrawPile
from exploding_tui.ui.table.presenter import Presenter
from exploding_tui.ui.table.prompt_area import PromptArea
from exploding_tui.ui.table.prompter import Prompter
from exploding_tui.ui.table.prompts import Caution, Prompt
from exploding_tui.ui.table.rivals import Rivals
from exploding_tui.ui.table.scene import Scene, goal
from exploding_tui.ui.table.shortcuts import prompt_shortcuts
from exploding_tui.ui.table.slot_picker import SlotPicker
from exploding_tui.ui.table.tips import Tips
from exploding_tui.ui.table.viewpoint import Viewpoint


class TableScreen(Page):
    AUTO_FOCUS = ""
    HELP = "The rules, the cards and the keys."
    BINDINGS = [
        *(bind(card, f"play({card!r})") for card in CARD_KEYS),
        bind("pair", "combo('pair')"),
        bind("triple", "combo('triple')"),
        bind("draw", "draw"),
        bind("pass", "hurry"),
        bind("rest", "rest"),
        bind("hint", "hint"),
        bind("log", "log"),
    ]

    def __init__(self, context: Context, table: Table, series: Series) -> None:
        super().__init__(context)
        self._table = table
        self._info = info = table.info
        self._series = series
        self._puzzle = puzzle_of(info.origin, info.label)
        self._opening = self._puzzle.brief if self._puzzle else goal(info.rules)
        self._area, self._animation = PromptArea(), Animation()
        self._board = Board(info.rules, len(info.seats) - (1 if info.you else 0), self._area)
        self._viewpoint = Viewpoint(info, self._opening)
        self._presenter = Presenter(table, self._see, self._effects, self._animation.draw)
        self._prompter = Prompter(self._viewpoint, lambda: context.settings, self._presenter.send)
        self._tips = Tips(context.store.key_values)
        self._opened: Prompt | None = None
        self._hinting_at: Ask | None = None
        self._uncovered = Waiter()
        self._leaving = False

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
        info, played = self._info, len(self._series.winners)
        name = "Daily Tactics" if info.origin == "daily" else display_label(info.label)
        game = f"game {played + 1} · " if played else ""
        game = f"{self._puzzle.place} · " if self._puzzle else game
        view, narrator = self._viewpoint.scene.view, self._viewpoint.narrator
        return Title(name, f"{game}{who_is_next(view, narrator)}turn {view.turn_number}")

    def shortcuts(self) -> Iterable[Shortcut]:
        view = self._viewpoint.scene.view
        return prompt_shortcuts(
            self.prompt, view, self.context.settings.hints and self._table.info.hints
        )

    def further_shortcuts(self) -> Iterable[Shortcut]:
        if self.prompt.kind == "claim" and is_touched(self):
            yield from (Shortcut(f"Nope: {name}", key) for key, name in self.prompt.options[:-1])

    def explanation(self) -> Iterable[Paragraph]:
        return game_help(self._info.rules, self._opening, self.context.keys, self._info.networked)

    def question(self) -> object:
        return self.prompt.kind, self.prompt.options

    def show_body(self) -> None:
        prompt, viewpoint = self.prompt, self._viewpoint
        if prompt is not self._opened:
            self._open(prompt)
        self._board.show(self.scene, self.context.settings.meter)
        self._area.show(prompt, viewpoint.scene.view, viewpoint.narrator, self.context.keys)
        self._focus_prompt()

    async def get_ready_for_input(self) -> None:
        await self._presenter.catch_up()
        self._focus_prompt()

    @on(events.Mount)
    async def _sit_down(self) -> None:
        """The page has nothing to show until the table's first update."""
        self.work(self._play)
        await self._presenter.started()
        if self._info.rules.solo and len(self._info.rules.holdable) > 1:
            self.work(partial(warm_up, self.context.thinker, self._info.rules), "solver")

    def on_screen_suspend(self) -> None:
        self._table.pause(True)

    def on_screen_resume(self) -> None:
        self._table.pause(self.prompt.kind == "hide")
        self._uncovered.wake()

    @on(DrawPile.Touched)
    def action_draw(self) -> None:
        self._commit(self._prompter.draw)

    def action_play(self, card: Card) -> None:
        self._commit(partial(self._prompter.play, card))

    def action_combo(self, verb: Verb) -> None:
        self._commit(partial(self._prompter.combo, verb, self._area.hand.selected))

    def action_rest(self) -> None:
        self._commit(partial(self._prompter.let_pass, resting=True))

    def action_hurry(self) -> None:
        if self.prompt.kind in ("wait", "out"):
            self._table.hurry()
        elif self.prompt.kind == "turn":
            draw = self.context.keys["draw"]
            self._area.say(Note(f"It is your move: {draw} draws a card.", "accent"))
        else:
            self._commit(self._prompter.let_pass)

    def action_hint(self) -> None:
        ask = self.prompt.ask
        if reply := ready_reply(self._table.info, self.context.settings.hints):
            self._tell(reply)
        elif ask:
            self._area.say(Note("Thinking…", "dim"))
            if ask != self._hinting_at:
                self._hinting_at = ask
                self.work(partial(self._advise, ask), "hint")

    @on(LogWanted)
    def action_log(self) -> None:
        self.post_message(requests.Read("Log", whole_log(self._viewpoint.scene), from_the_end=True))

    def action_back(self) -> None:
        if self.prompt.kind == "choice":
            self._prompter.back_out()
            self.update()
        elif self.prompt.kind == "out" and self._info.mine:
            self._leaving = True  # there is nothing left to come back to, so finish it first
            self._presenter.jump_to_the_end()
        else:
            self._leave()

    @on(PlayersHand.Chosen)
    def _card_chosen(self, chosen: PlayersHand.Chosen) -> None:
        self._commit(partial(self._prompter.choose_card, chosen.card))

    @on(SlotPicker.Chosen)
    def _slot_chosen(self, chosen: SlotPicker.Chosen) -> None:
        self._commit(partial(self._prompter.choose_slot, chosen.slot))

    @on(OrderPicker.Chosen)
    def _order_chosen(self, chosen: OrderPicker.Chosen) -> None:
        self._commit(partial(self._prompter.choose_order, chosen.order))

    @on(OptionPicker.Chosen)
    def _option_chosen(self, chosen: OptionPicker.Chosen) -> None:
        self._commit(partial(self._prompter.choose_option, chosen.index))

    @on(Rivals.Touched)
    def _rival_touched(self, touched: Rivals.Touched) -> None:
        for index, option in enumerate(self.prompt.options):
            if option.key == seat_key(touched.seat):
                self._commit(partial(self._prompter.choose_option, index))

    @on(Curtain.Pulled)
    def _curtain_pulled(self) -> None:
        if self.prompt.kind == "out":
            self._skip_to_the_end()
        else:
            self._commit(self._prompter.lift_curtain)

    def _skip_to_the_end(self) -> None:
        self._presenter.jump_to_the_end()

    def _commit(self, act: Callable[[], None]) -> None:
        if self.prompt.kind != "wait" and not self.context.guard.allows():
            return
        try:
            act()
        except IllegalMove as refusal:
            self._area.say(Note(sentence(refusal), "bad"))
        if self.prompt is not self._opened:
            self.update()

    def _open(self, prompt: Prompt) -> None:
        if prompt.caution is not Caution.NONE:
            self.context.guard.arm(MOMENT if prompt.caution is Caution.ALL_KEYS else 0)
        if prompt.kind == "turn" and not (self._opened and self._opened.ask == prompt.ask):
            tips_on, viewpoint = self.context.settings.tips, self._viewpoint
            view = viewpoint.scene.view
            self._area.tip = self._tips.next_for(view, viewpoint.several) if tips_on else None
        self._opened = prompt
        self._table.pause(prompt.kind == "hide" or not self.is_active)
        self.BACK = "Back" if prompt.kind == "choice" else "List" if self._puzzle else "Menu"

    def _focus_prompt(self) -> None:
        self.set_focus(self._area.picker, scroll_visible=False)

    def _see(self, moment: Moment) -> None:
        self._prompter.see(moment)
        self.update()

    def _effects(self, moment: Moment) -> Iterator[Effect]:
        if self.context.animated and self.is_active:
            for event in moment.news(self._viewpoint.viewer):
                yield from effects_for(event, moment.public, self._board, self._info.mine)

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
        mark_if_solved(self.context.store.key_values, record)
        if self._leaving:
            self._leave()
        else:
            self.post_message(requests.ShowResult(record, self._series.after(record)))

    def _leave(self) -> None:
        self.post_message(requests.Open("puzzles" if self._puzzle else "menu"))

    async def _advise(self, ask: Ask) -> None:
        moment = self._viewpoint.moment
        view, events = moment.views[ask.seat], moment.logs[ask.seat]
        reply = await consult(self.context.thinker, self._info, view, events)
        self._hinting_at = None
        if self.prompt.ask == ask:
            self._tell(reply)

    def _tell(self, reply: Reply) -> None:
        self._area.say(Note(reply.text, "accent" if reply.helps else "bad"))
