"""Headings and running text. They are built as Content, so nothing in them is read as markup."""

from textual.content import Content
from textual.geometry import Size
from textual.widgets import Static

from exploding_tui.ui.art.canvas import wrap
from exploding_tui.ui.art.prose import prose_content
from exploding_tui.ui.kit.painted import palette_of
from exploding_tui.ui.kit.paragraph import Paragraph

_LONGEST_RULE = 200


class Subheading(Static):
    DEFAULT_CSS = "Subheading { height: 1; text-wrap: nowrap; text-overflow: clip; }"

    def __init__(self, title: str) -> None:
        rule = ("─" * _LONGEST_RULE, "$border-blurred")
        super().__init__(Content.assemble((title.upper(), "bold $accent"), " ", rule))


class Prose(Static):
    """Paragraphs in which each card's name has its colour in the present theme.

    Textual's own wrapping breaks at a no-break space, and raises in a few columns.
    """

    DEFAULT_CSS = "Prose { width: 1fr; text-wrap: nowrap; text-overflow: clip; }"

    def __init__(self, *paragraphs: Paragraph) -> None:
        super().__init__()
        self._paragraphs = paragraphs

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return sum(len(wrap(paragraph.text, width)) for paragraph in self._paragraphs)

    def render(self) -> Content:
        palette = palette_of(self)
        colours = {"dim": palette.dim, "good": palette.good, "accent": palette.accent}
        return Content("\n").join(
            prose_content(line, colours.get(paragraph.tone, palette.text), palette)
            for paragraph in self._paragraphs
            for line in wrap(paragraph.text, self.size.width)
        )
