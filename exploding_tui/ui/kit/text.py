"""Headings and running text. They are built as Content, so nothing in them is read as markup."""

from textual.content import Content
from textual.widgets import Static

from exploding_tui.ui.art.prose import prose_content
from exploding_tui.ui.kit.painted import palette_of
from exploding_tui.ui.kit.paragraph import Paragraph

_LONGEST_RULE = 200


class Heading(Static):
    DEFAULT_CSS = "Heading { height: 1; text-wrap: nowrap; text-overflow: clip; }"

    def __init__(self, title: str) -> None:
        rule = ("─" * _LONGEST_RULE, "$border-blurred")
        super().__init__(Content.assemble((title.upper(), "bold $accent"), " ", rule))


class Prose(Static):
    """Paragraphs in which each card's name has its colour in the present theme."""

    # Textual raises when it wraps text in a few columns.
    DEFAULT_CSS = "Prose { width: 1fr; min-width: 8; }"

    def __init__(self, *paragraphs: Paragraph) -> None:
        super().__init__()
        self._paragraphs = paragraphs

    def render(self) -> Content:
        palette = palette_of(self)
        colours = {"dim": palette.dim, "good": palette.good, "accent": palette.accent}
        return Content("\n").join(
            prose_content(paragraph.text, colours.get(paragraph.tone, palette.text), palette)
            for paragraph in self._paragraphs
        )
