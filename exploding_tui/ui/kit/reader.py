"""A page of text that scrolls."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Static

from exploding_tui.art.stocks import charm_colour, stock
from exploding_tui.engine import Card
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.cards import SMALL, card_picture
from exploding_tui.ui.art.charms import charm_picture
from exploding_tui.ui.art.plaques import tile
from exploding_tui.ui.art.portraits import MEDIUM, paint_face
from exploding_tui.ui.kit.keys import bind, bind_fixed
from exploding_tui.ui.kit.painted import Painted
from exploding_tui.ui.kit.paragraph import Paragraph
from exploding_tui.ui.kit.text import Prose, Subheading

# A widget is drawn whole once any of it shows, and a widget for each line is slow to mount.
_PARAGRAPHS_A_WIDGET = 60


class CardPicture(Painted[Card]):
    def paint(self, canvas: Canvas, model: Card) -> None:
        canvas.fill(self.size.region, stock(model))
        canvas.pixels(1, 0, card_picture(model, SMALL))


class CharmPicture(Painted[str]):
    def paint(self, canvas: Canvas, model: str) -> None:
        canvas.paste(0, 0, tile(charm_picture(model, large=False), charm_colour(model)))


class FacePicture(Painted[str]):
    def paint(self, canvas: Canvas, model: str) -> None:
        paint_face(canvas, 0, 0, model, "waiting", MEDIUM, self.palette)


class ShareBar(Painted[float]):
    def paint(self, canvas: Canvas, model: float) -> None:
        canvas.write(0, 0, "━" * canvas.width, self.palette.line)
        canvas.write(0, 0, "■" * round(model * canvas.width), self.palette.good)


class Reader(VerticalScroll, inherit_bindings=False):
    DEFAULT_CSS = f"""
    Reader {{
        scrollbar-gutter: stable;
        & > * {{ margin-right: 1; }}
        CardPicture, CharmPicture {{ width: {SMALL.width}; height: 3; margin-right: 2; }}
        FacePicture {{ width: {MEDIUM.width}; height: {MEDIUM.height}; margin-right: 2; }}
        ShareBar {{ width: 27%; height: 1; margin-right: 1; }}
    }}
    """
    BINDINGS = [
        bind("up", "lines(-1)"),
        bind("down", "lines(1)"),
        bind_fixed("pageup", "pages(-1)"),
        bind_fixed("pagedown", "pages(1)"),
        bind_fixed("home", "scroll_home"),
        bind_fixed("end", "scroll_end"),
    ]

    class OverflowChanged(Message):
        """The text has stopped fitting, or has come to fit."""

    def __init__(self, text: Iterable[Paragraph] = (), from_the_end: bool = False) -> None:
        super().__init__()
        self._text = tuple(text)
        self._from_the_end = from_the_end

    @property
    def overflows(self) -> bool:
        return self.show_vertical_scrollbar

    def show(self, text: Iterable[Paragraph]) -> None:
        earlier, self._text = self._text, tuple(text)
        if self._text != earlier and self.is_attached:
            self.refresh(recompose=True)

    def compose(self) -> ComposeResult:
        leads = (p.lead for p in self._text if not (p.card or p.face or p.charm))
        lead_width = max((cell_len(lead) + 2 for lead in leads), default=0)
        for plain, paragraphs in groupby(self._text, _is_plain):
            if plain:
                yield from _running_text(list(paragraphs))
            else:
                yield from (_set_apart(paragraph, lead_width) for paragraph in paragraphs)

    def watch_show_vertical_scrollbar(self, overflows: bool) -> None:
        if self._from_the_end:
            self.anchor(overflows)
        self.post_message(self.OverflowChanged())

    def action_lines(self, lines: int) -> None:
        self.scroll_relative(y=lines, animate=False, immediate=True)

    def action_scroll_home(self) -> None:
        """Textual's own waits for the next frame, and so would undo the keys that follow it."""
        self.action_lines(-self.max_scroll_y)

    def action_scroll_end(self) -> None:
        self.action_lines(self.max_scroll_y)

    def action_pages(self, pages: int) -> None:
        self.action_lines(pages * (self.size.height - 1))


def _is_plain(paragraph: Paragraph) -> bool:
    return paragraph.tone != "heading" and not paragraph.lead


def _running_text(paragraphs: Sequence[Paragraph]) -> Iterable[Prose]:
    for start in range(0, len(paragraphs), _PARAGRAPHS_A_WIDGET):
        yield Prose(*paragraphs[start : start + _PARAGRAPHS_A_WIDGET])


def _set_apart(paragraph: Paragraph, lead_width: int) -> Widget:
    if paragraph.tone == "heading":
        return Subheading(paragraph.text)
    if paragraph.card:
        caption = Prose(Paragraph(paragraph.lead), paragraph)
        return HorizontalGroup(CardPicture(paragraph.card), caption)
    if paragraph.charm:
        caption = Prose(Paragraph(paragraph.lead, "accent"), paragraph)
        return HorizontalGroup(CharmPicture(paragraph.charm), caption)
    if paragraph.face:
        caption = Prose(Paragraph(paragraph.lead, "accent"), paragraph)
        return HorizontalGroup(FacePicture(paragraph.face), caption)
    # Not Prose: a mode or a person may share a card's name.
    lead = Static(Content.styled(paragraph.lead, "$accent"))
    lead.styles.width = lead_width
    bar = [] if paragraph.bar is None else [ShareBar(paragraph.bar)]
    return HorizontalGroup(lead, *bar, Prose(paragraph))
