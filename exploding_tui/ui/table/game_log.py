"""The latest turns, each in a line or two."""

from collections.abc import Sequence

from textual.message import Message

from exploding_tui.present.transcript import SPEECH, Log, LogEntry
from exploding_tui.ui.art.canvas import Canvas, wrap, wrap_within
from exploding_tui.ui.art.prose import write_prose
from exploding_tui.ui.table.panel import Panel


class LogWanted(Message):
    """A click on the log or the discards."""


Row = tuple[str, LogEntry]


class GameLog(Panel[Log]):
    TITLE = "What happened"

    def __init__(self) -> None:
        super().__init__()
        self.has_speech = True
        """False while the chat has a panel of its own."""

    def paint(self, canvas: Canvas, model: Log) -> None:
        super().paint(canvas, model)
        canvas.link(self.size.region, LogWanted)

    def paint_inside(self, canvas: Canvas, model: Log) -> None:
        palette, width = self.palette, canvas.width - 3
        aside = wrap_within(model.aside, width, canvas.height) if model.aside else ()
        entries = [e for e in model.entries if self.has_speech or e.topic not in SPEECH]
        rows = fitted_rows(entries, width, canvas.height - len(aside))
        for y, text in enumerate(aside, len(rows)):
            canvas.write(0, y, "▎", palette.bad)
            write_prose(canvas, 2, y, text, palette.accent, palette)
        for y, (text, entry) in enumerate(rows):
            if not entry.is_fresh:
                canvas.write(2, y, text, palette.dim)
                continue
            bar, colour = ("▶", palette.bad) if entry.topic == "you" else ("▎", palette.accent)
            is_first = y == 0 or rows[y - 1][1] is not entry
            canvas.write(0, y, bar if is_first else "▎", colour)
            write_prose(canvas, 2, y, text, palette.text, palette)


def fitted_rows(entries: Sequence[LogEntry], width: int, height: int) -> list[Row]:
    """The fresh entries come first. To fit, they are shortened and then left out, oldest first."""
    first_fresh = next((at for at, entry in enumerate(entries) if entry.is_fresh), len(entries))
    first = min(first_fresh, max(0, len(entries) - height))
    shown = {at: _wrapped(entries[at], width, 2) for at in range(first, len(entries))}
    fresh = range(first_fresh, len(entries))
    spare = height - sum(len(shown[at]) for at in fresh)
    # What happened to the viewer, and the newest entry, are never left out.
    cuts = [
        *((at, ()) for at in fresh[:-1] if entries[at].topic == "banter"),
        *((at, _wrapped(entries[at], width, 1)) for at in fresh),
        *((at, ()) for at in fresh[:-1] if entries[at].topic == "minor"),
        *((at, ()) for at in fresh[:-1] if entries[at].topic != "you"),
    ]
    if spare < 0:
        shown = {at: shown[at] for at in fresh}
    for at, shorter in cuts:
        if spare < 0 and len(shorter) < len(shown[at]):
            spare += len(shown[at]) - len(shorter)
            shown[at] = shorter
    rows = [(text, entries[at]) for at, texts in shown.items() for text in texts]
    return rows[max(0, len(rows) - height) :]


def _wrapped(entry: LogEntry, width: int, most_rows: int) -> tuple[str, ...]:
    forms = [wrap(form, width) for form in entry.forms]
    return next((rows for rows in forms if len(rows) <= most_rows), min(forms, key=len))
