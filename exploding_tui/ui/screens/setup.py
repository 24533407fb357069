"""The set-up screen: seats, house rules and the count of every card."""

from collections.abc import Iterable
from functools import partial
from typing import cast, get_args

from textual.app import ComposeResult
from textual.containers import Horizontal

from exploding_tui.coach.odds import odds
from exploding_tui.coach.thinker import ThinkingFailed
from exploding_tui.common.errors import BadInput, counted, sentence
from exploding_tui.common.text import parse_name
from exploding_tui.engine import Card, Rules
from exploding_tui.engine.cards import NEVER_HELD
from exploding_tui.engine.modes import MODES, Choices
from exploding_tui.engine.record import Seat
from exploding_tui.engine.rules import MAX_CARDS, AfterDefuse, SkipRule
from exploding_tui.host.draft import Draft
from exploding_tui.storage.custom_games import parse_game_name
from exploding_tui.ui.art.faces import FACES
from exploding_tui.ui.kit.bars import KeyHint, Title
from exploding_tui.ui.kit.dialog import TextDialog
from exploding_tui.ui.kit.form import Column, Field
from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.notes import Note
from exploding_tui.ui.kit.posters import Pitch, Showcase
from exploding_tui.ui.screens.form import FormPage, cycled

_REMEMBERED = "setup"
_WORDS = {"after_defuse": get_args(AfterDefuse), "skip": get_args(SkipRule)}
_ABOUT = {
    "mode": "The game to start from. Changing it resets the cards and the rules.",
    "players": "From 1 to 10. Each seat is a person at this keyboard, or a bot.",
    "deal": "Cards dealt to each player from the pile, besides the starting hand.",
    "after_defuse": "A defused explosive is shuffled back in, or inserted in secret.",
    "skip": "A Skip buries the top card at the bottom, or passes it on untouched.",
    "combos": "Whether pairs and triples can steal.",
    "seat": "A person, or a bot: easy, normal, hard or random.",
}


class SetupScreen(FormPage):
    HELP = (
        "Start from a mode and change what you like. Type digits to set a count. Whatever you "
        "leave alone follows the mode and the number of players. People who share the keyboard "
        "get a curtain between their turns. A saved game appears in the menu."
    )
    BINDINGS = [bind("select", "start"), bind_fixed("n", "rename"), bind_fixed("s", "save")]

    def __init__(self) -> None:
        super().__init__()
        fresh = Draft(Choices(mode="party"), (Seat(self.app.settings.name),)).with_mode("party")
        self.draft = self.app.store.key_values.recall(_REMEMBERED, Draft) or fresh
        self._showcase = Showcase()
        self._saved_as: tuple[Draft, str] | None = None
        self._odds: tuple[Rules, str] | None = None
        self._typing: tuple[str, int] = ("", 0)

    def body(self) -> ComposeResult:
        yield Horizontal(*super().body(), self._showcase)

    def heading(self) -> Title:
        cards = sum(count for _, count in self.draft.shown.counts)
        return Title("Custom game", counted(cards, "card"))

    def key_hints(self) -> Iterable[KeyHint]:
        yield self.hint("select", "Play", "start")
        yield self.pair_hint("left", "right", "Change", "change(1)")
        yield KeyHint("tab", "Column", "column(1)")
        if self.field.name.startswith("seat"):
            yield KeyHint("n", "Name", "rename")
        yield KeyHint("s", "Save", "save")

    def columns(self) -> tuple[Column, ...]:
        rules = self.draft.shown
        table = (
            Field("mode", "Start from", rules.mode),
            Field("deal", "Cards dealt", str(rules.deal)),
            Field("after_defuse", "After a defuse", rules.after_defuse),
            Field("skip", "Skipping", rules.skip),
            Field("combos", "Combos", "on" if rules.combos else "off"),
            Field("players", "Players", str(rules.players)),
            *(
                Field(f"seat:{i}", f" {i + 1} {'Bot' if s.bot else s.name}", s.bot or "person")
                for i, s in enumerate(self.draft.seats)
            ),
        )

        def counts(where: str, cards: Iterable[Card]) -> tuple[Field, ...]:
            held = dict(getattr(rules, where))
            return tuple(Field(f"{where}:{c}", c.capitalize(), str(held.get(c, 0))) for c in cards)

        return (
            Column("Table", table, share=8, value_width=9),
            Column("Pile", counts("pile", FACES), share=5, value_width=3),
            Column("Each hand", counts("hand", (c for c in FACES if c not in NEVER_HELD)), 5, 3),
        )

    def show_body(self) -> None:
        super().show_body()
        kind, _, card = self.field.name.partition(":")
        about = _ABOUT.get(kind) or FACES[cast(Card, card)].help(self.draft.shown)
        self.notes.show((self._status(), Note(about, "dim")))
        pictured = card if card in FACES else "explosive"
        self._showcase.show(Pitch(self.field.label.strip(), about, (pictured,)))

    def change(self, field: Field, by: int) -> None:
        kind, _, which = field.name.partition(":")
        draft, self._typing = self.draft, ("", 0)
        if kind == "mode":
            self.draft = draft.with_mode(cycled(tuple(MODES), field.value, by))
        elif kind in _WORDS:
            self.draft = draft.with_rule(kind, cycled(_WORDS[kind], field.value, by))
        elif kind == "combos":
            self.draft = draft.with_rule(kind, not draft.shown.combos)
        elif kind == "seat":
            self.draft = draft.with_next_kind(int(which), by)
        else:
            self._set_number(field, int(field.value) + by)

    def press(self, field: Field) -> None:
        self.action_rename()

    async def take_key(self, key: str) -> bool:
        """Digits typed one after another on a field add up to its number."""
        field, (typing_in, typed) = self.field, self._typing
        self._typing = ("", 0)
        if key in tuple("0123456789") and field.value.isdigit():
            number = int(key) + 10 * typed * (typing_in == field.name)
            self._typing = (field.name, number % 1000)
            self._set_number(field, number)
            self.update()
        return False

    def action_start(self) -> None:
        if self.app.guard.allows() and (rules := self._playable()):
            self.app.store.key_values.remember(_REMEMBERED, self.draft)
            saved = self._saved_as and self._saved_as[0] == self.draft and self._saved_as[1]
            self.app.start(rules, self.draft.seats, label=saved or "")

    def action_rename(self) -> None:
        kind, _, which = self.field.name.partition(":")
        if kind == "seat":
            seat, accept = self.draft.seats[int(which)], partial(self._rename, int(which))
            self.app.push_screen(TextDialog("Who sits here?", seat.name, accept))

    def action_save(self) -> None:
        if self._playable():
            self.app.push_screen(TextDialog("Save this game under what name?", "", self._save))

    def _set_number(self, field: Field, number: int) -> None:
        kind, _, card = field.name.partition(":")
        if kind == "players":
            self.draft = self.draft.with_players(number)
        elif kind == "deal":
            self.draft = self.draft.with_rule(kind, min(max(number, 0), MAX_CARDS))
        else:
            self.draft = self.draft.with_count(kind, cast(Card, card), number)

    def _rename(self, index: int, text: str) -> None:
        self.draft = self.draft.with_seat(index, Seat(parse_name(text)))
        self.update()

    def _save(self, text: str) -> None:
        store, name = self.app.store, parse_game_name(text)
        own = self._saved_as and self._saved_as[1] == name
        if not own and name.casefold() in map(str.casefold, store.custom_games.names()):
            raise BadInput("a game has that name already: choose another")
        if name.casefold() in (*MODES, "custom"):
            raise BadInput("a built-in game has that name: choose another")
        store.custom_games.save(name, self.draft.full_choices)
        store.key_values.remember(f"game:{name}", self.draft)
        store.key_values.remember(_REMEMBERED, self.draft)
        self._saved_as = (self.draft, name)
        self.notify(f"{name} is now in the menu.", markup=False)

    def _playable(self) -> Rules | None:
        try:
            return self.draft.rules()
        except BadInput:
            self.app.bell()
            return None

    def _status(self) -> Note:
        try:
            rules = self.draft.rules()
        except BadInput as error:
            return Note(f"× {sentence(error)}", "bad")
        if self._odds is None or self._odds[0] != rules:
            self._odds = (rules, "…")
            self.work(partial(self._work_out_odds, rules))
        who = "Chance to win:" if rules.solo else "A hard bot in seat 1 wins"
        return Note(f"✓ {who} {self._odds[1]}", "good")

    async def _work_out_odds(self, rules: Rules) -> None:
        try:
            self._odds = (rules, str(await self.app.thinker.think(odds, rules)))
        except ThinkingFailed:
            self._odds = (rules, "(unknown)")
        self.update()
