"""What surrounds every screen: the theme, the keys, guarded input, notices and dialogs."""

from collections.abc import Callable, Sequence
from pathlib import Path

from textual import events, on
from textual.binding import Binding
from textual.errors import NoWidget
from textual.filter import LineFilter
from textual.geometry import Offset
from textual.theme import Theme

from exploding_tui.art.palette import PALETTES, Palette
from exploding_tui.coach.executor import Executor
from exploding_tui.common.errors import BadInput, sentence
from exploding_tui.storage.keys import all_keys
from exploding_tui.storage.store import Store
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.adaptive_app import AdaptiveApp
from exploding_tui.ui.kit.context import Context, Guest
from exploding_tui.ui.kit.filters import AsciiFilter
from exploding_tui.ui.kit.guard import Clickable, ClickRun, Guard, Meaning
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.kit.sizes import WIDTH_CLASSES, height_classes, is_too_small, is_touched


class Shell(AdaptiveApp[Exception | None]):
    """Exits with the error that stopped it, if one did."""

    TITLE = "Exploding"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ALLOW_SELECT = False
    BINDINGS = [Binding("ctrl+c", "quit", priority=True, show=False)]
    HORIZONTAL_BREAKPOINTS = WIDTH_CLASSES

    def __init__(
        self,
        store: Store,
        executor: Executor,
        clock: Callable[[], float],
        guest: Guest | None,
    ) -> None:
        super().__init__()
        self.context = Context(store, executor, Guard(clock), self.animation_level != "none", guest)
        self.animation_level = "none"  # Textual's own: text scrolls at once, and never glides
        self._store = store
        self._clicks = ClickRun(clock)
        self._ascii = AsciiFilter()
        self._remapped = False
        for palette in PALETTES.values():
            self.register_theme(_theme_of(palette))
        self.theme = PALETTES[self.context.settings.theme].name
        self.stylesheet.set_variables(self.get_css_variables())

    def refresh_css(self, animate: bool = True) -> None:
        """Setting the first theme asks for this before any screen exists: a parse for nothing."""
        if self.screen_stack:
            super().refresh_css(animate)

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._ascii] if self.context.settings.ascii else filters

    async def get_ready_for_input(self) -> None:
        if isinstance(self.screen, Page):
            await self.screen.get_ready_for_input()

    def has_use_for(self, key: str) -> bool:
        return key in self.context.settings.keys.values()

    def admit(self, event: events.Event) -> events.Event | None:
        if isinstance(event, events.MouseDown):
            self.context.guard.press(None)
            self._clicks.press(event.screen_offset, self._meaning_at)
        # Textual makes a click of the button's release. A drag, as of a scrollbar, must still end.
        if isinstance(event, events.MouseUp) and not self.mouse_captured:
            return event if self._clicks.allows(self._meaning_at(event.screen_offset)) else None
        if isinstance(event, events.Key):
            self.context.guard.press(event.key)
            leaves = {"ctrl+c", "ctrl+z", self.context.keys["quit"]}
            too_small = is_too_small(self.size, is_touched(self))
            if too_small and leaves.isdisjoint((event.key, event.character)):
                return None
        return event

    def on_load(self) -> None:
        self.VERTICAL_BREAKPOINTS = height_classes(is_touched(self))

    def on_mount(self) -> None:
        self._apply_keys()
        self._store.on_notice = self._report_notices
        self._report_notices()

    async def on_unmount(self) -> None:
        self._store.on_notice = None
        await self.context.executor.close()

    async def action_quit(self) -> None:
        """Ctrl+C asks once before it loses work. Pressed at any question, it leaves."""
        from exploding_tui.ui.kit.dialogs import ChoiceDialog

        pages = (screen for screen in self.screen_stack if isinstance(screen, Page))
        unsaved = next((page for page in pages if page.has_unsaved_work()), None)
        if unsaved and not isinstance(self.screen, ChoiceDialog):
            unsaved.leave_by(self.exit)
        else:
            self.exit()

    def warn(self, problem: object) -> None:
        self.notify(sentence(problem), severity="warning", timeout=8, markup=False)

    def copy(self, text: str) -> None:
        self.copy_to_clipboard(text)
        self.notify("Copied, if your terminal allows it.")

    @on(requests.Warn)
    def _warn(self, request: requests.Warn) -> None:
        self.warn(request.problem)

    @on(requests.Fail)
    def _fail(self, request: requests.Fail) -> None:
        self.exit(request.error)

    @on(requests.Press)
    def _press(self, request: requests.Press) -> None:
        self.simulate_key(request.key)

    @on(requests.ChangeSetting)
    def _change_setting(self, request: requests.ChangeSetting) -> None:
        try:
            self._store.settings.change(request.key, request.value)
        except BadInput as error:
            self.clear_notifications()
            self.warn(error)
        self.theme = PALETTES[self.context.settings.theme].name
        self._apply_keys()
        for screen in self.screen_stack:
            if isinstance(screen, Page):
                screen.update()
            screen.query("*").refresh()

    @on(requests.AskForText)
    def _ask_for_text(self, request: requests.AskForText) -> None:
        from exploding_tui.ui.kit.dialogs import TextDialog

        self.push_screen(TextDialog(self.context, request.question, request.value, request.accept))

    @on(requests.AskToChoose)
    def _ask_to_choose(self, request: requests.AskToChoose) -> None:
        from exploding_tui.ui.kit.dialogs import ChoiceDialog

        self.push_screen(
            ChoiceDialog(self.context, request.question, request.about, request.offers)
        )

    @on(requests.Copy)
    def _copy(self, request: requests.Copy) -> None:
        self.copy(request.text)

    @on(requests.RingBell)
    def _ring_bell(self) -> None:
        self.bell()

    @on(requests.Quit)
    def _quit(self) -> None:
        self.exit()

    def _meaning_at(self, spot: Offset) -> Meaning:
        try:
            widget, _ = self.get_widget_at(*spot)
        except NoWidget:
            return Meaning(None)
        meaning = Meaning(None)
        if isinstance(widget, Clickable):
            meaning = widget.meaning_at(spot - widget.content_region.offset)
        question = self.screen.question() if isinstance(self.screen, Page) else None
        return meaning._replace(action=(widget, question, meaning.action))

    def _report_notices(self) -> None:
        for notice in self._store.take_notices():
            self.warn(notice)

    def _apply_keys(self) -> None:
        # A keymap slows every key, so it is set only once there is something to remap.
        self._remapped = self._remapped or bool(self.context.settings.keys)
        if self._remapped:
            self.set_keymap(all_keys(self.context.settings.keys))


def _theme_of(palette: Palette) -> Theme:
    return Theme(
        name=palette.name,
        dark=palette.dark,
        primary=palette.accent,
        accent=palette.accent,
        warning=palette.accent,
        success=palette.good,
        error=palette.bad,
        foreground=palette.text,
        background=palette.table,
        surface=palette.panel,
        panel=palette.panel,
        variables={"foreground-muted": palette.dim, "border-blurred": palette.line},
    )
