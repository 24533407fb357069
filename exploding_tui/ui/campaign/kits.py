"""Choosing a kit and a stake for a new run."""

from collections import Counter
from collections.abc import Iterable

from textual.geometry import Region

from exploding_tui.art.stocks import charm_colour
from exploding_tui.common.errors import BadInput, sentence
from exploding_tui.engine.charms import CHARMS
from exploding_tui.play.campaign.content import KITS, STAKES
from exploding_tui.play.campaign.reducer import new_run
from exploding_tui.play.campaign.saving import Campaign
from exploding_tui.present.campaign.collection import entries
from exploding_tui.ui.art.canvas import Canvas
from exploding_tui.ui.art.cards import MEDIUM, SMALL, CardSize
from exploding_tui.ui.art.doors import icon_face
from exploding_tui.ui.art.plaques import plaque
from exploding_tui.ui.campaign.board import BoardPage
from exploding_tui.ui.campaign.sheet import CLICK_ONLY, Caption, Hotspot, Sheet, below, middle
from exploding_tui.ui.campaign.spots import button, card_chips
from exploding_tui.ui.kit import requests
from exploding_tui.ui.kit.bars import Shortcut, Title
from exploding_tui.ui.kit.context import Context
from exploding_tui.ui.kit.keys import bind_fixed

_START = button("Start the run", "Start")


def kit_face(kit: str, is_open: bool, size: CardSize, selected: bool) -> Canvas:
    title, charm = KITS[kit].title, KITS[kit].charm
    if not is_open:
        return icon_face("lock", size, title, selected)
    return plaque("charms", charm, size, charm_colour(charm), title, selected=selected)


class KitScreen(BoardPage):
    HELP = (
        "A kit is the deck and the charm that a run starts with. Deeds in any run open the locked "
        "ones. Each stake adds one hardship to those before it, and a win opens the next. Nothing "
        "that you open makes a later run easier."
    )
    BINDINGS = [bind_fixed("v", "collection")]

    def __init__(self, context: Context, campaign: Campaign) -> None:
        super().__init__(context)
        self._campaign, self._entries = campaign, entries(campaign.collection)
        self._kits = [Hotspot(e.id, e.title, e.text, verb="Start") for e in self._entries["kits"]]
        self._stakes = [Hotspot(e.id, e.title, verb="Start") for e in self._entries["stakes"]]
        last, collection = campaign.run, campaign.collection
        is_open = last and last.kit in KITS and collection.is_open(last.kit)
        self._kit = [*KITS].index(last.kit) if last and is_open else 0
        self._stake = min(last.stake + last.won, collection.highest_stake) if last else 1
        self.start_at(_START)

    def heading(self) -> Title:
        return Title("Campaign", "a new run")

    def spoken(self) -> Iterable[str]:
        kit, stake = self._entries["kits"][self._kit], self._entries["stakes"][self._stake - 1]
        for entry in (kit, stake):
            yield f"{entry.title}, {entry.progress}. {entry.text} {entry.detail}"

    def shortcuts(self) -> Iterable[Shortcut]:
        yield Shortcut("Kit", "left", "right")
        yield Shortcut("Stake", "up", "down")
        yield Shortcut(self.pointed.verb or "Close", "select", is_blank=self._is_locked)
        yield Shortcut("Collection", "v")

    def action_along(self, by: int) -> None:
        self._kit = (self._kit + by) % len(KITS)
        self.point_at(_START)

    def action_across(self, by: int) -> None:
        self._stake = min(max(self._stake - by, 1), len(STAKES))
        self.point_at(_START)

    def point_at(self, spot: Hotspot) -> None:
        """A kit or a stake is picked at once, and the pointer stays on the button."""
        if spot in self._kits:
            self._kit = self._kits.index(spot)
        elif spot in self._stakes:
            self._stake = self._stakes.index(spot) + 1
        super().point_at(_START if spot.verb else spot)

    def action_collection(self) -> None:
        self.post_message(requests.Open("collection"))

    @property
    def _is_locked(self) -> bool:
        return bool(self._campaign.collection.why_locked([*KITS][self._kit], self._stake))

    def choose(self, spot: Hotspot) -> None:
        if self._is_locked:  # and the screen says how to open it
            return
        try:
            self._campaign.start([*KITS][self._kit], self._stake)
        except BadInput as error:
            self.app.clear_notifications()
            self.post_message(requests.Warn(error))
            if not (self._campaign.run and not self._campaign.run.over):
                return
        self.context.guard.arm()
        self.post_message(requests.Open("campaign"))

    def draw(self, sheet: Sheet) -> None:
        palette, is_tall = sheet.palette, sheet.canvas.height >= 25
        room = middle(sheet.inside, 104, 34 if sheet.is_roomy else 28 if is_tall else 21)
        room = sheet.write(room, [Caption("Choose a kit", palette.accent, True)], centred=True)
        room = below(self._draw_kits(sheet, below(room, int(sheet.is_roomy))), 1)
        foot_rows = 3 + (3 if room.height >= 13 else 1)
        foot = below(room, room.height - foot_rows - sheet.is_roomy)
        self._draw_kit(sheet, middle(Region(*room.offset, room.width, foot.y - room.y), 76))
        self._draw_stakes(sheet, foot)
        foot = below(foot, 3 + sheet.is_roomy)
        if self._is_locked:
            sheet.canvas.centre(foot.y + foot.height // 2, "Locked", palette.bad, bold=True)
        else:
            sheet.buttons(foot, [_START])

    def _draw_kits(self, sheet: Sheet, room: Region) -> Region:
        """In two rows, if one does not hold them. Returns the room below."""
        size = MEDIUM if room.height >= 25 and room.width >= len(KITS) * MEDIUM.width else SMALL
        pitch = max(size.width + 1, min(size.width + 3, room.width // len(KITS)))
        columns = len(KITS) if pitch * len(KITS) <= room.width + 1 else -(-len(KITS) // 2)
        pitch = min(size.width + 3, (room.width + 1) // columns)
        left = middle(room, pitch * (columns - 1) + size.width).x
        for index, (spot, entry) in enumerate(zip(self._kits, self._entries["kits"], strict=True)):
            row, column = divmod(index, columns)
            region = Region(left + column * pitch, room.y + row * size.height, *size)
            face = kit_face(entry.id, entry.found, size, index == self._kit)
            sheet.canvas.paste(region.x, region.y, face)
            if index == self._kit:
                x, palette = region.x + size.width // 2 - 1, sheet.palette
                sheet.canvas.write(x, region.y, " ▼ ", palette.table, on=palette.accent, bold=True)
            sheet.place(spot, region, CLICK_ONLY)
        return below(room, -(-len(KITS) // columns) * size.height)

    def _draw_kit(self, sheet: Sheet, room: Region) -> None:
        palette, entry = sheet.palette, self._entries["kits"][self._kit]
        kit, run = KITS[entry.id], new_run("", entry.id)
        charm = CHARMS[kit.charm]
        progress = sentence(entry.progress) if entry.progress != "open" else ""
        lines = [
            Caption(kit.text, palette.text, True),
            Caption(progress, palette.good if entry.found else palette.bad),
            Caption(f"{charm.title}: {charm.text}", palette.text),
        ]
        chips = card_chips("deck", Counter(kit.deck).items(), run, run.charms)
        room = sheet.write(room, lines, centred=True)
        if sheet.is_roomy:
            row = middle(below(room, 1), len(chips) * (SMALL.width + 1) - 1)
            sheet.cards(row, Counter(kit.deck), chips, SMALL, "deck")
        else:
            sheet.chips(middle(room, sum(len(chip.text) + 2 for chip in chips) - 2), chips, "deck")

    def _draw_stakes(self, sheet: Sheet, room: Region) -> None:
        canvas, palette, stakes = sheet.canvas, sheet.palette, self._entries["stakes"]
        x = canvas.write(middle(room, 6 + 4 * len(stakes)).x, room.y, "Stake ", palette.dim)
        for spot, entry in zip(self._stakes, stakes, strict=True):
            is_chosen = entry.id == str(self._stake)
            ink = palette.table if is_chosen else palette.text if entry.found else palette.dim
            paper = palette.accent if is_chosen else palette.panel if entry.found else palette.table
            label = f"[{entry.id}]" if is_chosen else f" {entry.id} "
            sheet.place(spot, Region(x, room.y, 4, 1), CLICK_ONLY)
            x = canvas.write(x, room.y, label, ink, on=paper, bold=True) + 1
        entry = stakes[self._stake - 1]
        more = entry.detail if entry.found else sentence(entry.progress)
        line = Caption(
            f"{entry.title}: {entry.text} {more}", palette.text if entry.found else palette.bad
        )
        sheet.write(Region(room.x, room.y + 1, room.width, 2), [line], centred=True)
