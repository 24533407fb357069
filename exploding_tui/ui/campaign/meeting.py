"""Rivals to choose between: each one's face, habit, charms, hand and pile."""

import re
from collections import Counter
from collections.abc import Sequence

from textual.geometry import Region

from exploding_tui.common.errors import listed
from exploding_tui.play.campaign.run import Matchup, Run
from exploding_tui.present.campaign.rivals import MatchupWords, matchup_words
from exploding_tui.ui.art.canvas import HEAVY, ROUND, clip
from exploding_tui.ui.art.cards import SMALL
from exploding_tui.ui.art.portraits import LARGE, MEDIUM, TINY, paint_face
from exploding_tui.ui.campaign.sheet import (
    CLICK_ONLY,
    Caption,
    Chip,
    Hotspot,
    Sheet,
    below,
    flowed,
    middle,
    right_of,
    rows_of,
)
from exploding_tui.ui.campaign.spots import card_chips, charm_chips

_LABEL = 6
"""The width of "Hand" and "Pile", with their gap."""


def draw_meeting(
    sheet: Sheet, room: Region, run: Run, matchups: Sequence[Matchup], spots: Sequence[Hotspot]
) -> None:
    """A narrow screen shows one at a time, under their names."""
    pairs, row = list(zip(matchups, spots, strict=True)), "rivals"
    if sheet.is_narrow and len(pairs) > 1:
        rows = 3 if room.height >= 17 else 1
        names = [spot._replace(title=matchup_words(each).title) for each, spot in pairs]
        sheet.buttons(Region(*room.offset, room.width, rows), names, row)
        pairs = [next((pair for pair in pairs if pair[1].id == sheet.offer.id), pairs[0])]
        room, row = below(room, rows), CLICK_ONLY
    gap = 3 if sheet.is_roomy else 0
    widest = 66 if len(pairs) > 1 else 100 if sheet.is_roomy else 78
    width = min(widest, (room.width - gap * (len(pairs) - 1)) // len(pairs))
    room = middle(room, (width + gap) * len(pairs) - gap, _height(sheet, room, len(matchups)))
    for index, (matchup, spot) in enumerate(pairs):
        panel = Region(room.x + index * (width + gap), room.y, width, room.height)
        sheet.place(spot, panel, row)
        _draw_panel(sheet, panel, run, matchup, spot)


def _height(sheet: Sheet, room: Region, panels: int) -> int:
    if sheet.is_roomy and room.height >= 22:
        return 25
    return 18 if sheet.is_narrow else 16 if panels > 1 else 13


def _draw_panel(sheet: Sheet, panel: Region, run: Run, matchup: Matchup, spot: Hotspot) -> None:
    canvas, palette, words = sheet.canvas, sheet.palette, matchup_words(matchup)
    is_chosen, rival = spot.id == sheet.offer.id, matchup.rivals[0]
    colour = palette.accent if is_chosen else palette.line
    canvas.frame(panel, colour, HEAVY if is_chosen else ROUND)
    ink = palette.accent if is_chosen else palette.text
    x = canvas.write(panel.x + 1, panel.y, f" {words.title} ", ink, bold=True)
    skill = words.rivals[0].skill
    skill = skill if len(words.rivals) == 1 else f"each {skill}"
    named = f"({listed(each.name for each in words.rivals)}) {skill}"
    if matchup.boss and len(named) < panel.right - 1 - x:
        skill = named
    canvas.write(x, panel.y, clip(f"{skill} ", panel.right - 1 - x), palette.dim)
    if is_chosen:
        label = f" ▶ {spot.verb} {words.title} " if spot.choice else f" ▶ {spot.verb} "
        x = panel.x + (panel.width - len(label)) // 2
        canvas.write(x, panel.bottom - 1, label, palette.table, on=palette.accent, bold=True)
        area = Region(x, panel.bottom - 1, len(label), 1)
        sheet.place(spot._replace(is_button=True), area, CLICK_ONLY)

    room = panel.shrink((1, 2 if panel.width > 44 else 1, 1, 2))
    is_large = sheet.is_roomy and room.height >= 20
    hand = card_chips(f"{spot.id} hand", Counter(rival.hand).items(), run, rival.charms)
    pile = card_chips(f"{spot.id} pile", matchup.pile, run, run.charms)
    pile_rows = max(len(flowed(pile, room.width - _LABEL)), 2 * is_large)
    hand_rows = SMALL.height if is_large else len(flowed(hand, room.width - _LABEL))
    above = Region(*room.offset, room.width, room.height - hand_rows - pile_rows)
    _draw_rival(sheet, above, matchup, words, spot.id)
    room = below(room, above.height)
    canvas.write(room.x, room.y + hand_rows // 2 * is_large, "Hand", palette.dim)
    if is_large:
        sheet.cards(right_of(room, _LABEL), Counter(rival.hand), hand, SMALL, "their hand")
    else:
        sheet.chips(right_of(room, _LABEL), hand, "their hand")
    room = below(room, hand_rows)
    canvas.write(room.x, room.y, "Pile", palette.dim)
    sheet.chips(right_of(room, _LABEL), pile, "pile")


def _draw_rival(
    sheet: Sheet, room: Region, matchup: Matchup, words: MatchupWords, owner: str
) -> None:
    """What must be known comes first. The rival's line and the advice take what is left."""
    palette, first, faces = sheet.palette, words.rivals[0], len(words.rivals)
    fits = (
        s for s in (LARGE, MEDIUM) if s.height <= room.height and s.width * faces * 2 <= room.width
    )
    size = next(fits, TINY)
    for index, each in enumerate(words.rivals):
        x = room.x + index * (size.width + 1)
        paint_face(sheet.canvas, x, room.y, each.name, "smug", size, palette)
    beside = right_of(room, faces * (size.width + 1) + (size == LARGE))
    under = below(room, size.height)
    habit = Hotspot(f"{owner} habit", f"{first.name}'s habit", first.advice, first.habit)
    facts = [
        ("Habit", [Chip(habit, first.habit, "#ffb638")] * bool(first.habit)),
        ("Charms", charm_chips(f"{owner} theirs", matchup.rivals[0].charms)),
        ("You get", charm_chips(f"{owner} yours", matchup.yours)),
    ]
    facts = [(label, chips) for label, chips in facts if chips]
    rule = [Caption(words.rule, palette.bad, True)]
    advice = [Caption(words.advice or first.advice or first.about, palette.dim)]
    quote = [Caption(f"“{first.says.meeting}”", palette.text)]
    needed = rows_of(rule, beside.width) + sum(_fact_rows(*fact, beside.width) for fact in facts)
    spare = beside.height - needed
    gap = int(spare >= rows_of([*quote, *advice], beside.width) + 2)
    if size == LARGE and advice[0].text != first.about:
        beside = below(sheet.write(beside, [Caption(first.about, palette.dim)]), 1)
    fits_under = rows_of(advice, under.width) <= under.height
    if rows_of(quote if fits_under else [*quote, *advice], beside.width) <= spare:
        beside = below(sheet.write(beside, quote), gap)
    beside = sheet.write(beside, rule)
    for label, chips in facts:
        sheet.canvas.write(beside.x, beside.y, label, palette.dim)
        is_inline = _fact_rows(label, chips, beside.width) == 1
        area = right_of(beside, len(label) + 1) if is_inline else below(beside, 1)
        beside = below(beside, sheet.chips(area, chips, label).y - beside.y)
    areas = below(beside, gap), below(under, max(0, beside.y - under.y))
    _write_whole_sentences(sheet, areas, advice[0])


def _write_whole_sentences(sheet: Sheet, areas: Sequence[Region], caption: Caption) -> None:
    """As many as fit in one of the areas. Pointing at the habit or the boss gives the rest."""
    sentences = re.split(r"(?<=\.) ", caption.text)
    for count in range(len(sentences), 0, -1):
        shown = [caption._replace(text=" ".join(sentences[:count]))]
        if area := next((a for a in areas if rows_of(shown, a.width) <= a.height), None):
            sheet.write(area, shown)
            return


def _fact_rows(label: str, chips: Sequence[Chip], width: int) -> int:
    is_inline = len(label) - 1 + sum(len(chip.text) + 2 for chip in chips) <= width
    return 1 if is_inline else 1 + len(flowed(chips, width))
