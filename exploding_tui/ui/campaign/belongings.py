"""The bottom of a run's screen: the charm slots and the deck."""

from collections import Counter
from collections.abc import Sequence

from textual.geometry import Region

from exploding_tui.art.stocks import charm_colour
from exploding_tui.play.campaign.content import CHARM_SLOTS
from exploding_tui.play.campaign.run import Run
from exploding_tui.ui.art.canvas import DASHED, Canvas
from exploding_tui.ui.art.cards import MEDIUM, SMALL
from exploding_tui.ui.art.charms import charm_face, charm_picture
from exploding_tui.ui.art.plaques import ground
from exploding_tui.ui.art.portraits import TINY
from exploding_tui.ui.campaign.sheet import Hotspot, Sheet, below, flowed, right_of
from exploding_tui.ui.campaign.spots import card_chips

_ROW = "belongings"


def draw_belongings(sheet: Sheet, room: Region, run: Run, charms: Sequence[Hotspot]) -> Region:
    """`charms` has a spot for each of the run's. Returns the room above them."""
    chips = card_chips("deck", Counter(run.deck).items(), run, run.charms)
    size = MEDIUM if sheet.canvas.height >= 50 and room.width >= 170 else SMALL
    slot = size if sheet.is_roomy else TINY
    height = 1 + slot.height + (len(flowed(chips, room.width - 5)) if sheet.is_narrow else 0)
    area, width = below(room, room.height - height), CHARM_SLOTS * (slot.width + 1)
    sheet.rule(area, "Charms", f"{len(charms)} of {CHARM_SLOTS}")
    for index in range(CHARM_SLOTS):
        region = Region(area.x + index * (slot.width + 1), area.y + 1, *slot)
        if index >= len(charms):
            sheet.canvas.frame(region, sheet.palette.line, DASHED)
            continue
        name, pointed = run.charms[index], sheet.points_at(charms[index])
        face = charm_face(name, size, pointed) if sheet.is_roomy else small_charm(name)
        sheet.canvas.paste(region.x, region.y, face)
        if pointed and not sheet.is_roomy:
            sheet.canvas.write(region.x - 1, region.y + 1, "▶", sheet.palette.accent, bold=True)
        sheet.place(charms[index], region, _ROW, pops_up=True)
    if sheet.is_narrow:
        area = below(area, 1 + slot.height)
        sheet.canvas.write(area.x, area.y, "Deck", sheet.palette.text, bold=True)
        sheet.chips(right_of(area, 5), chips, "deck")
        return Region(room.x, room.y, room.width, room.height - height)
    area = right_of(area, width + 1)
    sheet.canvas.write(area.x - 1, area.y, " ", sheet.palette.line)
    sheet.rule(area, "Deck", f"{len(run.deck)} cards")
    if sheet.is_roomy:
        sheet.cards(below(area, 1), Counter(run.deck), chips, size, _ROW)
    else:
        sheet.chips(below(area, 1), chips, _ROW)
    return Region(room.x, room.y, room.width, room.height - height)


def small_charm(name: str) -> Canvas:
    picture = Canvas(*TINY, ground(charm_colour(name)))
    picture.pixels(0, 0, charm_picture(name, False))
    return picture
