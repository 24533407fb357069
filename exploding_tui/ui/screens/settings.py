"""The settings screen. Each change applies at once, and is written to the file."""

from collections.abc import Iterable

from msgspec.structs import asdict
from textual import events

from exploding_tui.common.cycling import cycled
from exploding_tui.common.errors import BadInput, sentence
from exploding_tui.common.text import parse_name
from exploding_tui.narration.faces import Mood
from exploding_tui.present.notes import Note
from exploding_tui.storage.keys import DEFAULT_KEYS, keys_in_force
from exploding_tui.storage.settings import options
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.portraits import MEDIUM, TINY, paint_face
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.fields import Field, Labelled, Stepper
from exploding_tui.ui.kit.keys import bind, check_keys
from exploding_tui.ui.screens.form import FormPage

_MOODS: tuple[Mood, ...] = ("waiting", "winning", "robbed", "defusing", "exploding")


class PortraitField(Stepper):
    def paint(self, canvas: Canvas, model: Labelled) -> None:
        super().paint(canvas, model)
        size = MEDIUM if canvas.height > MEDIUM.height else TINY
        places = range(2, canvas.width - size.width + 1, size.width + 1)
        for x, mood in zip(places, _MOODS, strict=False):
            paint_face(canvas, x, 1, model.value, mood, size, self.palette)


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
    "portrait": ("Portrait", "Your face at the table. Friends see it too."),
}


class SettingsScreen(FormPage[Field]):
    BACK = "Back"
    HELP = "Changes apply at once."
    HELP_AT_HOME = "They are kept in settings.toml, which you can also edit."
    DEFAULT_CSS = """
    SettingsScreen #columns PortraitField { height: 7; }
    SettingsScreen.-narrow #columns PortraitField { height: 4; }
    """
    BINDINGS = [bind("select", "select")]

    def __init__(self, context: Context) -> None:
        self._name_field = Field(value_width=10)
        special = {"name": self._name_field, "portrait": PortraitField(value_width=10)}
        self._settings = {special.get(name, Stepper(value_width=10)): name for name in _SETTINGS}
        self._binding_ids = {Field(value_width=6): binding_id for binding_id in DEFAULT_KEYS}
        keys = list(self._binding_ids)
        half = (len(keys) + 1) // 2
        columns = {"Game": list(self._settings), "Keys": keys[:half], "More keys": keys[half:]}
        super().__init__(context, columns)
        self._rebinding: str | None = None
        """The id of the binding that the next key is for."""
        self._refusal: Note | None = None

    def heading(self) -> Title:
        return Title("Settings")

    def shortcuts(self) -> Iterable[Shortcut]:
        yield Shortcut("Choose", "up", "down")
        if isinstance(self.field, Stepper):
            yield Shortcut("Change", "left", "right")
        else:
            yield Shortcut("Change", "select")
        yield Shortcut("Column", "tab")

    def show_body(self) -> None:
        values = asdict(self.context.settings)
        for field, name in self._settings.items():
            field.show(Labelled(_SETTINGS[name][0], _as_word(values[name])))
        keys = keys_in_force(self.context.settings.keys)
        for field, binding_id in self._binding_ids.items():
            field.show(Labelled(binding_id, keys[binding_id]))
        self.notes.show((self._refusal or self._about(),))

    def step(self, field: Field, by: int) -> None:
        name = self._settings[field]
        value = cycled(options(name) or (False, True), asdict(self.context.settings)[name], by)
        self.post_message(requests.ChangeSetting(name, value))

    def press(self, field: Field) -> None:
        if isinstance(field, Stepper):
            self.step(field, 1)
        elif field is self._name_field:
            name = self.context.settings.name
            self.post_message(requests.AskForText("What is your name?", name, self._rename))
        else:
            self._rebinding = self._binding_ids[field]

    def action_select(self) -> None:
        if self.context.guard.allows():
            self.press(self.field)
            self.update()

    def on_key(self, event: events.Key) -> None:
        binding_id, self._rebinding, self._refusal = self._rebinding, None, None
        if binding_id:
            event.stop()
            if event.key != "escape" or binding_id == "back":
                self._rebind(binding_id, event.key)
        self.update()

    def on_mouse_down(self) -> None:
        self._stop_rebinding()

    def on_screen_suspend(self) -> None:
        self._stop_rebinding()

    def _stop_rebinding(self) -> None:
        self._rebinding = self._refusal = None
        self.update()

    def _about(self) -> Note:
        if self._rebinding:
            return Note(f"Press the new key for {self._rebinding}, or esc.", "accent")
        if self.field in self._settings:
            return Note(_SETTINGS[self._settings[self.field]][1], "dim")
        return Note("Any key can be changed.", "dim")

    def _rebind(self, binding_id: str, key: str) -> None:
        try:
            keys = check_keys(self.context.settings.keys | {binding_id: key})
            # One slip of a finger must not take the key of another binding on this screen.
            check_keys(keys_in_force(self.context.settings.keys) | {binding_id: key})
        except BadInput as error:
            self._refusal = Note(sentence(error), "bad")
        else:
            self.post_message(requests.ChangeSetting("keys", keys))

    def _rename(self, text: str) -> None:
        self.post_message(requests.ChangeSetting("name", parse_name(text)))


def _as_word(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)
