"""The rules in full, with the clocks and switches that the owner sets."""

from collections.abc import Callable, Iterable, Iterator

from textual.app import ComposeResult
from textual.containers import Vertical

from exploding_tui.engine import Rules
from exploding_tui.engine.charms import CHARMS
from exploding_tui.engine.modes import Choices, resolve
from exploding_tui.narration.charms import charms_in_play, own_rules_in_words
from exploding_tui.narration.listing import display_label
from exploding_tui.present.lobby.house_rules import HOUSE_RULES
from exploding_tui.present.lobby.settings import TABLE_SETTINGS, same_game_with
from exploding_tui.present.lobby.wording import next_rules, rules_in_words
from exploding_tui.present.notes import Note
from exploding_tui.protocol import wire
from exploding_tui.protocol.room import RoomState
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.fields import FieldColumn
from exploding_tui.ui.kit.keys import bind_fixed
from exploding_tui.ui.kit.paragraph import Paragraph
from exploding_tui.ui.kit.reader import Reader
from exploding_tui.ui.online.card_counts import CardCountsScreen
from exploding_tui.ui.online.controls import Control
from exploding_tui.ui.screens.charm_picker import CharmPickerScreen
from exploding_tui.ui.screens.form import FormPage


class HouseRulesScreen(FormPage[Control]):
    BACK = "Back"
    DEFAULT_CSS = """
    HouseRulesScreen #body > FieldColumn { width: 1fr; height: auto; margin: 0; }
    HouseRulesScreen Notes { height: 3; padding-top: 1; }
    HouseRulesScreen Reader { margin-top: 1; }
    """
    BINDINGS = [bind_fixed("c", "charms"), bind_fixed("p", "deck")]

    def __init__(
        self, context: Context, room: RoomState, send: Callable[[wire.Command], None]
    ) -> None:
        super().__init__(
            context, {"The table": list(map(Control, (*TABLE_SETTINGS, *HOUSE_RULES)))}
        )
        self.room = room
        self._send = send
        self._reader = Reader()
        self._reader.can_focus = False

    def body(self) -> ComposeResult:
        column = FieldColumn("The table", *self.fields)
        yield Vertical(column, self.notes, self._reader, id="body", classes="-column")

    def heading(self) -> Title:
        return Title("Rules", "" if self.room.mine else "only the owner changes them")

    def shortcuts(self) -> Iterable[Shortcut]:
        yield Shortcut("Choose", "up", "down")
        if self.room.mine:
            yield Shortcut("Change", "left", "right")
        yield Shortcut("Pile", "p")
        if self.room.mine or self.room.rules.has_charms:
            yield Shortcut("Charms", "c")

    def show_body(self) -> None:
        for field in self.fields:
            field.show_room(self.room)
        self.notes.show((Note(self.field.setting(self.room).about, "dim"),))
        name = Paragraph(display_label(self.room.label), "heading")
        self._reader.show((name, *map(Paragraph, rules_in_words(next_rules(self.room)))))

    def step(self, field: Control, by: int) -> None:
        if field.changeable:
            self._send(field.setting(self.room).stepped(by))

    def press(self, field: Control) -> None:
        self.step(field, 1)

    def action_deck(self) -> None:
        self.app.push_screen(CardCountsScreen(self.context, self.room, self._send))

    def action_charms(self) -> None:
        room = self.room
        if room.mine:
            holders = [chair.person or chair.bot or "open" for chair in room.chairs]
            picker = CharmPickerScreen(self.context, room.choices, holders, 1, self._set_charms)
            self.app.push_screen(picker)
        elif room.rules.has_charms:
            self.post_message(requests.Read("Charms", tuple(_charms_page(room.rules))))

    def _set_charms(self, choices: Choices) -> None:
        resolve(choices)
        self._send(same_game_with(self.room, choices))


def _charms_page(rules: Rules) -> Iterator[Paragraph]:
    yield from map(Paragraph, own_rules_in_words(rules))
    for name in charms_in_play(rules):
        yield from (Paragraph(), Paragraph(CHARMS[name].text, lead=CHARMS[name].title, charm=name))
