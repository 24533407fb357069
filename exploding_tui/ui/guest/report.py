"""What the page is told of the screen, for its buttons, its keyboard and screen readers."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Protocol, runtime_checkable

from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Input

from exploding_tui.narration.narrator import card_list
from exploding_tui.ui.kit.bars import KeyBar, TitleBar
from exploding_tui.ui.kit.fields import Field
from exploding_tui.ui.kit.keys import shown
from exploding_tui.ui.kit.notes import HeadlineBar, Notes
from exploding_tui.ui.kit.posters import OutcomePoster, Showcase
from exploding_tui.ui.table.game_log import GameLog
from exploding_tui.ui.table.hand import Hand
from exploding_tui.ui.table.option_picker import OptionPicker

_LOG_LINES = 30


@runtime_checkable
class Spoken(Protocol):
    """A page that is one picture, and so puts itself into words."""

    def spoken(self) -> Iterable[str]: ...


def describe(screen: Screen[Any]) -> dict[str, object]:
    widgets = screen.walk_children(Widget)
    lines = next(filter(None, map(_log, widgets)), ())
    box = screen.focused if isinstance(screen.focused, Input) else None
    said = [words for each in widgets if each.display for words in _words(each)]
    said += filter(None, screen.spoken()) if isinstance(screen, Spoken) else ()
    return {
        "buttons": [button for each in widgets for button in _buttons(each)],
        "typing": box is not None,
        "text": box.value if box else "",
        "selected": bool(box and box.selected_text),
        "boxes": [each.region for each in widgets if isinstance(each, Input) and each.display],
        "prompt": " ".join(said),
        "log": {"count": len(lines), "last": lines[-_LOG_LINES:]},
    }


def _log(widget: Widget) -> Sequence[str]:
    match widget:
        case GameLog(model=log) if log:
            return log.lines
    return ()


def _buttons(widget: Widget) -> Iterator[dict[str, object] | None]:
    """None is a place that stays empty."""
    if not (isinstance(widget, KeyBar) and widget.model):
        return
    for label, key, other_key, is_blank in widget.model.shortcuts:
        if is_blank:
            yield None
        elif other_key is None:
            yield {"key": key, "label": label, "harmless": label == "Hurry"}
        else:
            for arrow in (key, other_key):
                name = f"{label}: {arrow}"
                yield {"key": arrow, "label": shown(arrow), "caption": label, "name": name}


def _words(widget: Widget) -> Iterator[str]:
    match widget:
        case TitleBar(model=title) if title:
            yield title.alert.text if title.alert else f"{title.name}."
        case HeadlineBar(model=headline) if headline:
            yield f"{headline.tag}: {headline.text}" if headline.tag else headline.text
        case Hand(model=held) if held and held.cards:
            yield f"Hand: {card_list(held.cards)}."
        case OptionPicker(model=options) if options:
            yield from (f"{key}: {label}." for key, label in options.options)
        case Notes(model=notes) if notes:
            yield from (note.text for note in notes)
        case Showcase(model=pitch) if pitch:
            yield f"{pitch.title}: {pitch.text}"
        case OutcomePoster(model=outcome) if outcome:
            yield outcome.headline
        case Field(model=field) if field and widget.has_focus:
            yield f"{field.label}: {field.value}."
