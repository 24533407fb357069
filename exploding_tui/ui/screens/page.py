"""What every screen has: a title, a body, a row of keys, and help."""

from collections.abc import Awaitable, Callable, Iterable
from typing import TYPE_CHECKING, Any, cast

from textual.app import ComposeResult
from textual.screen import Screen

from exploding_tui.ui.keys import bind
from exploding_tui.ui.widgets.bars import KeyBar, KeyHint, Title, TitleBar
from exploding_tui.ui.widgets.overlays import SMALLEST, TooSmall
from exploding_tui.ui.widgets.reader import Paragraph

if TYPE_CHECKING:
    from exploding_tui.ui.app import ExplodingApp


class Page(Screen[None]):
    """A page keeps its state in plain attributes, and `update` shows it after every change."""

    app: "ExplodingApp"

    AUTO_FOCUS = ""
    BINDINGS = [bind("back", "back"), bind("help", "help"), bind("quit", "app.quit")]
    HELP = ""
    BACK = "Menu"
    """Where the back key leads, or nothing if it leads nowhere."""

    def __init__(self) -> None:
        super().__init__()
        self._title_bar, self._key_bar = TitleBar(), KeyBar()

    def compose(self) -> ComposeResult:
        yield self._title_bar
        yield from self.body()
        yield self._key_bar
        yield TooSmall(SMALLEST)

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def heading(self) -> Title:
        raise NotImplementedError

    def show_body(self) -> None:
        raise NotImplementedError

    def key_hints(self) -> Iterable[KeyHint]:
        """The keys that work now, besides help, back and quit."""
        return ()

    def explanation(self) -> Iterable[Paragraph]:
        yield Paragraph(self.heading().name, "heading")
        yield from (Paragraph(text) for text in self.HELP.split("\n"))
        yield from (Paragraph(), Paragraph("Keys", "heading"))
        yield from (Paragraph(hint.label, lead=hint.key) for hint in self._all_hints())
        yield Paragraph("Command palette", lead="ctrl+p")

    def update(self) -> None:
        self._title_bar.show(self.heading())
        self._key_bar.show(self._all_hints())
        self.show_body()

    def work(self, job: Callable[[], Awaitable[None]], group: str = "default") -> None:
        """Run in the background, in place of the group's last job, until the page is left."""
        # Given a function rather than a coroutine, a job cancelled early leaves nothing unawaited.
        self.run_worker(cast(Any, job), group=group, exclusive=True)

    def hint(self, binding_id: str, label: str, action: str = "") -> KeyHint:
        return KeyHint(self.app.keys[binding_id], label, action or binding_id)

    def pair_hint(self, first: str, second: str, label: str, action: str) -> KeyHint:
        keys = self.app.keys[first], self.app.keys[second]
        return KeyHint(("" if len("".join(keys)) == 2 else "/").join(keys), label, action)

    def on_mount(self) -> None:
        self.update()

    async def take_key(self, key: str) -> bool:
        """Sees each key before the bindings do. True keeps it from them."""
        return False

    async def on_mouse_down(self) -> None:
        self.app.guard.press(None)

    @property
    def listening(self) -> bool:
        """A page that is hidden, half built or on its way out takes no keys, held or not."""
        fits = self.size.width >= SMALLEST.width and self.size.height >= SMALLEST.height
        return self.is_active and self.is_mounted and fits

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.listening

    async def action_back(self) -> None:
        self.app.pop_screen()

    def action_help(self) -> None:
        from exploding_tui.ui.screens.reading import ReadingScreen

        self.app.push_screen(ReadingScreen("Help", tuple(self.explanation())))

    def _all_hints(self) -> tuple[KeyHint, ...]:
        last = [self.hint("help", "Help")] if self.HELP else []
        last += [self.hint("back", self.BACK)] if self.BACK else []
        return (*self.key_hints(), *last, self.hint("quit", "Quit", "app.quit"))
