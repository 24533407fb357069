"""One seat's picture: their face, their name, and what the viewer knows of their hand."""

from collections import Counter
from functools import lru_cache

from rich.cells import cell_len
from textual.geometry import Region, Size

from exploding_tui.art.palette import Palette
from exploding_tui.common.errors import counted
from exploding_tui.engine.cards import DEFINITIONS
from exploding_tui.present.scene import Rival
from exploding_tui.ui.art.canvas import DASHED, HEAVY, ROUND, Canvas, clip, wrap, wrap_within
from exploding_tui.ui.art.cards import fan
from exploding_tui.ui.art.portraits import paint_face
from exploding_tui.ui.art.prose import write_prose
from exploding_tui.ui.table.seating import Style

_LISTED_NAME = 11


@lru_cache(maxsize=32)
def seat_panel(rival: Rival, size: Size, style: Style, palette: Palette) -> Canvas:
    if style.is_listed:
        return _listed(rival, size, palette)
    panel, inside, face = Canvas(*size, palette.table), size.region, style.face
    if style.is_framed:
        _frame(panel, rival, palette)
        inside = inside.shrink((1, 2, 1, 2))
    if not face:
        words = inside if style.is_framed else _bracket(panel, rival, palette)
    elif style.is_stacked:
        x = inside.x + ((inside.width - face.width) // 2 if style.is_framed else 0)
        paint_face(panel, x, inside.y, rival.face, rival.mood, face, palette)
        words = inside.shrink((face.height, 0, 0, 0))
        words = words.shrink((0, 0, 0, min(x - inside.x, max(0, inside.width - 24) // 2)))
    else:
        paint_face(panel, inside.x, inside.y, rival.face, rival.mood, face, palette)
        gap = 2 if inside.width > 4 * face.width and style.is_framed else 1
        words = inside.shrink((0, 0, 0, face.width + gap))
    if not style.is_framed:
        _name(panel, words, rival, palette)
        words = words.shrink((1, 0, 0, 0))
    panel.paste(words.x, words.y, _words(rival, words.size, palette))
    return panel


def _listed(rival: Rival, size: Size, palette: Palette) -> Canvas:
    """The name and the count, and then all the room that is left for the hand."""
    panel, title = Canvas(*size, palette.table), clip(_title(rival), _LISTED_NAME - 1)
    panel.write(0 if rival.owed else 1, 0, title, _colour(rival, palette), bold=not rival.out)
    count = "OUT" if rival.out else counted(rival.cards, "card")
    x, y = (1, 1) if size.height > 1 else (_LISTED_NAME + 1, 0)
    panel.write(x, y, count, palette.bad if rival.out else palette.text)
    x = _LISTED_NAME + 1 + (0 if y else len("10 cards "))
    known = " ".join(_known(rival))
    if known and len(rival.known) < rival.cards:
        known = f"has {known}"
    for y, row in enumerate(wrap_within(known or rival.action, size.width - x, size.height)):
        write_prose(panel, x, y, row, palette.dim, palette)
    return panel


def _frame(panel: Canvas, rival: Rival, palette: Palette) -> None:
    lines = DASHED if rival.out else HEAVY if rival.owed else ROUND
    edge = palette.accent if rival.owed else palette.line
    panel.frame(Region(0, 0, panel.width, panel.height), edge, lines)
    name = f" {clip(_title(rival), panel.width - 4)} "
    x = panel.write(1, 0, name, _colour(rival, palette), bold=not rival.out)
    if rival.level and cell_len(name + rival.level) <= panel.width - 4:
        panel.write(x, 0, f"{rival.level} ", palette.dim)
    turns = {0: "", 1: " playing "}.get(rival.owed, f" {rival.owed} turns ")
    panel.write(panel.width - 1 - len(turns), panel.height - 1, turns, edge, bold=True)


def _bracket(panel: Canvas, rival: Rival, palette: Palette) -> Region:
    """Gives the room that it leaves."""
    for y, corner in enumerate("╭" + "│" * (panel.height - 2) + "╰"):
        panel.write(0, y, corner, palette.accent if rival.owed else palette.line)
    return Region(1, 0, panel.width - 1, panel.height)


def _name(panel: Canvas, room: Region, rival: Rival, palette: Palette) -> None:
    name = clip(_title(rival), room.width)
    x = panel.write(room.x, room.y, name, _colour(rival, palette), bold=not rival.out)
    aside = f" {rival.owed} turns" if rival.owed > 1 else f" {rival.level}"
    if x + len(aside) <= room.right:
        panel.write(x, room.y, aside, palette.accent if rival.owed > 1 else palette.dim)


def _words(rival: Rival, size: Size, palette: Palette) -> Canvas:
    """The count of cards comes first. Then, as rows allow: known cards, the action, a fan."""
    canvas, (width, height) = Canvas(*size, palette.table), size
    if rival.out:
        said = f"OUT {rival.action}"
        for y, row in enumerate([said] if len(said) <= width else ["OUT", rival.action]):
            canvas.write(0, y, row if len(row) <= width else "", palette.bad)
        return canvas
    known = " ".join(_known(rival))
    if height == 1 and rival.spied and known and not rival.mark:
        write_prose(canvas, 0, 0, clip(known, width), palette.dim, palette)
        return canvas
    whole = wrap(f"{counted(rival.cards, 'card')}: {known}", width)
    if len(wrap(known, width)) >= height == len(whole) and not rival.mark:
        # Counting their cards is worth more than their last action, which the log has too.
        for y, row in enumerate(whole):
            write_prose(canvas, 0, y, row, palette.dim, palette)
        return canvas
    holds = _holds(known, width, height - 1) if known and height > 1 else ()
    y = _status(canvas, rival, height - len(holds), palette)
    spare = height - y - len(holds)
    gap = 1 if spare > 4 else 0
    cards = fan(rival.cards, rival.known, Size(width, spare - gap), palette)
    canvas.paste(0, y + gap, cards)
    for at, row in enumerate(holds, y + gap + cards.height):
        write_prose(canvas, 0, at, row, palette.dim, palette)
    return canvas


def _status(canvas: Canvas, rival: Rival, most_rows: int, palette: Palette) -> int:
    """How many cards they hold, and what they last did. Gives the rows that it took."""
    cards, width = counted(rival.cards, "card"), canvas.width
    news = [rival.mark] if rival.mark else [rival.action, rival.action.removeprefix("played ")]
    colour = palette.bad if rival.mark else palette.text
    if beside := next((n for n in news if n and len(f"{cards} · {n}") <= width), None):
        x = canvas.write(0, 0, f"{cards} · ", palette.text)
        write_prose(canvas, x, 0, beside, colour, palette)
        return 1
    if rival.mark and most_rows == 1:
        canvas.write(0, 0, clip(rival.mark, width), colour, bold=True)
        return 1
    canvas.write(0, 0, cards, palette.text)
    if most_rows == 1 or not news[0]:
        return 1
    below = next((each for each in news if len(each) <= width), clip(news[-1], width))
    write_prose(canvas, 0, 1, below, colour, palette)
    return 2


def _holds(known: str, width: int, most_rows: int) -> tuple[str, ...]:
    said = wrap(f"has {known}", width)
    return said if len(said) <= most_rows else wrap_within(known, width, most_rows)


def _known(rival: Rival) -> list[str]:
    """A whole hand may not fit, so what a Spy saw starts with the best of it."""
    best_first = sorted(rival.known, key=lambda card: -DEFINITIONS[card].worth)
    counts = Counter(best_first if rival.spied else rival.known)
    return [card.capitalize() + (f"×{n}" if n > 1 else "") for card, n in counts.items()]


def _title(rival: Rival) -> str:
    return f"{'▶' if rival.owed else ''}{rival.seat} {rival.name}"


def _colour(rival: Rival, palette: Palette) -> str:
    return palette.dim if rival.out else palette.accent if rival.owed else palette.text
