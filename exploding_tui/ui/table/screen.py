"""The table's screen: what each key and click does to the game that is shown."""

from collections.abc import Callable, Iterable
from functools import partial

from textual import on

from exploding_tui.coach.consulting import Reply, consult
from exploding_tui.common.errors import sentence
from exploding_tui.engine import Card, IllegalMove
from exploding_tui.engine.moves import Verb
from exploding_tui.play.series import Series
from exploding_tui.present.notes import Note
from exploding_tui.protocol.table import Ask, Table
from exploding_tui.storage.keys import CARD_KEYS
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import KeyBar, Shortcut
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind
from exploding_tui.ui.kit.sizes import is_touched
from exploding_tui.ui.table.game_log import LogWanted
from exploding_tui.ui.table.game_page import GamePage
from exploding_tui.ui.table.hand import PlayersHand
from exploding_tui.ui.table.option_picker import OptionPicker, with_keys
from exploding_tui.ui.table.order_picker import OrderPicker
from exploding_tui.ui.table.pages import all_charms, whole_log
from exploding_tui.ui.table.piles import DrawPile
from exploding_tui.ui.table.prompt_area import Curtain
from exploding_tui.ui.table.rivals import Rivals
from exploding_tui.ui.table.shortcuts import prompt_shortcuts
from exploding_tui.ui.table.slot_picker import SlotPicker


class TableScreen(GamePage):
    BINDINGS = [
        *(bind(card, f"play({card!r})") for card in CARD_KEYS),
        bind("pair", "combo('pair')"),
        bind("triple", "combo('triple')"),
        bind("draw", "draw"),
        bind("pass", "hurry"),
        bind("rest", "rest"),
        bind("hint", "hint"),
        bind("log", "log"),
        bind("charms", "charms"),
    ]

    def __init__(self, context: Context, table: Table, series: Series) -> None:
        super().__init__(context, table, series)
        self._hinting_at: Ask | None = None

    def shortcuts(self) -> Iterable[Shortcut]:
        view = self._viewpoint.scene.view
        return prompt_shortcuts(
            self.prompt, view, self.context.settings.hints and self._table.info.hints
        )

    def further_shortcuts(self) -> Iterable[Shortcut]:
        if self.prompt.kind == "claim" and is_touched(self):
            people = with_keys(self.prompt.options[:-1], self.context.settings.keys)
            yield from (Shortcut(f"Look: {name}", key) for key, name in people)

    @on(KeyBar.Pressed)
    def _ignore_a_tap_for_the_prompt_before(self, pressed: KeyBar.Pressed) -> None:
        """Even on an arrow, which would take a Favor's cursor round to the Defuse."""
        if self._is_too_soon:
            pressed.prevent_default()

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
            keys = self.context.keys
            how = "tap the pile to draw" if is_touched(self) else f"{keys['draw']} draws a card"
            self._area.say(Note(f"It is your move: {how}.", "accent"))
        else:
            self._commit(self._prompter.let_pass)

    def action_hint(self) -> None:
        ask = self.prompt.ask
        if reply := self._kind.ready_hint(self._table.info, self.context.settings.hints):
            self._tell(reply)
        elif ask:
            self._area.say(Note("Thinking…", "dim"))
            if ask != self._hinting_at:
                self._hinting_at = ask
                self.work(partial(self._advise, ask), "hint")

    @on(LogWanted)
    def action_log(self) -> None:
        self.post_message(requests.Read("Log", whole_log(self._viewpoint.scene), from_the_end=True))

    def action_charms(self) -> None:
        if page := tuple(all_charms(self._viewpoint.scene)):
            self.post_message(requests.Read("Charms", page))

    def action_back(self) -> None:
        if self._prompter.can_back_out:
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
            if option.seat == touched.seat:
                self._commit(partial(self._prompter.choose_option, index))

    @on(Curtain.Pulled)
    def _curtain_pulled(self) -> None:
        if self.prompt.kind == "out":
            self._skip_to_the_end()
        else:
            self._commit(self._prompter.lift_curtain)

    def _skip_to_the_end(self) -> None:
        self._presenter.jump_to_the_end()

    @property
    def _is_too_soon(self) -> bool:
        return self.prompt.kind != "wait" and not self.context.guard.allows()

    def _commit(self, act: Callable[[], None]) -> None:
        if self._is_too_soon:
            return
        try:
            act()
        except IllegalMove as refusal:
            self._area.say(Note(sentence(refusal), "bad"))
        if self.prompt is not self._opened:
            self.update()

    async def _advise(self, ask: Ask) -> None:
        moment = self._viewpoint.moment
        view, events = moment.views[ask.seat], moment.logs[ask.seat]
        reply = await consult(self.context.executor, self._info, view, events)
        self._hinting_at = None
        if self.prompt.ask == ask:
            self._tell(reply)

    def _tell(self, reply: Reply) -> None:
        self._area.say(Note(reply.text, "accent" if reply.helps else "bad"))
