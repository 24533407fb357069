"""The settings screen. Each change applies at once, and is written to the file."""

from collections.abc import Iterable

from exploding_tui.common.errors import BadInput, sentence
from exploding_tui.common.text import parse_name
from exploding_tui.storage.settings import options
from exploding_tui.ui.kit.bars import KeyHint, Title
from exploding_tui.ui.kit.dialog import TextDialog
from exploding_tui.ui.kit.form import Column, Field
from exploding_tui.ui.kit.keys import DEFAULT_KEYS, bind, check_keys
from exploding_tui.ui.kit.notes import Note
from exploding_tui.ui.screens.form import FormPage, cycled

_SETTINGS = {
    "name": ("Your name", "The name of your seat."),
    "theme": ("Theme", "Dark or light."),
    "animation": ("Animation", "Sliding cards, shuffles and explosions. Any key finishes one."),
    "pace": ("Bot pace", "How long a bot waits before each move."),
    "nope": ("Ask to Nope", "Against bots: always, only when you are affected, or never."),
    "meter": ("Risk meter", "The chance that the next card explodes."),
    "hints": ("Hints", "Whether the hint key gives advice."),
    "tips": ("Tips", "One line of advice the first time that each card appears."),
    "ascii": ("ASCII only", "For terminals and fonts that lack box and block characters."),
}


class SettingsScreen(FormPage):
    BACK = "Back"
    HELP = "Changes apply at once. They are kept in settings.toml, which you can also edit."
    BINDINGS = [bind("select", "select")]

    def __init__(self) -> None:
        super().__init__()
        self._rebinding: Field | None = None
        self._refusal: Note | None = None

    def heading(self) -> Title:
        return Title("Settings")

    def key_hints(self) -> Iterable[KeyHint]:
        yield self.pair_hint("up", "down", "Choose", "move(1)")
        if self.field.steps:
            yield self.pair_hint("left", "right", "Change", "change(1)")
        else:
            yield self.hint("select", "Change")
        yield KeyHint("tab", "Column", "column(1)")

    def columns(self) -> tuple[Column, ...]:
        def word(value: object) -> str:
            return {True: "on", False: "off"}[value] if isinstance(value, bool) else str(value)

        general = tuple(
            Field(key, label, word(getattr(self.app.settings, key)), steps=key != "name")
            for key, (label, _) in _SETTINGS.items()
        )
        bound = DEFAULT_KEYS | self.app.settings.keys
        keys = tuple(Field(f"key:{i}", i, key, steps=False) for i, key in bound.items())
        half = (len(keys) + 1) // 2
        return (
            Column("Game", general, share=8, value_width=10),
            Column("Keys", keys[:half], share=5, value_width=6),
            Column("More keys", keys[half:], share=5, value_width=6),
        )

    def show_body(self) -> None:
        super().show_body()
        about = Note(_SETTINGS.get(self.field.name, ("", "Any key can be changed."))[1], "dim")
        if self._rebinding:
            about = Note(f"Press the new key for {self._rebinding.label}, or esc.", "accent")
        self.notes.show((self._refusal or about,))

    def change(self, field: Field, by: int) -> None:
        words = options(field.name)
        value = cycled(words, field.value, by) if words else field.value == "off"
        self.app.change_setting(field.name, value)

    def press(self, field: Field) -> None:
        if field.steps:
            self.change(field, 1)
        elif field.name == "name":
            self.app.push_screen(TextDialog("What is your name?", field.value, self._rename))
        else:
            self._rebinding = field

    def action_select(self) -> None:
        if self.app.guard.allows():
            self.press(self.field)
            self.update()

    async def on_mouse_down(self) -> None:
        self._rebinding = self._refusal = None

    async def take_key(self, key: str) -> bool:
        if key == "ctrl+c":
            return False
        field, self._rebinding, self._refusal = self._rebinding, None, None
        if field and (key != "escape" or field.label == "back"):
            self._rebind(field.label, key)
        self.update()
        return field is not None

    def _rebind(self, binding_id: str, key: str) -> None:
        try:
            self.app.change_setting("keys", check_keys(self.app.settings.keys | {binding_id: key}))
        except BadInput as error:
            self._refusal = Note(sentence(error), "bad")

    def _rename(self, text: str) -> None:
        self.app.change_setting("name", parse_name(text))
