"""Things to choose from, side by side and as large as the room allows, with their words below."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from exploding_tui.ui.art.canvas import wrap
from exploding_tui.ui.art.cards import LARGE, MEDIUM, SMALL, CardSize
from exploding_tui.ui.campaign.sheet import (
    Caption,
    Face,
    Hotspot,
    Sheet,
    below,
    button_width,
    middle,
)

_WIDEST_WORDS = 90
_OWN_COLUMN = 34
"""The width at which each thing has its words under it, whether or not it is pointed at."""


class Ware(NamedTuple):
    spot: Hotspot
    face: Face
    tag: Caption | None = None
    """Such as its price."""


class _Plan(NamedTuple):
    size: CardSize
    columns: int
    step: int
    """From one row of faces to the next."""
    height: int


def least_rows(width: int, wares: Sequence[Ware], buttons: Sequence[Hotspot]) -> int:
    faces = _plan(SMALL, width, wares, False).height
    return faces + _words_rows(width, wares) + bool(buttons)


def draw_shelf(
    sheet: Sheet, room: Region, wares: Sequence[Ware], buttons: Sequence[Hotspot]
) -> None:
    column = min(_OWN_COLUMN + 4, room.width // max(1, len(wares)))
    each_speaks = sheet.is_roomy and column >= _OWN_COLUMN
    words = _words_rows(column - 4 if each_speaks else room.width, wares)
    spare = room.height - words - bool(buttons)
    flank = (room.width - len(wares) * (MEDIUM.width + 1)) // 2
    if spare == MEDIUM.height - 1 and len(buttons) == 1 and flank >= button_width(buttons[0]):
        # Beside the faces, the button leaves them the row that they lack.
        beside = Region(room.right - flank, room.y + MEDIUM.height // 2, flank, 1)
        draw_shelf(sheet, Region(*room.offset, room.width - flank // 2, room.height), wares, ())
        sheet.buttons(beside, buttons, "shelf 0")
        return
    plans = [
        _plan(size, room.width, wares, tags_below)
        for size in (LARGE, MEDIUM, SMALL)
        for tags_below in (True, False)
    ]
    plan = next((each for each in plans if each.height <= spare), plans[-1])
    spare -= plan.height
    gap = int(spare >= 2)
    titled = spare - gap >= 1 and not each_speaks
    spare -= gap + titled
    button_rows = bool(buttons) * (3 if spare >= 2 else 1)
    room = middle(room, room.width, plan.height + gap + titled + words + button_rows)
    pitch = column if each_speaks else min(plan.size.width + 4, (room.width + 1) // plan.columns)
    under = below(room, plan.height + gap)
    for index, ware in enumerate(wares):
        row, place = divmod(index, plan.columns)
        count = min(plan.columns, len(wares) - row * plan.columns)
        left = room.x + (room.width - pitch * (count - 1) - plan.size.width) // 2
        region = Region(left + place * pitch, room.y + row * plan.step, *plan.size)
        _draw_ware(sheet, region, ware, plan.step > plan.size.height)
        if each_speaks:
            area = Region(region.x + (region.width - column) // 2 + 2, under.y, column - 4, words)
            sheet.write(area, _words(sheet, ware.spot), centred=True)
        sheet.place(ware.spot, region, f"shelf {row}")
    spots = [*([] if each_speaks else (ware.spot for ware in wares)), *buttons]
    pointed = next(filter(sheet.points_at, spots), None)
    if pointed and not each_speaks:
        area = middle(Region(*under.offset, under.width, words + titled), _WIDEST_WORDS)
        title = " · ".join(filter(None, (pointed.title, pointed.kind)))
        heading = [Caption(title, sheet.palette.accent, True)] * (titled and not pointed.is_button)
        sheet.write(area, [*heading, *_words(sheet, pointed)], centred=True)
    if buttons:
        sheet.buttons(below(under, words + titled), buttons)


def _draw_ware(sheet: Sheet, region: Region, ware: Ware, tag_below: bool) -> None:
    canvas, palette = sheet.canvas, sheet.palette
    canvas.paste(*region.offset, ware.face(CardSize(*region.size), sheet.points_at(ware.spot)))
    labels = []
    if tag := ware.tag:
        y = region.bottom if tag_below else region.y
        if sheet.points_at(ware.spot) and not tag_below:
            labels.append((y, f" ▶ {tag.text} ", palette.table, palette.accent))
        else:
            labels.append((y, f" {tag.text} ", tag.colour, palette.table))
    if sheet.points_at(ware.spot) and (tag_below or not tag) and not ware.spot.refusal:
        labels.append(
            (region.y, f" ▶ {ware.spot.verb} "[-region.width :], palette.table, palette.accent)
        )
    for y, text, ink, paper in labels:
        canvas.write(region.x + (region.width - len(text)) // 2, y, text, ink, on=paper, bold=True)


def _plan(size: CardSize, width: int, wares: Sequence[Ware], tags_below: bool) -> _Plan:
    rows = max(1, -(-len(wares) // max(1, width // size.width)))
    step = size.height + (tags_below and any(ware.tag for ware in wares))
    return _Plan(size, max(1, -(-len(wares) // rows)), step, rows * step)


def _words(sheet: Sheet, spot: Hotspot) -> list[Caption]:
    is_pointed = sheet.points_at(spot)
    if is_pointed and spot.refusal and sheet.pointed.text == spot.refusal:
        return [Caption(spot.refusal, sheet.palette.bad, True)]
    return [Caption(spot.text, sheet.palette.text if is_pointed else sheet.palette.dim)]


def _words_rows(width: int, wares: Sequence[Ware]) -> int:
    width = min(width, _WIDEST_WORDS)
    return max((len(wrap(ware.spot.text, width)) for ware in wares), default=1)
