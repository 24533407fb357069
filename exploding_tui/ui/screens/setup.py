"""The set-up screen: seats, house rules and the count of every card."""

from collections.abc import Callable, Iterable
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal

from exploding_tui.coach.executor import ExecutorFailed
from exploding_tui.coach.odds import odds
from exploding_tui.common.errors import BadInput, counted, sentence
from exploding_tui.common.text import parse_name
from exploding_tui.engine import Rules
from exploding_tui.engine.cards import CARDS, NEVER_HELD
from exploding_tui.engine.modes import Choices
from exploding_tui.engine.record import Seat
from exploding_tui.engine.rules import MAX_PLAYERS
from exploding_tui.play import saved_games
from exploding_tui.play.draft import Draft
from exploding_tui.present.notes import Note
from exploding_tui.storage.custom_games import label_for
from exploding_tui.storage.owner import LAST_SETUP
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.fields import NumberStepper
from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.posters import Pitch, Showcase
from exploding_tui.ui.screens.charm_picker import CharmPickerScreen
from exploding_tui.ui.screens.form import FormPage
from exploding_tui.ui.screens.setup_fields import (
    CountField,
    DraftField,
    NumberField,
    SeatField,
    rule_fields,
)

_GUESTS_GAMES = 100


class SetupScreen(FormPage[DraftField]):
    DEFAULT_CSS = """
    SetupScreen Showcase { display: none; width: 38; margin: 1 1 1 0; }
    SetupScreen.-wide.-tall Showcase { display: block; }
    SetupScreen.-tall #columns CountField { margin-top: 0; }
    """
    HELP = (
        "Start from a mode and change what you like. Type digits to set a count. Whatever you "
        "leave alone follows the mode and the number of players. People who share the keyboard "
        "get a curtain between their turns. Any seat can be given charms, which bend its rules. "
        "What you save goes to Saved games, in the menu. "
        "With rivals, the chance shown is that of a hard bot in seat 1 against normal ones."
    )
    BINDINGS = [
        bind("select", "start"),
        bind_fixed("n", "rename"),
        bind_fixed("c", "charms"),
        bind_fixed("s", "save"),
    ]

    def __init__(self, context: Context, draft: Draft | None = None) -> None:
        table = [*rule_fields(), *map(SeatField, range(MAX_PLAYERS))]
        pile = [CountField("pile", card) for card in CARDS]
        hand = [CountField("hand", card) for card in CARDS if card not in NEVER_HELD]
        super().__init__(context, {"Table": table, "Pile": pile, "Each hand": hand})
        fresh = Draft(Choices(mode="party"), (Seat(context.settings.name),)).with_mode("party")
        self.draft = draft or context.store.key_values.recall(LAST_SETUP, Draft) or fresh
        self._first_draft = self.draft
        self._showcase = Showcase()
        self._saved_draft: Draft | None = None
        self._saved_name = ""
        self._odds: tuple[Rules, str] | None = None

    def body(self) -> ComposeResult:
        yield Horizontal(*super().body(), self._showcase)

    def heading(self) -> Title:
        cards = sum(count for _, count in self.draft.shown.counts)
        return Title("Custom game", counted(cards, "card"))

    def shortcuts(self) -> Iterable[Shortcut]:
        yield Shortcut("Play", "select")
        yield Shortcut("Change", "left", "right")
        if isinstance(self.field, SeatField):
            yield from (Shortcut("Name", "n"), Shortcut("Charms", "c"))
        else:
            yield Shortcut("Column", "tab")
        yield Shortcut("Save", "s")

    def further_shortcuts(self) -> Iterable[Shortcut]:
        yield Shortcut("Choose", "up", "down")

    def show_body(self) -> None:
        for field in self.fields:
            field.show_draft(self.draft)
        about = self.field.about(self.draft.shown)
        self.notes.show((self._status(), Note(about, "dim")))
        self._showcase.show(Pitch(self.field.label, about, (self.field.pictured,)))

    def has_unsaved_work(self) -> bool:
        kept = self._saved_draft or self._first_draft
        # A count that was changed and changed back is in the draft, but not in its rules.
        return (self.draft.shown, self.draft.seats) != (kept.shown, kept.seats)

    def leave_by(self, leave: Callable[[], object]) -> None:
        if not self.has_unsaved_work():
            leave()
            return
        offers = (
            requests.Offer("Go on editing"),
            requests.Offer("Save them", partial(self._save_and, leave), "y"),
            requests.Offer("Go without saving", leave, "n"),
        )
        about = "They are lost if you go without saving."
        if self._saved_name:
            about = f"{self._saved_name} is still as it was."
        self.post_message(requests.AskToChoose("Save your changes?", about, offers))

    def step(self, field: DraftField, by: int) -> None:
        self.draft = field.stepped(self.draft, by)

    def press(self, field: DraftField) -> None:
        self.action_rename()

    @on(NumberStepper.Typed)
    def _typed(self, message: NumberStepper.Typed) -> None:
        if isinstance(message.field, NumberField):
            self.draft = message.field.write(self.draft, message.number)
            self.update()

    def action_start(self) -> None:
        if self.context.guard.allows() and self._playable():
            self._start()

    def action_rename(self) -> None:
        if isinstance(self.field, SeatField):
            index = self.field.index
            name, accept = self.draft.seats[index].name, partial(self._rename, index)
            self.post_message(requests.AskForText("Who sits here?", name, accept))

    def action_charms(self) -> None:
        seat = self.field.index + 1 if isinstance(self.field, SeatField) else 1
        holders = [each.bot or each.name for each in self.draft.seats]
        picker = CharmPickerScreen(self.context, self.draft.choices, holders, seat, self._charmed)
        self.app.push_screen(picker)

    def action_back(self) -> None:
        self.leave_by(partial(self.post_message, requests.Open("menu")))

    def action_save(self) -> None:
        self._save_and(self.update)

    def _save_and(self, then: Callable[[], object]) -> None:
        def save(text: str) -> None:
            self._save(text)
            self.app.call_later(then)  # once the dialog has closed

        if self._playable():
            self.post_message(requests.AskForText("Save this game under what name?", "", save))

    def _rename(self, index: int, text: str) -> None:
        self.draft = self.draft.with_seat(index, Seat(parse_name(text)))
        self.update()

    def _charmed(self, choices: Choices) -> None:
        draft = Draft(choices, self.draft.seats)
        try:
            draft.rules()
        except BadInput:
            if self.draft.is_playable:  # or else these charms are not to blame
                raise
        self.draft = draft
        self.update()

    def _start(self) -> None:
        self.context.store.key_values.remember(LAST_SETUP, self.draft)
        is_saved = self._saved_draft and not self.has_unsaved_work()
        label = label_for(self._saved_name) if is_saved else ""
        self.post_message(requests.Deal(self.draft.rules(), self.draft.seats, label))

    def _save(self, text: str) -> None:
        store = self.context.store
        name = saved_games.free_name(store, text, own=self._saved_name)
        is_new = name != self._saved_name
        if self.context.guest and is_new and len(store.custom_games.names()) >= _GUESTS_GAMES:
            raise BadInput(f"a guest can save {_GUESTS_GAMES} games, and you have that many")
        saved_games.save(store, name, self.draft)
        store.key_values.remember(LAST_SETUP, self.draft)
        self._saved_draft, self._saved_name = self.draft, name
        self.notify(f"{name} is now in Saved games.", markup=False)

    def _playable(self) -> bool:
        if not self.draft.is_playable:
            self.post_message(requests.RingBell())
        return self.draft.is_playable

    def _status(self) -> Note:
        try:
            rules = self.draft.rules()
        except BadInput as error:
            return Note(f"× {sentence(error)}", "bad")
        if self._odds is None or self._odds[0] != rules:
            self._odds = (rules, "…")
            self.work(partial(self._work_out_odds, rules))
        who = "Chance to win:" if rules.solo else "The hard bot's chance:"
        return Note(f"✓ {who} {self._odds[1]}", "good")

    async def _work_out_odds(self, rules: Rules) -> None:
        try:
            self._odds = (rules, str(await self.context.executor.run(odds, rules)))
        except ExecutorFailed:
            self._odds = (rules, "(unknown)")
        self.update()


class EditScreen(SetupScreen):
    BACK = "Back"

    def __init__(self, context: Context, draft: Draft, name: str) -> None:
        super().__init__(context, draft)
        self._saved_draft, self._saved_name = draft, name

    def heading(self) -> Title:
        saved = not self.has_unsaved_work()
        return Title(f"Edit {self._saved_name}", super().heading().aside if saved else "not saved")

    def action_start(self) -> None:
        if self.context.guard.allows() and self._playable():
            self.leave_by(self._start)

    def action_back(self) -> None:
        self.leave_by(partial(self.post_message, requests.ShowSavedGames(self._saved_name)))

    def _save_and(self, then: Callable[[], object]) -> None:
        try:
            self.draft.rules()
            saved_games.save(self.context.store, self._saved_name, self.draft)
        except BadInput as error:
            self.post_message(requests.Warn(error))
        else:
            self._saved_draft = self.draft
            self.notify(f"{self._saved_name} is saved.", markup=False)
            then()
