"""What every screen has: a title, a body, a row of keys, and help."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, cast

from textual import events, on
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widget import Widget

from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Alert, KeyBar, Shortcut, Shortcuts, Title, TitleBar
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind
from exploding_tui.ui.kit.paragraph import Paragraph
from exploding_tui.ui.kit.sizes import TooSmall, is_narrow, is_touched, size_classes


class Page(Screen[None]):
    """A page keeps its state in plain attributes, and `update` shows it after every change."""

    BINDINGS = [bind("back", "back"), bind("help", "help"), bind("quit", "quit")]
    HELP = ""
    HELP_AT_HOME = ""
    """More help, about files and commands, which a guest does not have."""
    BACK = "Menu"
    """Where the back key leads, or nothing if it leads nowhere."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self._title_bar, self._key_bar = TitleBar(), KeyBar()
        self._last_focused: Widget | None = None
        self._has_been_shown = False

    def compose(self) -> ComposeResult:
        # Textual would add them after the first layout, and then style and paint it all again.
        self.update_classes(size_classes(self), animate=False)
        yield self._title_bar
        yield from self.body()
        yield self._key_bar
        yield TooSmall()

    @on(events.ScreenResume)
    def _style_only_once(self, event: events.ScreenResume) -> None:
        """A new page has just been styled, and Textual would do all of that again."""
        if not self._has_been_shown:
            event.refresh_styles, self._has_been_shown = False, True

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def heading(self) -> Title:
        raise NotImplementedError

    def alert(self) -> Alert | None:
        """What the player must know, even while another page lies over this one."""
        return None

    def show_alerts(self) -> None:
        """Call this when `alert` may have changed."""
        for page in self._open_pages():
            if title := page._title_bar.model:
                page._title_bar.show(title._replace(alert=self._foremost_alert()))

    def leave_by(self, leave: Callable[[], object]) -> None:
        """A page that cannot be come back to asks first."""
        leave()

    def has_unsaved_work(self) -> bool:
        """Then even Ctrl+C goes through `leave_by`."""
        return False

    def question(self) -> object:
        """It changes whenever a click on the same thing would come to do something else."""
        return None

    def show_body(self) -> None:
        """Hand each widget what it shows."""

    def shortcuts(self) -> Iterable[Shortcut]:
        """The keys that work now, besides help, back and quit."""
        return ()

    def further_shortcuts(self) -> Iterable[Shortcut]:
        """Those that a bar of one row leaves out. A touch screen has no other way to press them."""
        return ()

    def all_shortcuts(self) -> Iterable[Shortcut]:
        yield from self.shortcuts()
        if is_narrow(self) or is_touched(self):
            yield from self.further_shortcuts()
        if self.HELP:
            yield Shortcut("Help", "help")
        if self.BACK:
            yield Shortcut(self.BACK, "back")
        yield Shortcut("Quit", "quit")

    def explanation(self) -> Iterable[Paragraph]:
        yield Paragraph(self.heading().name, "heading")
        words = self.HELP if self.context.guest else f"{self.HELP} {self.HELP_AT_HOME}".strip()
        yield from map(Paragraph, words.split("\n"))
        yield from (Paragraph(), Paragraph("Keys", "heading"))
        for shortcut in self.all_shortcuts():
            yield Paragraph(shortcut.label, lead=shortcut.spelled(self.context.keys))
        yield Paragraph("Command palette", lead="ctrl+p")

    def update(self) -> None:
        self.show_body()
        self._title_bar.show(self.heading()._replace(alert=self._foremost_alert()))
        self._show_shortcuts()

    def work(self, job: Callable[[], Awaitable[None]], group: str = "default") -> None:
        """Run in the background, in place of the group's last job, until the page is left."""
        # Given a function rather than a coroutine, a job cancelled early leaves nothing unawaited.
        self.run_worker(cast(Any, job), group=group, exclusive=True)

    async def get_ready_for_input(self) -> None:
        """Awaited before each key or click. A page that animates finishes that here."""
        self._regain_focus()

    def on_mount(self) -> None:
        self.update()

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        self._last_focused = event.widget

    def on_resize(self) -> None:
        if self._key_bar.model:
            self._show_shortcuts()
        self.call_after_refresh(self._regain_focus)

    @on(KeyBar.Pressed)
    def _press(self, pressed: KeyBar.Pressed) -> None:
        bound = (key for key, b in self.active_bindings.items() if b.binding.id == pressed.key)
        self.post_message(requests.Press(next(bound, pressed.key)))

    def action_back(self) -> None:
        self.post_message(requests.GoBack())

    def action_quit(self) -> None:
        self.post_message(requests.Depart(requests.Quit()))

    def action_help(self) -> None:
        if self.HELP:
            self.post_message(requests.Read("Help", tuple(self.explanation())))

    def _show_shortcuts(self) -> None:
        self._key_bar.show(Shortcuts(tuple(self.all_shortcuts()), self.context.keys))

    def _open_pages(self) -> list["Page"]:
        """The one in front comes first."""
        screens = reversed(self.app.screen_stack)
        return [page for page in screens if isinstance(page, Page) and page.is_mounted]

    def _foremost_alert(self) -> Alert | None:
        return next(filter(None, (page.alert() for page in self._open_pages())), None)

    def _regain_focus(self) -> None:
        """A widget loses the focus while the terminal is too small to show it."""
        if self.focused is None and self._last_focused:
            self.set_focus(self._last_focused, scroll_visible=False)
