"""A first-time guest's one question."""

from collections.abc import Callable, Iterable

from textual import on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Input

from exploding_tui.common.errors import BadInput, sentence
from exploding_tui.common.text import parse_name
from exploding_tui.present.notes import Headline, Note
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.dialogs import TextLine
from exploding_tui.ui.kit.notes import HeadlineBar, Notes
from exploding_tui.ui.kit.page import Page
from exploding_tui.ui.kit.posters import Logo, Masthead


class WelcomeScreen(Page):
    BACK = ""
    DEFAULT_CSS = """
    WelcomeScreen #body { align-horizontal: center; }
    WelcomeScreen #question { max-width: 50; padding-top: 1; }
    WelcomeScreen HeadlineBar { height: 1; }
    WelcomeScreen Input { margin: 0 1; border: round $primary; background: $background; }
    """

    def __init__(self, context: Context, accept: Callable[[str], None]) -> None:
        super().__init__(context)
        self._accept = accept
        self._notes = Notes((Note("The others will see it. Nothing else is asked.", "dim"),))

    def body(self) -> ComposeResult:
        yield Logo(Masthead("You are invited to a game.", self.context.settings.ascii))
        question = Vertical(
            HeadlineBar(Headline("What is your name?")), TextLine(""), self._notes, id="question"
        )
        yield Vertical(question, id="body")

    def heading(self) -> Title:
        return Title("Welcome")

    def all_shortcuts(self) -> Iterable[Shortcut]:
        yield Shortcut("Join the table", "enter")

    async def get_ready_for_input(self) -> None:
        """The question may be on the guest's screen before the box has the focus."""
        self.set_focus(self.query_one(TextLine))

    def action_back(self) -> None:
        """There is nothing behind it."""

    @on(Input.Submitted)
    def _submit(self, submitted: Input.Submitted) -> None:
        try:
            name = parse_name(submitted.value)
        except BadInput as error:
            self._notes.show((Note(sentence(error), "bad"),))
        else:
            self.context.guard.arm()
            self._accept(name)
